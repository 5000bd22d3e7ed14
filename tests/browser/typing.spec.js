// Nothing that the reader types is lost, and nothing acts unseen.

import { expect, open, paste, settings, settled, shows, test, valueOf } from "./book.js";

test("text typed before the engine arrives is taken", async ({ page }) => {
  /** @type {(value?: unknown) => void} */
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("en/event-list.html#arrivals=1,2,6&services=1,1,1&step=end");
  await page.locator("[name=services]").pressSequentially("3 2 1");
  release();
  await shows(page, "responses", "3,4,1");
  await expect(page.locator("[name=services]")).toHaveValue("3 2 1");
  expect(settings(page).services).toBe("3,2,1");
});

test("a lone French decimal outlasts a reload", async ({ page }) => {
  await open(page, "fr/event-list.html#arrivals=1&services=3&step=end");
  const services = page.locator("[name=services]");
  await services.clear();
  await services.pressSequentially("0,5");
  await page.reload();
  await settled(page, "error");
  await expect(services).toHaveValue("0,5");
  await services.press("End");
  await services.press(";");
  await shows(page, "responses", "0.5");
});

test("a column of 100 000 values is pasted, and the page says that no draft holds it", async ({ page }) => {
  await open(page, "en/intervals.html#example=five-means");
  await paste(page.locator("[name=data]"), "1.25\n2.75\n".repeat(50_000));
  await expect.poll(async () => Number(await valueOf(page, "mean"))).toBeCloseTo(2, 9);
  await expect(page.locator("[data-field=data] .echo")).toContainText("100\u202f000 values");
  await expect(page.locator("#draft-too-long")).toBeVisible();
});

test("an example's folded setting is named, and cleared with a click", async ({ page }) => {
  await open(page, "en/event-list.html#example=tie&step=end");
  await page.locator("[name=arrivals]").fill("1, 2");
  await shows(page, "lost", "1");
  await page.getByRole("button", { name: "Clear Places in all: 1" }).click();
  await shows(page, "lost", "0");
  await expect(page.locator(".in-force")).toBeHidden();
});

test("a change of address that the browser refuses is made later", async ({ page }) => {
  await open(page, "en/event-list.html#example=course");
  await page.evaluate(() => {
    history.pushState = () => {
      throw new DOMException("too many changes", "SecurityError");
    };
  });
  await page.locator("[data-move=end]").click();
  expect(settings(page).step).toBeUndefined();
  await page.evaluate(() => Reflect.deleteProperty(history, "pushState"));
  await expect.poll(() => settings(page).step).toBe("end");
});

test("the keys step on after a guess is typed, and after an example is chosen", async ({ page }) => {
  await open(page, "en/event-list.html#example=course&mode=predict");
  await page.locator("[name=guess-clock]").pressSequentially("1");
  await page.keyboard.press("ArrowRight");
  await shows(page, "clock", "1");
  await expect(page.locator("[name=guess-clock]")).toHaveValue("");

  await page.locator("[name=example]").press("ArrowDown");
  const { example } = settings(page);
  await page.keyboard.press("End");
  expect(settings(page)).toEqual({ example, step: "end" });
});
