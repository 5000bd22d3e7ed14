// Dragging the cut, changing view, and pasting a series.

import { expect, open, output, settings, settled, shows, test } from "./book.js";

test("dragging the cut trades bias for variance", async ({ page }) => {
  await open(page, "en/warm-up.html");
  const value = async (/** @type {string} */ name) => Number(await output(page, name).getAttribute("data-value"));
  const [bias, deviation] = [await value("bias"), await value("deviation")];
  const box = await page.locator(".panel-welch canvas").boundingBox();
  if (!box) throw new Error("no chart");
  await page.mouse.move(box.x + 0.3 * box.width, box.y + 40);
  await page.mouse.down();
  await page.mouse.move(box.x + 0.9 * box.width, box.y + 40, { steps: 5 });
  await page.mouse.up();
  await expect.poll(() => Number(settings(page).warmup)).toBeGreaterThan(850);
  expect(await value("bias")).toBeLessThan(bias);
  expect(await value("deviation")).toBeGreaterThan(deviation);
});

test("the cut moves from the keyboard, and goes to MSER's minimum", async ({ page }) => {
  await open(page, "en/warm-up.html#example=course&view=mser");
  await page.locator("[data-slides=warmup]").press("ArrowRight");
  await expect.poll(() => settings(page).warmup).toBe("21");
  await page.getByRole("button", { name: "Cut at the minimum" }).click();
  await expect.poll(() => settings(page).warmup).toBe(await output(page, "truncate").getAttribute("data-value"));
});

test("every view has the headline result and fits a projector", async ({ page }) => {
  for (const lecture of ["off", "on"]) {
    await open(page, `fr/warm-up.html#example=too-short&lecture=${lecture}`);
    for (const view of await page.locator(".panel-controls .switch button").all()) {
      await view.click();
      await expect(view).toHaveAttribute("aria-pressed", "true");
      await settled(page);
      await shows(page, "truncate", "150");
      const clipped = await page
        .locator("#stage .panel")
        .evaluateAll((panels) => panels.filter((panel) => panel.scrollHeight > panel.clientHeight + 2).map((panel) => panel.className));
      expect(clipped).toEqual([]);
    }
  }
});

test("a pasted series takes the place of the example's queue and cut", async ({ page }) => {
  await open(page, "fr/warm-up.html");
  const data = page.locator("textarea[name=data]");
  await data.fill("Latence\n52\n48\n55\n50\n45");
  await shows(page, "mean-kept", "50");
  await shows(page, "truncate", "");
  await expect(page.locator("[data-field=services]")).toBeHidden();

  await data.fill("52");
  await expect(page.locator("[data-field=data]").getByRole("alert")).toContainText("Une seule observation");
  await data.fill("");
  await expect(page.locator(".panel-welch")).toBeVisible();
});
