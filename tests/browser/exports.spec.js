// What comes into a lab from a file, and what leaves it.

import { expect, open, saved, settings, settled, shows, test, valueOf } from "./book.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @param {Page} page
 * @param {string} panel
 */
async function menu(page, panel) {
  await page.locator(`.panel-${panel}`).hover();
  await page.locator(`.panel-${panel} > .export`).click();
  return page.locator("#export");
}

/**
 * @param {Page} page
 * @param {string} key
 * @param {string} text
 */
const attach = (page, key, text) =>
  page.locator(`[data-field=${key}] input[type=file]`).setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("a table leaves as the reader's spreadsheet writes it, as Markdown and as LaTeX", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "fr/event-list.html#arrivals=1,2&services=2.5,2&step=end");
  const csv = await saved((await menu(page, "customers")).getByRole("button", { name: "CSV" }));
  expect(csv.name).toBe("event-list-customers.csv");
  expect([csv.bytes.toString("hex", 0, 3), String(csv.bytes).split("\r\n")[2]]).toEqual(["efbbbf", "2;1;2;3,5;2;5,5;1,5;3,5;servi"]);

  const box = await menu(page, "customers");
  await box.locator("select").selectOption(".");
  for (const [format, row] of [["csv", "2\t1\t2\t3.5\t2"], ["md", "| 2 | 1 | 2 | 3,5 | 2 |"], ["tex", "2 & 1 & 2 & 3,5 & 2 &"]]) {
    await box.locator(`[data-clipboard][value=${format}]`).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(row);
  }
});

test("charts, cubes and diagrams leave as SVG and PNG, on white even from the dark theme", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  for (const [address, figure] of [["event-list.html#example=course&step=end", "chart"], ["lattice.html#example=randu", "cube"], ["petri.html", "diagram"]]) {
    await open(page, `en/${address}`);
    const panel = (await page.locator(`#stage .panel:has(.${figure})`).first().getAttribute("data-key")) ?? "";
    for (const [format, type] of [["SVG", "svg+xml"], ["PNG", "png"]]) {
      const { bytes } = await saved((await menu(page, panel)).getByRole("button", { name: format }).first());
      const inked = await page.evaluate(async ({ base64, type }) => {
        const file = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type });
        const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
        await image.decode();
        const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(300, 300).getContext("2d"));
        pen.drawImage(image, 0, 0, 300, 300);
        return pen.getImageData(0, 0, 300, 300).data.filter((level, place) => place % 4 === 0 && level < 200).length / 300 ** 2;
      }, { base64: bytes.toString("base64"), type: `image/${type}` });
      expect(inked, `${figure} as ${format}`).toBeGreaterThan(0.003);
      expect(inked, `${figure} as ${format}`).toBeLessThan(0.5);
    }
  }
});

test("a French spreadsheet's file gives the list of the column chosen, and a bad one loses nothing", async ({ page }) => {
  await open(page, "en/event-list.html#arrivals=1,2,6&services=1,1,1&step=end");
  await attach(page, "services", "\ufeffRelevé du guichet;;\r\n;;\r\nClient;Arrivée;Durée\r\n1;1;2,5\r\n;;\r\n2;2;2\r\n3;6;1,5\r\n");
  await expect(page.locator("[data-field=services] [role=alert]")).toContainText("“Client”, “Arrivée”, “Durée”");
  expect(settings(page).services).toBe("1,1,1");
  await page.locator("[name=services-column]").selectOption({ label: "Durée" });
  await shows(page, "responses", "2.5,3.5,1.5");
  expect(settings(page).services).toBe("2.5,2,1.5");

  await attach(page, "services", "Durée\n2\nabsent\n3");
  await expect(page.locator("[data-field=services] [role=alert]")).toContainText("absent");
  await shows(page, "responses", "2.5,3.5,1.5");
});

test("a million values load, and outlast a reload", async ({ page }) => {
  await open(page, "en/intervals.html#example=five-means");
  await attach(page, "data", `Mean\n${"1,5\n2,5\n".repeat(500_000)}`.replaceAll("\n", ";\n"));
  await expect.poll(async () => Number(await valueOf(page, "mean"))).toBeCloseTo(2, 9);
  await page.reload();
  await settled(page);
  expect(Number(await valueOf(page, "half-width"))).toBeCloseTo((1.959964 * 0.5) / 1000, 8);
});

test("a long table says which rows it shows, reaches the others, and exports them all with every digit", async ({ page }) => {
  await open(page, "en/event-list.html#gaps=exp(1)&services=exp(0.5)&customers=1500&step=end");
  const events = page.locator(".panel-events");
  const total = Number(await page.locator("[name=step]").getAttribute("max")) + 1;
  await expect(events.locator(".pager")).toHaveText(`Rows ${total - 49} to ${total} of ${total}`);
  await events.getByRole("button", { name: "First rows" }).click();
  await expect(events.locator("tbody tr").first().locator("td").first()).toHaveText("0");

  const { bytes } = await saved((await menu(page, "events")).getByRole("button", { name: "Download CSV" }));
  const rows = String(bytes).trim().split("\r\n").slice(1).map((row) => row.split(","));
  expect(rows.map(([step]) => Number(step))).toEqual([...Array(total).keys()]);
  expect(rows.at(-1)?.[1]).toBe(await valueOf(page, "clock"));
  await expect(events.locator(".pager")).toContainText("Rows 1 to 50");
});

test("a stopped run says that it is partial on screen, on paper and in its exports", async ({ page }) => {
  await open(page, "en/intervals.html#gaps=exp(1)&services=exp(0.5)&method=replications&replications=100&customers=5000000", "busy");
  await expect(page.locator(".lab .table tbody tr").nth(2)).toBeAttached();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-results", "stopped");
  await expect(page.locator(".lab")).not.toContainText("Running");
  const caveat = await page.locator("#progress span").innerText();
  expect(caveat).toMatch(/^Stopped at \d\d?\s%: the results are partial$/);

  for (const [content, format] of [[".table", "Download CSV"], [".chart", "SVG"]]) {
    const panel = (await page.locator(`.panel:has(${content})`).first().getAttribute("data-key")) ?? "";
    expect(String((await saved((await menu(page, panel)).getByRole("button", { name: format }).first())).bytes)).toContain(caveat);
  }
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".lab").evaluate((lab) => getComputedStyle(lab, "::before").content)).toContain("partial");
});
