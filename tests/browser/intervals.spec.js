// Changing method and view, pasting means, and stopping at a target.

import { expect, open, output, settings, settled, shows, test } from "./book.js";

test("the opening trial convicts the naive interval, and each method has its picture", async ({ page }) => {
  await open(page, "en/intervals.html");
  expect(Number(await output(page, "coverage-naive").getAttribute("data-value"))).toBeLessThan(0.3);
  await page.getByRole("button", { name: "Interval", exact: true }).click();
  for (const [method, title] of [["batches", "10 batches"], ["regenerative", "empties"], ["spectral", "spectrum"], ["naive", "every customer"]]) {
    await page.locator("select[name=method]").selectOption(method);
    await expect(page.locator(".panel-picture h2")).toContainText(title);
    await expect(output(page, "half-width")).toHaveAttribute("data-value", /\d/);
  }
});

test("a pasted column replaces the simulation, and takes a level in per cent", async ({ page }) => {
  await open(page, "fr/intervals.html");
  await page.locator("[name=data]").fill("52\n48\n55\n50\n45");
  await expect(output(page, "half-width")).toHaveText("4,73");
  await expect(page.locator("[name=gaps]")).toBeHidden();
  await page.locator("[name=target]").fill("2");
  await shows(page, "needed", "17");
  await page.locator("[name=level]").fill("99 %");
  await page.keyboard.press("Enter");
  await expect(output(page, "half-width")).toHaveText("7,84");
  await page.getByRole("button", { name: "Effacer" }).click();
  await expect(page.locator(".panel-coverage-naive")).toBeVisible();
});

test("running to a target stops at the same place with one worker or four", async ({ page }) => {
  const results = [];
  for (const cores of [1, 4]) {
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }), cores);
    await open(page, "en/intervals.html#example=until-precise&target=2");
    await expect(page.locator(".panel-picture")).toContainText("Stopped at");
    results.push(await output(page, "mean").getAttribute("data-value"));
  }
  expect(results[0]).toBe(results[1]);
});

test("the other views start from any example", async ({ page }) => {
  await open(page, "en/intervals.html#example=cycles&customers=2000");
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.locator(".panel-results")).toContainText("one more server");
  await page.getByRole("button", { name: "To a target" }).click();
  await expect(page.locator(".panel-picture")).toContainText("Stopped at");
  await settled(page);
  await expect.poll(() => settings(page)).toMatchObject({ view: "precision", target: "5", precision: "percent" });
});
