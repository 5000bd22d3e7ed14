// Takes a long paste away from the browser, which needs over a minute to insert 100 000 lines in a text box.

import { openList } from "./files.js";

/** In characters. A longer text is set in one go. */
const LONG = 5000;

/** A longer list is read as its file would be, and the box shows its values on one line or only counts them. */
const VERY_LONG = 50_000;

addEventListener("beforeinput", (event) => {
  const { target: box, data } = event;
  if (!(box instanceof HTMLTextAreaElement) || !data || data.length < LONG) return;
  event.preventDefault();
  if (data.length >= VERY_LONG && box.closest(".field")?.querySelector(".attach")) {
    openList(box.name, box.value.slice(0, box.selectionStart) + data + box.value.slice(box.selectionEnd));
  } else {
    box.setRangeText(data, box.selectionStart, box.selectionEnd, "end");
    for (const name of ["input", "change"]) box.dispatchEvent(new Event(name, { bubbles: true }));
  }
});
