// Each address of tests/fixtures/links shows its independently computed results, and `evaluate` agrees.

import { readFileSync, readdirSync } from "node:fs";
import { expect, open, output, test } from "./book.js";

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

for (const file of readdirSync("tests/fixtures/links")) {
  const chapter = file.replace(".json", "");
  /** @type {Case[]} */
  const cases = JSON.parse(readFileSync(`tests/fixtures/links/${file}`, "utf8"));

  for (const [index, { settings, expect: results }] of cases.entries()) {
    test(`${chapter}, link ${index + 1}`, async ({ page }) => {
      await open(page, `${index % 2 ? "fr" : "en"}/${chapter}.html#${new URLSearchParams(settings)}`);
      const evaluated = await page.evaluate(
        async ({ chapter, settings }) => (await import(new URL("../echeancier.js", location.href).href)).evaluate(chapter, settings),
        { chapter, settings },
      );
      for (const [name, expected] of Object.entries(results)) {
        const shown = ((await output(page, name).getAttribute("data-value")) ?? "").split(",");
        const wanted = [expected].flat();
        expect(shown, name).toHaveLength(wanted.length);
        wanted.forEach((value, place) => expect(agrees(shown[place], value), `${name}: ${shown[place]} for ${value}`).toBe(true));

        // The very same values, in the types of the fixture.
        const typed = shown.map((text, place) => (typeof wanted[place] === "string" ? text : JSON.parse(text)));
        expect([evaluated[name]].flat(), name).toEqual(typed);
      }
    });
  }
}
