// The menu that copies or downloads a panel's tables and figures.

import { table_as } from "./book.js";
import { copy, download } from "./handing.js";
import { pngOf, svgOf } from "./pictures.js";

const root = document.documentElement;
const menu = document.getElementById("export");
const mark = menu?.querySelector("select");

// A page cannot ask the spreadsheet, so the two languages in sight are the best guess.
if (mark && [root.lang, undefined].some((language) => (1.5).toLocaleString(language).includes(","))) mark.value = ",";

/**
 * @param {Element} subject
 * @param {string} name The file's, without its extension.
 * @param {HTMLButtonElement} button
 */
async function hand(subject, name, button) {
  const [format, isFile] = [button.value, !button.hasAttribute("data-clipboard")];
  const text = subject.matches(".table") ? table_as(subject, format, isFile, mark?.value === ",") : svgOf(subject);
  if (text === undefined || !menu) return;
  if (!isFile) return copy(text, menu);
  menu.hidePopover();
  download(`${name}.${format}`, format === "png" ? await pngOf(text) : text);
}

/**
 * @param {HTMLElement} panel
 * @param {Element} subject
 * @param {Element[]} kin The panel's subjects of the same kind.
 */
function section(panel, subject, kin) {
  const template = document.getElementById(subject.matches(".table") ? "export-table" : "export-figure");
  const content = /** @type {DocumentFragment} */ (/** @type {HTMLTemplateElement} */ (template).content.cloneNode(true));
  const number = kin.length > 1 ? [kin.indexOf(subject) + 1] : [];
  content.querySelector("h2")?.append(` ${number}`);
  const name = [root.dataset.chapter, panel.dataset.key, ...number].join("-");
  content.querySelectorAll("button").forEach((button) => button.addEventListener("click", () => hand(subject, name, button)));
  return content;
}

addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button.export") : null;
  const panel = button?.parentElement;
  if (!button || !panel || !menu) return;
  const kinds = [".table", ".chart, .cube, .diagram"].map((selector) => [...panel.querySelectorAll(selector)]);
  menu.querySelector(".subjects")?.replaceChildren(...kinds.flatMap((kin) => kin.map((subject) => section(panel, subject, kin))));
  menu.querySelector(".status")?.replaceChildren();
  mark?.parentElement?.toggleAttribute("hidden", kinds[0].length === 0);
  const { bottom, right } = button.getBoundingClientRect();
  menu.style.setProperty("--top", `${bottom}px`);
  menu.style.setProperty("--right", `${root.clientWidth - right}px`);
});
