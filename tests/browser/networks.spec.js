// Writing a network: the editor, its files, its link, and the views that it feeds.

import { readFile } from "node:fs/promises";
import { expect, open, output, settings, settled, shows, test } from "./book.js";

const MODEL = '# Un dépôt\n[source.door]\narrivals = [1, 2, 6]\n\n[station."dépôt"]\nservice = [3, 2, 1]\n';

test("the diagram follows the text, and a slip marks its line and costs nothing", async ({ page }) => {
  await open(page, "en/networks.html#example=repair-shop&view=step");
  const editor = page.locator("[name=model]");
  await editor.press("Control+End");
  await editor.pressSequentially("[station.<b>");
  await settled(page, "error");
  await expect(page.getByRole("alert")).toContainText("Line 12");
  await expect(page.locator(".editor .faulty")).toHaveText("[station.<b>");
  await expect(page.locator(".diagram")).toContainText("repair");

  const broken = await editor.inputValue();
  await expect.poll(() => settings(page).model).toBe(broken);
  await page.reload();
  await settled(page, "error");
  await expect(editor).toHaveValue(broken);

  await editor.fill(broken.replace("<b>", '"<b>"]\nservice = 1'));
  await settled(page);
  await expect(page.locator(".diagram text", { hasText: "<b>" })).toHaveCount(1);
  await expect(page.getByRole("alert")).toContainText("nobody ever comes to “<b>”");
});

test("a file opens, saves unchanged, and Back brings back what it replaced", async ({ page }) => {
  await open(page, "fr/networks.html#example=able-baker&step=end");
  const choose = (/** @type {string} */ text) =>
    page.locator("input[type=file]").setInputFiles({ name: "m.toml", mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose(`\ufeff${MODEL.replaceAll("\n", "\r\n")}`);
  await shows(page, "responses", "3,4,1");

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Enregistrer" }).click()]);
  expect(await readFile(await download.path(), "utf8")).toBe(MODEL);

  await choose("#".repeat(600_000));
  await expect(page.locator(".file-problem")).toBeVisible();
  await expect(page.locator("[name=model]")).toHaveValue(MODEL);
  await page.goBack();
  await shows(page, "clock", "62");
});

test("a truck's token is the same element as it goes from station to station", async ({ page }) => {
  await open(page, "en/networks.html");
  const token = await page.locator(".diagram [data-key='3']").elementHandle();
  await page.keyboard.press("ArrowRight");
  await shows(page, "clock", "5");
  expect(await token?.evaluate((item) => item.isConnected && item.classList.contains("tone-arrival"))).toBe(true);
});

test("a model goes whole to the chapter on intervals", async ({ page }) => {
  await open(page, "en/networks.html#example=repair-shop");
  const text = await page.locator("[name=model]").inputValue();
  await page.getByRole("link", { name: "Its intervals" }).click();
  await expect(page).toHaveURL(/intervals\.html/);
  await settled(page);
  await expect(page.locator("[name=model]")).toHaveValue(text);
  await expect(page.locator("[name=services]")).toBeHidden();
  await expect(page.locator(".panel-results")).toContainText("6.986");
});

test("a sweep takes values typed with decimal commas", async ({ page }) => {
  await open(page, "fr/networks.html#example=web-shop&view=sweep&customers=1500");
  await page.locator("[name=values]").fill("22,5 ; 30");
  await page.locator("[name=values]").press("Enter");
  await shows(page, "swept-values", "22.5,30");
  await settled(page);
  await expect(output(page, "swept")).toHaveAttribute("data-value", /^[\d.]+,[\d.]+$/);
});
