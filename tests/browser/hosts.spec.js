// The book on older browsers, on plain http and on a phone.

import { chapters, expect, open, saved, test } from "./book.js";

test("the menus work in a browser that has no popover", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) Reflect.deleteProperty(HTMLElement.prototype, name);
    Reflect.deleteProperty(URLSearchParams.prototype, "size");
  });
  await open(page, "en/event-list.html#example=course&step=end");
  await expect(page.locator("[popover], [popovertarget]")).toHaveCount(0);
  const menu = page.locator("#menu");
  await expect(menu).toBeHidden();
  await page.getByRole("button", { name: "Chapters" }).click();
  await expect(menu).toBeVisible();
  await page.locator("h1").click();
  await expect(menu).toBeHidden();

  await page.locator(".panel-customers > .export").press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.locator("#export :focus")).toBeVisible();
  expect((await saved(page.locator("#export").getByRole("button", { name: "Download CSV" }))).name).toBe("event-list-customers.csv");
  await expect(page.locator(".panel-customers > .export")).toBeFocused();
});

test("a browser that is too old is told which ones will do", async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto("en/event-list.html");
  await expect(page.getByRole("alert")).toContainText("Safari or iOS 16.5");
});

test("Copy works with no clipboard API, as on plain http", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await open(page, "en/event-list.html#example=course");
  await page.locator(".bar .share").click();
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.locator("#share .status")).toHaveText("Copied.");
  const link = await page.locator("#share-link").inputValue();
  await page.keyboard.press("Escape");
  await page.locator("[name=gaps]").press("ControlOrMeta+v");
  await expect(page.locator("[name=gaps]")).toHaveValue(link);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("no export button covers anything", async ({ page }) => {
    for (const chapter of chapters) {
      await page.goto(`fr/${chapter}.html`);
      await expect(page.locator(".panel > .export").first()).toBeAttached();
      const covered = await page.locator(".panel > .export").evaluateAll((buttons) =>
        buttons.flatMap((button) => {
          const icon = /** @type {Element} */ (button.firstElementChild).getBoundingClientRect();
          const overlaps = (/** @type {DOMRect} */ box) => box.left < icon.right && box.right > icon.left && box.top < icon.bottom && box.bottom > icon.top;
          const others = [...(button.parentElement?.children ?? [])].filter((other) => other !== button);
          return others.filter((other) => overlaps(other.getBoundingClientRect())).map((other) => other.outerHTML.slice(0, 60));
        }),
      );
      expect.soft(covered, chapter).toEqual([]);
    }
  });
});
