// Mending a diagram, and looking at one cycle at a time.

import { expect, open, shows, test } from "./book.js";

test("an ill-formed diagram marks its nodes, and runs once it is mended", async ({ page }) => {
  await open(page, "en/activity-cycles.html#example=ill-formed");
  await expect(page.locator(".diagram .tone-loss text").filter({ hasText: /./ })).toHaveText(["reset", "idle"]);
  const editor = page.locator("[name=model]");
  await editor.fill((await editor.inputValue()).replace("run > reset > idle", "run > stopped > reset > ready"));
  await shows(page, "well-formed", "true");
  await page.locator("[data-move=end]").click();
  await shows(page, "clock", "100");
});

test("each class's cycle can be seen alone", async ({ page }) => {
  await open(page, "fr/activity-cycles.html#example=hospital&step=60");
  await page.getByRole("button", { name: "bloc" }).click();
  await expect(page.locator(".diagram")).toContainText("opération");
  await expect(page.locator(".diagram")).not.toContainText("traitement");
});
