// Links for the room and for a course page, and drafts.

import jsQR from "jsqr";
import { expect, open, settings, settled, shows, test } from "./book.js";

test("the shared link spells out every setting, and its QR code reads back", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "en/event-list.html#example=tie&step=end");
  await page.locator(".bar .share").click();
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.locator("#share .status")).toHaveText("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const picture = [...(await page.locator("#share .qr-code").screenshot())];
  const pixels = await page.evaluate(async (picture) => {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([new Uint8Array(picture)])) });
    await image.decode();
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(360, 360).getContext("2d"));
    pen.drawImage(image, 0, 0, 360, 360);
    return pen.getImageData(0, 0, 360, 360).data.join();
  }, picture);
  expect(jsQR(Uint8ClampedArray.from(pixels.split(","), Number), 360, 360)?.data).toBe(link);

  await open(page, link);
  expect(settings(page)).toMatchObject({ arrivals: "1,4", capacity: "1", ties: "departure", servers: "1", seed: "1", step: "end" });
  expect(settings(page).example).toBeUndefined();
  await shows(page, "served", "2");
});

test("the frame for a course page holds a working lab and nothing else", async ({ page }) => {
  await open(page, "en/event-list.html");
  await page.locator(".bar .share").click();
  const html = await page.locator("#share-embed").inputValue();
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="icon.svg">${html}` }));
  await page.goto("course.html");
  const frame = page.frameLocator("iframe");
  await frame.locator("[data-move=end]").click();
  await expect(frame.locator("output[name=responses]")).toHaveAttribute("data-value", "3,4,1");
  for (const part of [".bar", ".lesson", "footer"]) await expect(frame.locator(part)).toBeHidden();
  await expect(frame.locator(".leave-frame")).not.toHaveAttribute("href", /embed/);
});

test("a typed model outlasts a reload and a closed tab, even in error", async ({ page, context }) => {
  const model = "make: 2 parts -> \u00e9tag\u00e8re\nbroken ->> line";
  await open(page, "en/petri.html");
  await page.fill("[name=model]", model);
  await settled(page, "error");
  await page.reload();
  await expect(page.locator("[name=model]")).toHaveValue(model);
  await page.close();

  const next = await context.newPage();
  await open(next, "fr/petri.html");
  await next.locator("#draft [value=restore]").click();
  await expect(next.locator("[name=model]")).toHaveValue(model);
});

test("a draft in the first format opens, and never takes the place of a link", async ({ page }) => {
  await open(page, "en/event-list.html");
  await page.evaluate(() => {
    const draft = '{"version":1,"time":1798000000000,"address":"arrivals=1,2&services=5,5&step=end"}';
    localStorage.setItem("echeancier-draft/event-list/a", draft);
  });
  await open(page, "en/event-list.html#arrivals=1&services=2&step=end");
  await shows(page, "responses", "2");
  await expect(page.locator("#draft")).toBeHidden();
  await page.locator("[name=example]").selectOption("echeancier-draft/event-list/a");
  await shows(page, "responses", "5,9");
});
