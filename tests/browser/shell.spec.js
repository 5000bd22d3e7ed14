// What every page does: addresses, languages, themes, errors, small screens.

import { chapters, expect, open, output, settings, settled, shows, test } from "./book.js";
import { MOST_BYTES, firstVisit } from "./download.js";

/** @param {import("@playwright/test").Page} page */
async function expectToFit(page) {
  const stage = await page.locator("#stage").boundingBox();
  expect((stage?.y ?? Infinity) + (stage?.height ?? 0), page.url()).toBeLessThanOrEqual(720);
  const clipped = await page
    .locator("#stage .panel, .field > label")
    .evaluateAll((boxes) => boxes.filter((box) => (box.matches("label") ? box.scrollWidth - box.clientWidth : box.scrollHeight - box.clientHeight) > 2).map((box) => box.outerHTML.slice(0, 80)));
  expect(clipped, page.url()).toEqual([]);
}

for (const chapter of chapters) {
  test(`${chapter} is light to download, and fits a projector and a phone`, async ({ page }) => {
    expect(await firstVisit(page, `fr/${chapter}.html`)).toBeLessThanOrEqual(MOST_BYTES);
    await expectToFit(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await page.setViewportSize({ width: 1280, height: 720 });
    await open(page, `en/${chapter}.html#lecture=on`);
    await expectToFit(page);
  });
}

test("the root leads to a live home page that lists every chapter", async ({ page }) => {
  await open(page, "");
  await expect(page).toHaveURL(/en\/index\.html$/);
  const drawing = await page.locator(".diagram").innerHTML();
  await expect.poll(() => page.locator(".diagram").innerHTML()).not.toBe(drawing);
  await expect(page.locator(".contents a")).toHaveCount(chapters.length);
});

test("the lab and the address follow each other, Back and Forward included", async ({ page }) => {
  await open(page, "en/event-list.html#arrivals=1,2,6&services=3,2,1&step=end");
  await page.locator("textarea[name=services]").fill("Service\n1\n1\n2,5\n");
  await shows(page, "responses", "1,1,2.5");
  await expect(page.locator("[data-field=services] .echo")).toContainText("3 values: 1, 1, 2.5");
  await expect.poll(() => settings(page).services).toBe("1,1,2.5");

  await page.goBack();
  await shows(page, "responses", "3,4,1");
  await expect(page.locator("textarea[name=services]")).toHaveValue("3, 2, 1");
  await page.goForward();
  await shows(page, "responses", "1,1,2.5");
});

test("the other language keeps the lab's state", async ({ page }) => {
  await open(page, "en/event-list.html#example=law");
  await page.keyboard.press("End");
  await page.getByRole("link", { name: "Français" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(output(page, "clock")).toHaveText("8,6");
  await shows(page, "clock", "8.6");
});

test("bad input is explained at its field, and nothing is lost", async ({ page }) => {
  await open(page, "fr/event-list.html#example=course&step=end");
  const services = page.locator("textarea[name=services]");
  for (const [text, cause] of [["3 ; <b>deux</b> ; 1", "<b>deux</b>"], ["3,2", "un nombre ou deux"]]) {
    await services.fill(text);
    await settled(page, "error");
    await expect(page.locator("[data-field=services]").getByRole("alert")).toContainText(cause);
    await expect(services).toHaveValue(text);
    await shows(page, "responses", "3,4,1");
  }
  await services.fill("3 ; 2 ; 0,5");
  await settled(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an unknown key is reported, and an error in a folded field unfolds it", async ({ page }) => {
  await open(page, "en/event-list.html#example=course&server=2", "error");
  await expect(page.getByRole("alert")).toContainText("“server”");
  await page.locator("select[name=example]").selectOption("course");
  await settled(page);
  await open(page, "en/event-list.html#example=course&capacity=0", "error");
  await expect(page.locator("[data-field=capacity]").getByRole("alert")).toBeVisible();
});

test("evaluate takes arrays, and rejects with the key at fault", async ({ page }) => {
  await open(page, "en/index.html");
  const outcome = await page.evaluate(async () => {
    const { evaluate } = await import(new URL("../echeancier.js", location.href).href);
    const results = await evaluate("event-list", { arrivals: [1, 2, 6], services: [3, 2, 1], step: 1 });
    const error = await evaluate("event-list", { example: "course", servers: 0 }).catch((/** @type {Error} */ error) => error);
    return [results.clock, results["mean-response"], error.key];
  });
  expect(outcome).toEqual([1, null, "servers"]);
});

test("the theme is remembered", async ({ page }) => {
  await open(page, "en/event-list.html");
  await page.locator("#theme").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a lesson's link sets the lab, and its exercise checks an answer", async ({ page }) => {
  await open(page, "en/event-list.html");
  const exercise = page.locator(".exercise").first();
  for (const [answer, verdict] of [["4 4 2 1", "value 3"], ["4, 4, 3, 1", "Right"]]) {
    await exercise.locator("input").fill(answer);
    await page.keyboard.press("Enter");
    await expect(exercise.getByRole("status")).toContainText(verdict);
  }
  await page.getByRole("link", { name: "With the arrival first" }).click();
  await shows(page, "lost", "1");
  await expect(output(page, "lost")).toBeInViewport();
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("a chart has a pixel for each of the screen's, and reads out under the pointer", async ({ page }) => {
    await open(page, "en/event-list.html#example=course&step=end");
    const canvas = page.locator(".panel-path canvas");
    const ratio = await canvas.evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.width / canvas.clientWidth);
    expect(ratio).toBeCloseTo(2, 1);
    await canvas.hover();
    await expect(page.locator("#readout")).toContainText(/Customers present\s2/);
  });
});
