// Runs jobs for the page. The first message is the compiled module that it is named after, and each later one a job.

/** @type {Promise<typeof import("./book.js")>} */
const bindings = import(`./${self.name}.js`);

/**
 * @param {number | null} fraction How much is done, or null for the final outcome.
 * @param {Uint8Array} outcome
 */
const report = (fraction, outcome) => postMessage([fraction, outcome]);

/** @param {MessageEvent<WebAssembly.Module | [string, Uint8Array, number]>} event */
onmessage = ({ data }) =>
  bindings
    .then(({ initSync, work }) => (Array.isArray(data) ? report(null, work(data[0], data[1], data[2], report)) : initSync({ module: data })))
    // The page hears of an error, but not of a rejected promise.
    .catch(reportError);
