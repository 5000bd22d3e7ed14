// Exploring a lattice: turning the cubes, zooming, dragging the multiplier, and the workers' search.

import { expect, open, output, settings, settled, shows, test } from "./book.js";

/** @typedef {import("./book.js").Page} Page */

/** @param {Page} page */
const pictures = (page) =>
  page.locator("#stage :is(.panel-generator, .panel-chacha) canvas").evaluateAll((all) => all.map((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL()));

/** @param {Page} page */
async function middle(page) {
  const box = await page.locator(".panel-generator canvas").boundingBox();
  if (!box) throw new Error("no picture");
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

/**
 * @param {Page} page
 * @param {string} name
 */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("both cubes follow the mouse and the keys", async ({ page }) => {
  await open(page, "en/lattice.html");
  const [before, { x, y }] = [await pictures(page), await middle(page)];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 100, y + 20, { steps: 3 });
  expect((await pictures(page)).map((picture, index) => picture === before[index])).toEqual([false, false]);
  await page.mouse.up();
  await expect.poll(() => settings(page)).toEqual({ example: "randu", yaw: "55", pitch: "27" });
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Shift+ArrowUp");
  await expect.poll(() => settings(page)).toMatchObject({ yaw: "58", pitch: "26.75" });
});

test("a finger turns the cube, and a second one does not disturb it", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
  await open(page, "en/lattice.html");
  const { x, y } = await middle(page);
  const other = { x: x + 90, y: y + 60, id: 1 };
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y, id: 0 }] });
  await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x - 60, y, id: 0 }] });
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x - 60, y, id: 0 }, other] });
  await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x - 100, y, id: 0 }, other] });
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => settings(page)).toMatchObject({ yaw: "55", pitch: "20" });
});

test("two fingers that part to twice their distance zoom by one level", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
  await open(page, "en/lattice.html#example=small");
  const { x, y } = await middle(page);
  const apart = (/** @type {number} */ half) => [-half, half].map((offset, id) => ({ x: x + offset, y: y + offset, id }));
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: apart(30) });
  for (const half of [40, 50, 60]) await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: apart(half) });
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => settings(page).zoom).toBe("1");
});

test("one button glides to the view in which RANDU is 15 planes", async ({ page }) => {
  await open(page, "en/lattice.html");
  await press(page, "Turn edge-on");
  await expect(page.locator(".narration")).toContainText("15 planes");
  await expect.poll(() => settings(page)).toHaveProperty("yaw");
  const [yaw, pitch] = [settings(page).yaw, settings(page).pitch].map((angle) => (Number(angle) * Math.PI) / 180);
  expect(Math.cos(pitch) * (9 * Math.cos(yaw) - 6 * Math.sin(yaw)) + Math.sin(pitch)).toBeCloseTo(0, 3);

  const direct = await page.context().newPage();
  await open(direct, page.url());
  const [arrived] = await pictures(direct);
  await direct.close();
  await expect.poll(async () => (await pictures(page))[0] === arrived).toBe(true);
});

test("the window zooms to the lattice, and can be dragged and double-clicked", async ({ page }) => {
  await open(page, "en/lattice.html#example=minstd");
  await press(page, "Zoom to the lattice");
  await expect(page.locator(".panel-generator h2")).toContainText("computed");
  const { x, y } = await middle(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 80, y, { steps: 2 });
  await page.mouse.up();
  await expect.poll(() => Number(settings(page).x)).toBeGreaterThan(2 ** -12);
  await expect.poll(() => Number(settings(page).y)).toBe(2 ** -12);
  await page.mouse.dblclick(x, y);
  await expect.poll(() => settings(page).zoom).toBe("12");
  const zoomed = await page.locator("#readout").innerText();
  await page.mouse.move(x + 5, y);
  await page.mouse.move(x, y);
  expect(await page.locator("#readout").innerText()).toBe(zoomed);
  await page.getByRole("slider", { name: "Zoom" }).press("Home");
  await expect(page.locator(".panel-generator h2")).toContainText("first 100");
});

test("the slider and the ranking both fill in the form", async ({ page }) => {
  await open(page, "en/lattice.html#m=251&a=2");
  await page.getByRole("slider", { name: "Multiplier" }).press("ArrowRight");
  await shows(page, "planes", "3");
  await expect(page.locator("input[name=a]")).toHaveValue("3");
  await press(page, "Ranking");
  await page.locator(".panel-table tbody tr:last-child button").click();
  await expect(page.locator("input[name=a]")).toHaveValue("65539");
  await expect(page.locator(".panel-table tr.changed")).toContainText("RANDU");
});

test("a search finds a better multiplier, and keeps its table across views", async ({ page }) => {
  await open(page, "en/lattice.html#example=minstd&view=search&budget=4000");
  await press(page, "Start the search");
  await expect(page.locator(".narration")).toContainText("over", { timeout: 20_000 });
  const best = page.locator(".panel-table tbody tr").first();
  await best.getByRole("button").click();
  const worst = Number(await output(page, "worst").getAttribute("data-value"));
  expect(worst).toBeGreaterThan(0.6);
  await expect(best.locator("td").nth(1)).toHaveText(worst.toFixed(3));
  await press(page, "Square");
  await press(page, "Search");
  expect(await page.locator("html").getAttribute("data-state")).toBe("ready");
  await expect(best).toHaveClass("changed");
});

test("a long search fills its table, stops, resumes and is cancelled", async ({ page }) => {
  await open(page, "en/lattice.html#example=wide&view=search&search=on&budget=1000000", "busy");
  const done = async () => Number(await page.locator("#progress progress").getAttribute("value"));
  await expect(page.locator(".panel-table tbody tr")).toHaveCount(10, { timeout: 20_000 });
  await press(page, "Stop");
  await settled(page);
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator(".panel-table tbody tr")).toHaveCount(10);
  const stopped = await done();
  expect(stopped).toBeGreaterThan(0);

  await press(page, "Resume");
  await settled(page, "busy");
  await expect.poll(done, { timeout: 20_000 }).toBeGreaterThan(stopped);
  await page.locator("input[name=m]").fill("2^64");
  await settled(page);
  await expect(page.locator("#progress")).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
});
