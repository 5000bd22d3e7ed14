// Opens the box that the shell fills with the lab's link, and copies from it.

import { copy } from "./handing.js";

const box = /** @type {HTMLDialogElement | null} */ (document.getElementById("share"));

addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button || !box) return;
  const source = document.getElementById(button.dataset.copy ?? "");
  if (button.dataset.command === "share") {
    box.querySelector(".status")?.replaceChildren();
    box.showModal();
  } else if (source instanceof HTMLTextAreaElement) {
    source.select();
    copy(source.value, box);
  } else if (button.hasAttribute("data-closes")) {
    button.closest("dialog")?.close();
  }
});
