// Loads the page's WebAssembly module.

/** The site builder fills it in. Under `trunk serve` there is only the whole book. */
const MODULES = "RELEASE_MODULES".split(" ");

/** @param {string} name */
const binary = (name) => new URL(`${name}_bg.wasm`, import.meta.url);

// A first visit fetches this chapter alone. Once the whole book is kept for offline use, that serves every page.
const isKept = navigator.serviceWorker?.controller && (await caches.match(binary("book")));
const { chapter = "" } = document.documentElement.dataset;
const name = !isKept && MODULES.includes(chapter) ? chapter : "book";

const hire = () => new Worker(new URL("worker.js", import.meta.url), { type: "module", name });

/** A link may start a long run, so its first workers load while the page does. */
const spares = new Set(Array.from({ length: location.hash.includes("=") ? Math.min(2, navigator.hardwareConcurrency) : 0 }, hire));
spares.forEach((spare) => spare.addEventListener("error", () => spares.delete(spare)));

const compiled = fetch(binary(name)).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
/** @type {[typeof import("./book.js"), WebAssembly.Module]} */
const [bindings, module] = await Promise.all([import(`./${name}.js`), compiled]);
spares.forEach((spare) => spare.postMessage(module));
await bindings.default({ module_or_path: module });

export const { start, start_figure, finish_figures, open_list, table_as, values_as, plot_as_svg } = bindings;

export function dismissSpares() {
  spares.forEach((spare) => spare.terminate());
  spares.clear();
}

export function spawn() {
  const [worker = hire()] = spares;
  if (!spares.delete(worker)) worker.postMessage(module);
  return worker;
}
