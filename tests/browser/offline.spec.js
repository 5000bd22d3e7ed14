// The book with no network, and across releases. Each test has a server of its own to stop.

import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { expect, test } from "@playwright/test";
import { open, settled, shows } from "./book.js";

test.use({ serviceWorkers: "allow" });

const BUILT = readdirSync("dist").find((name) => name.startsWith("release-")) ?? "";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves the built site as if its release had the folder `host.release`. Some hosts drop `.html` from addresses. */
async function serve({ dropsHtml = false } = {}) {
  const server = createServer((request, response) => {
    const url = request.url ?? "";
    if (dropsHtml && url.endsWith(".html")) return void response.writeHead(308, { Location: url.replace(/(index)?\.html$/, "") }).end();
    const path = url.replace("/course/", "").replace(/(^|\/)$/, "$1index").replace(/^[^.]*$/, "$&.html");
    try {
      if (host.missing && path.endsWith(host.missing)) throw new Error("not uploaded yet");
      const bytes = readFileSync(`dist/${path.replace(BUILT, "gone").replace(host.release, BUILT)}`);
      response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/wasm");
      response.end(path.endsWith(".wasm") ? bytes : String(bytes).replaceAll(BUILT, host.release));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  const host = { site: `http://127.0.0.1:${port}/course/`, release: "release-one", missing: "", stop };
  return host;
}

/**
 * Has the browser look for a new release, and waits until that is kept or given up.
 *
 * @param {import("@playwright/test").Page} page
 */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting || registration.active?.state !== "activated") {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  });

/** @param {import("@playwright/test").Page} page */
const releasesUsed = (page) =>
  page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/release-\w+/) ?? []))]);

test("after one visit, a chapter never seen opens with the server stopped, workers included", async ({ page }) => {
  const host = await serve({ dropsHtml: true });
  await open(page, `${host.site}en/clock.html`);
  await expect(page.locator("footer")).toContainText("works offline", { useInnerText: true });
  await update(page);
  host.stop();
  await page.reload();
  await expect(page).toHaveURL(/en\/clock$/);
  await settled(page);
  await open(page, `${host.site}fr/petri.html#example=philosophers&view=analyse`);
  await shows(page, "states", "14");
  await page.goto(host.site);
  await expect(page).toHaveURL(/en\/index\.html/);
});

test("a new release replaces the old one whole, and half an upload replaces nothing", async ({ page, context }) => {
  const host = await serve();
  await open(page, `${host.site}en/petri.html#example=blank`);
  await update(page);

  const other = await context.newPage();
  Object.assign(host, { release: "release-two", missing: "fr/period.html" });
  await update(page);
  host.missing = ".html";
  await open(other, `${host.site}fr/period.html`);
  expect(await releasesUsed(other)).toEqual(["release-one"]);

  host.missing = "";
  await update(page);
  host.stop();
  await open(other, `${host.site}fr/period.html`);
  expect(await releasesUsed(other)).toEqual(["release-two"]);

  // The page that stayed open starts its workers only now, from its own release.
  await page.evaluate(() => (location.hash = "example=philosophers&view=analyse"));
  await shows(page, "states", "14");
  expect(await releasesUsed(page)).toEqual(["release-one"]);
});
