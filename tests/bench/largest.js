// The longest task and the memory for the largest inputs that the limits allow, and how both grow.

import { visit } from "./bench.js";
import { GROWING, LARGEST } from "./largest-inputs.js";

/** @typedef {import("./bench.js").Page} Page */
/** @typedef {{ longest: number, busy: number, megabytes: number, state: string }} Cost */

const [MOST_MILLISECONDS, MOST_MEGABYTES] = [1000, 500];

/**
 * What `act` costs the page's own thread, up to the end of its run or for 5 s while workers have it. Then it closes the page.
 *
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 * @returns {Promise<Cost>}
 */
async function cost(page, act) {
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
    return durations;
  });
  await act();
  await page.waitForSelector("html:not([data-state=busy])", { timeout: 5000 }).catch(() => {});
  await page.waitForTimeout(400);
  const measured = await tasks.evaluate(async (durations) => {
    const { dataset } = document.documentElement;
    const scripts = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]")).src;
    const { memory } = (await import(new URL(`${dataset.chapter}.js`, scripts).href)).initSync();
    const busy = durations.reduce((sum, duration) => sum + duration);
    return { longest: Math.max(...durations), busy, megabytes: memory.buffer.byteLength / 1e6, state: dataset.state ?? "" };
  });
  await page.close();
  return measured;
}

/**
 * @param {import("./bench.js").Browser} browser
 * @param {import("./largest-inputs.js").Input} input
 */
async function costOf(browser, { chapter, settings, pasted }) {
  const address = String(new URLSearchParams(settings));
  const page = await visit(browser, `${chapter}.html${pasted ? `#${address}` : ""}`);
  page.setDefaultTimeout(0);
  if (!pasted) {
    // An entry of the history holds settings of any length.
    await page.evaluate((address) => (history.pushState(address, ""), history.pushState(null, "")), address);
    return cost(page, async () => (await page.evaluate(() => history.back()), page.waitForTimeout(100)));
  }
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), pasted.text);
  await page.locator(`[name=${pasted.key}]`).press("ControlOrMeta+a");
  return cost(page, () => page.keyboard.press("ControlOrMeta+v"));
}

/** @type {import("./bench.js").Benchmark} */
export async function* largest(browser) {
  for (const [name, input] of Object.entries(LARGEST)) {
    const { longest, megabytes, state } = await costOf(browser, input);
    yield {
      what: `\`${input.chapter}\`, ${name}${state === "error" ? " (refused)" : ""}`,
      figure: `longest task ${(longest / 1000).toFixed(2)} s, ${megabytes.toFixed(0)} MB`,
      target: `≤ ${MOST_MILLISECONDS / 1000} s, ≤ ${MOST_MEGABYTES} MB`,
      met: longest <= MOST_MILLISECONDS && megabytes <= MOST_MEGABYTES,
    };
  }
}

/** @type {import("./bench.js").Benchmark} */
export async function* growth(browser) {
  for (const [name, ofShare] of Object.entries(GROWING)) {
    const [quarter, whole] = [await costOf(browser, ofShare(0.25)), await costOf(browser, ofShare(1))];
    const [time, memory] = [whole.busy / quarter.busy, whole.megabytes / quarter.megabytes];
    yield {
      what: `Four times as many ${name}`,
      figure: `${time.toFixed(1)}× the time, ${memory.toFixed(1)}× the memory`,
      target: "≤ 5×",
      met: Math.max(time, memory) <= 5,
    };
  }
}
