// Each address of tests/fixtures/links shows its independently computed results, and `evaluate` agrees.

import { readFileSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, follow, open, output, test } from "./book.js";

/** @typedef {string | number | boolean} Scalar */
/** @typedef {{ settings: Record<string, string>, expect: Record<string, Scalar | Scalar[]> }} Case */

/**
 * @param {string} shown
 * @param {Scalar} expected
 */
const agrees = (shown, expected) =>
  typeof expected === "number"
    ? shown !== "" && Math.abs(Number(shown) - expected) <= Math.max(1e-6 * Math.abs(expected), 1e-12)
    : shown === String(expected);

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} chapter
 * @param {Case} link
 */
async function check(page, chapter, { settings, expect: results }) {
  // Node loads the whole book once, where each page would load it again.
  const { evaluate } = await import(pathToFileURL("dist/echeancier.js").href);
  const evaluated = await evaluate(chapter, settings);
  for (const [name, expected] of Object.entries(results)) {
    const shown = ((await output(page, name).getAttribute("data-value")) ?? "").split(",");
    const wanted = [expected].flat();
    expect(shown, name).toHaveLength(wanted.length);
    wanted.forEach((value, place) => expect(agrees(shown[place], value), `${name}: ${shown[place]} for ${value}`).toBe(true));

    // The very same values, in the types of the fixture.
    const typed = shown.map((text, place) => (typeof wanted[place] === "string" ? text : JSON.parse(text)));
    expect([evaluated[name]].flat(), name).toEqual(typed);
  }
}

for (const file of readdirSync("tests/fixtures/links")) {
  const chapter = file.replace(".json", "");
  /** @type {Case[]} */
  const cases = JSON.parse(readFileSync(`tests/fixtures/links/${file}`, "utf8"));

  for (const [half, language] of ["en", "fr"].entries()) {
    test(`${chapter}, links in ${language}`, async ({ page }) => {
      for (const [index, link] of cases.filter((_, place) => place % 2 === half).entries()) {
        const fragment = String(new URLSearchParams(link.settings));
        // Loading the engine takes longer than most links do, so only the first loads it.
        await (index === 0 ? open(page, `${language}/${chapter}.html#${fragment}`) : follow(page, fragment));
        await test.step(fragment.slice(0, 120), () => check(page, chapter, link));
      }
    });
  }
}
