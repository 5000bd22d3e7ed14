// Long runs: against the peers, on two cores, and ten times longer.

import { execFileSync } from "node:child_process";
import { NETWORK, PORT, QUEUE, median, memory, spread, timeLink, visit } from "./bench.js";

/** @typedef {import("./bench.js").Page} Page */

const CUSTOMERS = 2e7;

/** The contestants take turns, so that a slow spell of the machine falls on them all. Each round has its own seed. */
const ROUNDS = [2, 3, 4, 5, 6, 7, 8];

/** @param {number} customers */
const batches = (customers, seed = 1) => `${QUEUE}&method=batches&customers=${customers}&seed=${seed}`;

/** @param {number} customers */
const solved = (customers, seed = 1) =>
  `${NETWORK}${encodeURIComponent(`\n[run]\nseed = ${seed}`)}&view=solve&replications=2&warmup=0&customers=${customers / 2}`;

/** @param {number} customers */
const studied = (customers, seed = 1) => `${NETWORK}&replications=2&until=${Math.round(customers / 1.8)}&seed=${seed}`;

/**
 * A wrong queue could be fast for the wrong reason.
 *
 * @param {number} mean
 * @param {number} margin
 */
function checkMean(mean, margin) {
  if (!(Math.abs(mean - 10) < margin)) throw new Error(`the mean response should be near 10, not ${mean}`);
}

/**
 * @param {Page} page
 * @param {string} fragment
 * @param {string} result The name of the mean response.
 */
async function timeRun(page, fragment, result = "mean") {
  const time = await timeLink(page, fragment);
  checkMean(Number(await page.locator(`output[name=${result}]`).getAttribute("data-value")), 1);
  return time;
}

/** @type {import("./bench.js").Benchmark} */
export async function* peers(browser) {
  const intervals = await visit(browser, `intervals.html#${batches(2e6)}`, 1);
  const networks = await visit(browser, `networks.html#${solved(2e6)}`, 1);
  const loop = await intervals.evaluateHandle(() => new Worker("/tests/bench/loop.js"));
  const timeLoop = async () => {
    /** @type {{ time: number, mean: number }} */
    const { time, mean } = await loop.evaluate(
      (worker, customers) => new Promise((resolve) => ((worker.onmessage = ({ data }) => resolve(data)), worker.postMessage(customers))),
      CUSTOMERS,
    );
    checkMean(mean, 1);
    return time;
  };
  await timeLoop();

  /** @type {number[][]} */
  const rounds = [];
  for (const seed of ROUNDS) {
    const station = await timeRun(intervals, batches(CUSTOMERS, seed));
    const baseline = await timeLoop();
    rounds.push([baseline, station, await timeRun(networks, solved(CUSTOMERS, seed), "response")]);
  }
  const pace = (/** @type {number} */ who) => spread(rounds.map((times) => CUSTOMERS / times[who] / 1000), " M customers/s");
  yield { what: "JavaScript loop", figure: pace(0) };
  for (const [who, what, least] of /** @type {const} */ ([[1, "`intervals`", 1], [2, "`networks`", 0.6]])) {
    const ratios = rounds.map((times) => times[0] / times[who]);
    yield { what, figure: pace(who) };
    yield { what: `${what} against the loop`, figure: spread(ratios, "×"), target: `≥ ${least}×`, met: median(ratios) >= least };
  }

  // As a reader meets it: the page loads, and the browser has yet to optimise its code.
  const afresh = [];
  for (const seed of ROUNDS) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    // The page tells when it is ready, since asking again and again would take its time.
    await page.addInitScript(() => {
      const look = () => document.documentElement.dataset.state === "ready" && console.info(performance.now());
      new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["data-state"] });
    });
    const told = page.waitForEvent("console", (message) => message.type() === "info");
    await page.goto(`http://127.0.0.1:${PORT}/dist/en/intervals.html#${batches(CUSTOMERS, seed)}`, { waitUntil: "commit" });
    const sinceTheClick = Number((await told).text());
    await page.context().close();
    afresh.push((await timeLoop()) / sinceTheClick);
  }
  yield { what: "`intervals` opened afresh, against the loop", figure: spread(afresh, "×"), target: "≥ 1×", met: median(afresh) >= 1 };

  const printed = execFileSync(process.env.SIMPY_PYTHON ?? "python3", ["tests/bench/mm1.py", "500000"]);
  const [seconds, mean] = String(printed).split(" ").map(Number);
  checkMean(mean, 2);
  yield { what: "SimPy", figure: `${(0.5 / seconds).toFixed(2)} M customers/s` };
}

/** @type {import("./bench.js").Benchmark} */
export async function* cores(browser) {
  const address = `${QUEUE}&replications=40&customers=1000000`;
  const [one, two] = [await visit(browser, `intervals.html#${address}`, 1), await visit(browser, `intervals.html#${address}`, 2)];
  const gains = [];
  for (const seed of ROUNDS) {
    gains.push((await timeRun(one, `${address}&seed=${seed}`)) / (await timeRun(two, `${address}&seed=${seed}`)));
  }
  yield { what: "Replications, two workers against one", figure: spread(gains, "×"), target: "≥ 1.7×", met: median(gains) >= 1.7 };
}

/** @type {import("./bench.js").Benchmark} */
export async function* length(browser) {
  for (const [chapter, address, result] of /** @type {const} */ ([["intervals", batches, "mean"], ["networks", solved, "response"], ["study", studied, "mean"]])) {
    const pages = [await visit(browser, `${chapter}.html#${address(2e6)}`, 1), await visit(browser, `${chapter}.html#${address(2e6)}`, 1)];
    const ratios = [];
    for (const seed of ROUNDS.slice(0, 3)) {
      const short = await timeRun(pages[0], address(1e7, seed), result);
      ratios.push((await timeRun(pages[1], address(1e8, seed), result)) / short);
    }
    const [short, long] = await Promise.all(pages.map(memory));
    const what = `\`${chapter}\`, 10⁸ customers against 10⁷`;
    yield { what: `${what}: time`, figure: spread(ratios, "×"), target: "≤ 11×", met: median(ratios) <= 11 };
    yield { what: `${what}: memory`, figure: `${long / 1024} against ${short / 1024} KiB`, target: "the same", met: long <= short };
  }
}
