// Moves about a table that is being filled in, pastes into it, and sees that nothing typed there is lost.

/** The controls that bring up another sheet. */
const CHANGES_SHEET = "select[name=variant], [data-set^=variant], .field:is([data-field=topic], [data-field=class], [data-field=copies])";

/** Where a cell that is still being typed waits for a reload. */
const UNFINISHED = "echeancier-cell";

/** @param {Event} event */
const cellOf = ({ target }) => (target instanceof HTMLInputElement && target.closest("td.blank") ? target : null);

/**
 * Gives the lab a command, as one of its buttons would.
 *
 * @param {Record<string, string>} command
 */
function send(command) {
  const button = Object.assign(document.createElement("button"), { type: "button", hidden: true });
  button.dataset.set = String(new URLSearchParams(command));
  document.body.append(button);
  button.click();
  button.remove();
}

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
  const [cell, text] = [cellOf(event), event.clipboardData?.getData("text/plain") ?? ""];
  // A single value is left to the browser, which puts it at the caret.
  if (!cell || !/[\t\r\n;|]|[ ,][^ ,/]+[ ,]+[^ ,%]/.test(text.replace(/[\r\n]+$/, ""))) return;
  event.preventDefault();
  send({ [cell.name]: text, pasted: "on" });
  cell.value = cell.dataset.value ?? "";
  remember(null);
});

/** @param {Event} event */
function putAway({ target }) {
  if (!(target instanceof HTMLElement && target.closest(CHANGES_SHEET) && document.querySelector(".blank input"))) return;
  // The page is drawn again, which would undo a choice that the lab has yet to read.
  const choice = target instanceof HTMLSelectElement ? target.value : "";
  send({ "put-away": "" });
  if (target instanceof HTMLSelectElement) target.value = choice;
}

addEventListener("input", putAway, { capture: true });
addEventListener("drop", putAway, { capture: true });
addEventListener("click", (event) => event.target instanceof HTMLButtonElement && putAway(event), { capture: true });

/**
 * A cell is marked only once it is left, so until then the address does not hold its text.
 *
 * @param {HTMLInputElement | null} cell
 */
function remember(cell) {
  try {
    if (cell) sessionStorage.setItem(UNFINISHED, JSON.stringify({ hash: location.hash, name: cell.name, text: cell.value }));
    else sessionStorage.removeItem(UNFINISHED);
  } catch {
    // Some frames forbid storage.
  }
}

/** @returns {{ hash: string, name: string, text: string } | null} */
function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(UNFINISHED) ?? "null");
  } catch {
    return null;
  }
}

addEventListener("input", (event) => cellOf(event) && remember(cellOf(event)));
for (const name of ["change", "focusout"]) addEventListener(name, (event) => cellOf(event) && remember(null));

const [unfinished, stage] = [recall(), document.getElementById("stage")];
if (stage && unfinished?.hash === location.hash) {
  new MutationObserver((_, observer) => {
    if (!stage.querySelector(".blank input")) return;
    observer.disconnect();
    remember(null);
    if (unfinished.hash === location.hash) send({ [unfinished.name]: unfinished.text });
  }).observe(stage, { childList: true, subtree: true });
}

export {};
