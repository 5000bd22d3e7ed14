// Runs jobs for the page. The first message is the compiled engine, and each later one a job.

import { initSync, work } from "./book.js";

/**
 * @param {number | null} fraction How much is done, or null for the final outcome.
 * @param {Uint8Array} outcome
 */
const report = (fraction, outcome) => postMessage([fraction, outcome]);

/** @param {MessageEvent<WebAssembly.Module | [string, Uint8Array, number]>} event */
onmessage = ({ data }) => {
  if (Array.isArray(data)) {
    report(null, work(data[0], data[1], data[2], report));
  } else {
    initSync({ module: data });
  }
};
