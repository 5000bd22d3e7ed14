// When the engine fails, the page says so and keeps what the reader gave it.

import { test } from "@playwright/test";
import { expect, open, settings, settled, shows } from "./book.js";

test("without the engine the lesson still reads, and a reload finds the settings", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await open(page, "en/event-list.html#arrivals=1,2,6&services=3,2,1&step=end", "error");
  await expect(page.getByRole("alert")).toContainText("reload");
  await expect(page.locator(".lesson math[display=block]")).toBeVisible();

  await page.unrouteAll();
  await page.reload();
  await shows(page, "responses", "3,4,1");
});

test("a worker that dies is reported, and what was typed outlasts a reload", async ({ page }) => {
  await open(page, "en/intervals.html#gaps=exp(rate=0.9)&services=exp(1)&customers=1000");
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      onmessage = () => reportError(new RangeError("out of memory"));
    });
  }
  const customers = page.locator("[name=customers]");
  await customers.fill("2000");
  await settled(page, "error");
  await expect(page.getByRole("alert")).toContainText("reload");
  await expect(customers).toHaveValue("2000");
  await expect.poll(() => settings(page).customers).toBe("2000");

  await page.reload();
  await settled(page);
  await expect(customers).toHaveValue("2000");
});

test("a worker that cannot be loaded is reported", async ({ page }) => {
  await page.route("**/worker.js", (route) => route.abort());
  await open(page, "fr/intervals.html", "error");
  await expect(page.getByRole("alert")).toContainText("rechargez");
});

test("the security policy stops a script that is not the site's", async ({ page }) => {
  await open(page, "en/event-list.html");
  const breach = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        document.head.append(Object.assign(document.createElement("script"), { textContent: "document.title = 'ran'" }));
      }),
  );
  expect([breach, await page.title()]).toEqual(["script-src-elem", expect.stringContaining("Échéancier")]);
});
