// Three executives on one clock, and the switches that break two of them.

import { expect, open, shows, test } from "./book.js";

test("each column lights its own line", async ({ page }) => {
  await open(page, "en/world-views.html#example=course");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  for (const [view, line] of [["event", "next arrival"], ["three-phase", "next arrival"], ["process", "create a customer"]]) {
    await expect(page.locator(`.panel-${view} .code`).locator(".executed, [aria-current]").filter({ hasText: line })).toHaveCount(1);
  }
});

test("a broken switch offers the first divergence", async ({ page }) => {
  await open(page, "en/world-views.html#example=two-servers&step=0");
  await expect(page.locator(".callout")).toContainText("same log");
  await page.locator("select[name=passes]").selectOption("one");
  await page.getByRole("button", { name: "Jump to the divergence" }).click();
  await expect(page.locator(".callout")).toContainText("At 5, customer 4 starts");
  await page.keyboard.press("End");
  await shows(page, "responses-three-phase", "5,4,5,7");
});

test("one column can be enlarged, and the costs come from the workers", async ({ page }) => {
  await open(page, "en/world-views.html");
  await page.getByRole("button", { name: "Processes", exact: true }).click();
  await expect(page.locator("#stage .code")).toHaveCount(1);
  await page.getByRole("button", { name: "Cost", exact: true }).click();
  await expect(page.locator(".panel-bills tbody tr")).toHaveCount(14);
});
