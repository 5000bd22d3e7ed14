// The introduction: the live kinds, the words, the maps and the exercise.

import { expect, open, settings, shows, test } from "./book.js";

test("the agents leave the hall empty at minute 0, and fill their lanes in the rush", async ({ page }) => {
  await open(page, "en/introduction.html#balk=2&rush=10&step=0");
  const customers = page.locator(".panel-agents circle");
  await expect(customers).toHaveCount(0);
  await page.locator("input[name=step]").fill("60");
  await expect(page.locator(".narration")).toContainText("Minute 60, rush");
  await expect(page.locator(".panel-agents circle.solid")).toHaveCount(3);
  expect(await customers.count()).toBeLessThanOrEqual(6);
});

test("a word is pointed out in the running hall", async ({ page }) => {
  await open(page, "en/introduction.html#view=words&step=0");
  await page.getByRole("button", { name: "Event", exact: true }).click();
  await page.keyboard.press("PageDown");
  await shows(page, "busy", "1");
  await expect(page.locator("tr.changed")).toContainText("arrival 1");
});

test("a box of a map opens its topic", async ({ page }) => {
  await open(page, "fr/introduction.html#view=study");
  await page.getByRole("button", { name: "Validation" }).click();
  await expect(page.locator(".panel-topic")).toContainText("système réel");
});

test("a wrong class is marked, and right ones are kept in the address", async ({ page }) => {
  await open(page, "en/introduction.html#view=classify");
  const choose = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
  await choose("static");
  await expect(page.locator(".callout.tone-loss")).toContainText("Think again");
  for (const option of ["dynamic", "deterministic", "continuous"]) {
    await choose(option);
    await expect(page.getByRole("button", { name: option, pressed: true })).toBeVisible();
  }
  await shows(page, "right", "1");
  await choose("Next model");
  await expect.poll(() => settings(page)).toMatchObject({ answers: "100", model: "2" });
});
