// Moves about a table that is being filled in, and takes a whole one pasted into any of its cells.

/** @param {Event} event */
const cellOf = ({ target }) => (target instanceof HTMLInputElement && target.closest("td.blank") ? target : null);

addEventListener("keydown", (event) => {
  const cell = cellOf(event);
  if (!cell) return;
  const cells = [...document.querySelectorAll(".blank input")];
  const width = cell.closest("tr")?.querySelectorAll("input").length ?? 1;
  const move = { Enter: 1, ArrowDown: width, ArrowUp: -width }[event.key];
  const next = move && cells[cells.indexOf(cell) + move];
  if (!(next instanceof HTMLInputElement)) return;
  event.preventDefault();
  next.focus();
  next.select();
});

addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const box = document.querySelector("textarea[name=answers]");
  if (!cellOf(event) || !text.trim().includes("\n") || !(box instanceof HTMLTextAreaElement)) return;
  event.preventDefault();
  box.value = text;
  for (const name of ["input", "change"]) box.dispatchEvent(new Event(name, { bubbles: true }));
});

export {};
