import { expect, open, output, settings, settled, shows, test } from "./book.js";

test("a failed cell of the battery opens its test, which leads to the lattice", async ({ page }) => {
  await open(page, "en/randomness.html#generator=chacha&view=battery&n=200000");
  await shows(page, "failures", "0");
  await page.locator(".panel-grid tr", { hasText: "d = 10, t = 3" }).locator("td.tone-loss button").click();
  await expect(page.locator(".panel-results .callout")).toContainText("Fails");
  await shows(page, "df", "999");
  await expect.poll(() => settings(page)).toMatchObject({ generator: "randu", test: "serial", d: "10", t: "3" });

  await page.getByRole("link", { name: "See its lattice" }).click();
  await shows(page, "planes", "15");
});

test("another test brings its own parameters, and shows their defaults", async ({ page }) => {
  await open(page, "fr/randomness.html#example=randu");
  await page.locator("select[name=test]").selectOption("coupon");
  await shows(page, "df", "20");
  await expect(page.locator("input[name=d]")).toHaveValue("");
  await expect(page.locator("input[name=t]")).toHaveAttribute("placeholder", "25");
  await expect(page.locator("input[name=lag]")).toBeHidden();
});

test("digits are dealt as they are typed, and judged once there are enough", async ({ page }) => {
  await open(page, "en/randomness.html#source=digits");
  await page.locator("input[name=digits]").pressSequentially("314");
  await expect(page.locator(".panel-deal g[data-key]")).toHaveText(["3", "1", "4"]);
  await expect(page.locator(".panel-results .callout")).toContainText("Keep typing");
  await page.locator("input[name=digits]").fill("7".repeat(50));
  await shows(page, "statistic", "450");
});

test("a pasted French column replaces the generator, and a link in error shows only its own fields", async ({ page }) => {
  await open(page, "fr/randomness.html#test=ks&n=0", "error");
  await expect(page.locator("[data-field=n] [role=alert]")).toBeVisible();
  await expect(page.locator("input[name=d]")).toBeHidden();
  await page.locator("textarea[name=data]").fill("U\n0,44\n0,81\n0,14\n0,05\n0,93\n");
  await settled(page);
  await expect(output(page, "statistic")).toHaveText("0,26");
  await expect(page.locator("select[name=generator]")).toBeHidden();
});
