// The book's engine, for teachers' own pages and scripts.

import init, { evaluate as evaluateAddress } from "./book.js";

/** @typedef {string | number | bigint | boolean} Setting */
/** @typedef {string | number | boolean | null | Array<string | number>} Result */

/** @type {Promise<unknown> | undefined} */
let loaded;

async function load() {
  const url = new URL("book_bg.wasm", import.meta.url);
  // Node cannot fetch a file.
  const source = url.protocol === "file:" ? (await import("node:fs/promises")).readFile(url) : url;
  await init({ module_or_path: source });
}

/**
 * The headline results that a chapter's page shows for these settings, by name.
 * It rejects with an Error whose `key` is the setting at fault.
 *
 * @param {string} chapter Such as "event-list".
 * @param {Record<string, Setting | Setting[] | null | undefined> | URLSearchParams | string} [settings]
 *   The keys of the page's address, or its fragment.
 * @returns {Promise<Record<string, Result>>}
 */
export async function evaluate(chapter, settings = {}) {
  await (loaded ??= load());
  if (typeof settings === "string" || settings instanceof URLSearchParams) {
    return evaluateAddress(chapter, String(settings));
  }
  const pairs = Object.entries(settings).map(([key, value]) => [key, String(value ?? "")]);
  return evaluateAddress(chapter, String(new URLSearchParams(pairs)));
}
