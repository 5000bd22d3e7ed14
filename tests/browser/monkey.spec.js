// Seeded random use of every lab. An error on the console, a dead lab or a NaN on the page fails it.

import { chapters, expect, open, test } from "./book.js";

const GESTURES = Number(process.env.GESTURES ?? 40);
const SEED = Number(process.env.SEED ?? 1);

/**
 * Runs in the page. It returns how many addresses it went through, and its last gestures if they led to trouble.
 *
 * @param {{ seed: number, gestures: number }} plan
 */
async function monkey({ seed, gestures }) {
  const TEXTS = ["", "0", "1", "2", "7", "-1", "0.5", "1,5", "1e15", "1e-15", "2^64", "1, 2, 3", "exp(1)", "const(0)", "é<b>", " "];
  const KEYS = ["ArrowRight", "ArrowLeft", "ArrowUp", "End", "Home", "Enter", "Delete", "Escape", " ", "+"];
  const uniform = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => items[Math.floor(uniform() * items.length)];
  const fire = (/** @type {Element} */ target, /** @type {string[]} */ ...types) => types.forEach((type) => target.dispatchEvent(new Event(type, { bubbles: true })));
  const shown = (/** @type {string} */ selector) => [...document.querySelectorAll(`.lab :is(${selector})`)].filter((element) => element.checkVisibility() && !element.matches(":disabled"));

  /** @param {Element} target */
  function use(target) {
    if (target instanceof HTMLSelectElement) {
      target.value = pick([...target.options])?.value ?? "";
    } else if (target instanceof HTMLInputElement && target.type === "range") {
      target.value = String(Number(target.min) + uniform() * (Number(target.max) - Number(target.min)));
    } else if (target instanceof HTMLTextAreaElement && target.value.length > 40) {
      const place = Math.floor(uniform() * target.value.length);
      target.setRangeText(pick(TEXTS), place, place + 1);
    } else if (target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text")) {
      target.value = pick(TEXTS);
    } else if (target.matches("canvas, svg")) {
      const { left, top, width, height } = target.getBoundingClientRect();
      const at = () => ({ clientX: left + uniform() * width, clientY: top + uniform() * height, bubbles: true, isPrimary: true, pointerId: 1 });
      for (const type of ["pointerdown", "pointermove", "pointerup"]) target.dispatchEvent(new PointerEvent(type, at()));
      target.dispatchEvent(new WheelEvent("wheel", { ...at(), deltaY: uniform() * 600 - 300, ctrlKey: true }));
      return target.dispatchEvent(new KeyboardEvent("keydown", { key: pick(KEYS), bubbles: true }));
    } else {
      return target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    return fire(target, "input", "change");
  }

  document.querySelectorAll(".lab details").forEach((fold) => fold.setAttribute("open", ""));
  const [done, addresses] = [/** @type {string[]} */ ([]), new Set()];
  for (let count = 0; count < gestures; count++) {
    // Left in error, a lab would show the monkey little.
    const isRefused = document.documentElement.dataset.state === "error";
    const kinds = isRefused && uniform() < 0.7 ? ["[name=example]"] : ["[data-set]", "[data-set], [data-command]:not([data-command=print], [data-command=export])", "select, input:not([type=file]), textarea", "canvas, .panel svg"];
    const target = pick(shown(pick(kinds)));
    if (!target) continue;
    use(target);
    await new Promise(requestAnimationFrame);
    done.push(`${target.outerHTML.slice(0, 80)} → ${location.hash.slice(0, 300)}`);
    addresses.add(location.hash);
    if (shown("#failure").length > 0 || /\bNaN\b/.test(document.querySelector(".lab")?.innerHTML ?? "")) return { addresses: addresses.size, trouble: done.slice(-5) };
  }
  return { addresses: addresses.size, trouble: [] };
}

for (const [index, chapter] of chapters.entries()) {
  test(`${chapter} outlasts a monkey`, async ({ page }) => {
    await open(page, `${index % 2 ? "fr" : "en"}/${chapter}.html`);
    const { addresses, trouble } = await page.evaluate(monkey, { seed: 1_000_003 * (SEED + index), gestures: GESTURES });
    expect(trouble).toEqual([]);
    expect(addresses).toBeGreaterThan(1);
  });
}
