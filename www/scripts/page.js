// Loads the engine and hands it the page.

const root = document.documentElement;

/**
 * @param {string} id The message to show.
 * @param {unknown} cause
 */
function fail(id, cause) {
  console.error(cause);
  root.dataset.state = "error";
  const message = document.querySelector("#old-browser:not([hidden])") ?? document.getElementById(id);
  message?.removeAttribute("hidden");
  message?.setAttribute("role", "alert");
}

async function load() {
  // For startup.js, which tells the reader if this file has not arrived whole.
  root.toggleAttribute("data-starting", true);
  try {
    // Safari mishandles a module that awaits at its top level while several others import it, so the engine comes first.
    const [{ start, spawn }] = await Promise.all(["engine", "cells", "drafts", "share"].map((name) => import(`./${name}.js`)));
    await Promise.all(["export", "files", "pasting"].map((name) => import(`./${name}.js`)));
    start(root.dataset.chapter ?? "", root.lang, spawn, (/** @type {string} */ cause) => fail("failure", cause));
  } catch (cause) {
    if (root.dataset.state !== "error") fail("not-loaded", cause);
  }

  // Last, so that the rest of the book does not hold this page up. Without HTTPS there is no such worker.
  navigator.serviceWorker?.register(new URL("../offline.js", import.meta.url)).catch(console.warn);
  navigator.serviceWorker?.ready.then(() => document.querySelectorAll(".offline").forEach((note) => note.removeAttribute("hidden")));
}

// Until the engine is here, the other language must still get this address, and no form may reload the page.
for (const link of document.querySelectorAll("a[data-page]")) {
  link.setAttribute("href", link.getAttribute("data-page") + location.hash);
}
addEventListener("submit", (event) => event.preventDefault());

load();
