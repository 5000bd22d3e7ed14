// Loads the engine and hands it the page.

const root = document.documentElement;

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  root.dataset.state = "error";
  document.getElementById("failure")?.removeAttribute("hidden");
  document.getElementById("failure")?.setAttribute("role", "alert");
}

// Until the engine is here, the other language must still get this address, and no form may reload the page.
for (const link of document.querySelectorAll("a[data-page]")) {
  link.setAttribute("href", link.getAttribute("data-page") + location.hash);
}
addEventListener("submit", (event) => event.preventDefault());

try {
  const helpers = ["cells", "drafts", "export", "files", "share"].map((name) => import(`./${name}.js`));
  const [{ start, spawn }] = await Promise.all([import("./engine.js"), ...helpers]);
  start(root.dataset.chapter ?? "", root.lang, spawn, fail);
} catch (cause) {
  fail(cause);
}

// Last, so that the rest of the book does not hold this page up. Without HTTPS there is no such worker.
navigator.serviceWorker?.register(new URL("../offline.js", import.meta.url)).catch(console.warn);
