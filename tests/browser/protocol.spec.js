// Losing a message, and catching what follows.

import { expect, open, settings, shows, test } from "./book.js";

test("a click loses a response, the monitor objects, and detection mends it", async ({ page }) => {
  await open(page, "en/protocol.html");
  await page.getByRole("button", { name: "Lose 2 · response 1" }).click();
  await shows(page, "at-most-once", "false");
  await expect(page.locator(".panel-monitor")).toContainText("Broken at 10");
  await page.getByRole("button", { name: "Switch on duplicate detection" }).click();
  await shows(page, "at-most-once", "true");
  await page.getByRole("button", { name: "Bring back 2 · response 1" }).click();
  await shows(page, "lost", "0");
  expect(settings(page).lose).toBeUndefined();
});

test("the search stops on the event that breaks the requirement", async ({ page }) => {
  await open(page, "fr/protocol.html");
  await page.getByRole("button", { name: "Trouver un scénario" }).click();
  await shows(page, "duplicates", "1");
  await page.keyboard.press("ArrowLeft");
  await shows(page, "duplicates", "0");
});

test("on a phone, a message can be pressed well clear of its label", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, "en/protocol.html");
  const heights = await page.locator(".panel-chart [role=button]").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().height));
  expect(heights).toHaveLength(6);
  expect(Math.min(...heights)).toBeGreaterThan(40);
  await page.getByRole("button", { name: "Lose 2 · response 1" }).click({ position: { x: 30, y: 3 } });
  await shows(page, "lost", "1");
});
