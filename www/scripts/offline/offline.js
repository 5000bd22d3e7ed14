// Keeps the whole book for use with no network. The site builder fills in the two constants.
//
// A page names its release's folder, whose files never change, so releases cannot mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FOLDER = "RELEASE_FOLDER";
const PATHS = "RELEASE_PATHS".split(" ");

/** A lecture hall's network is more often slow than absent. In milliseconds. */
const PATIENCE = 2500;

const SITE = worker.registration.scope;
/** One host may have several copies of the book. */
const PREFIX = `echeancier ${SITE} `;

/** @param {string} path */
const isFixed = (path) => path.startsWith("release-");

/**
 * @param {string} path
 * @returns {Promise<[string, Response]>}
 */
async function download(path) {
  const response = await fetch(path, { cache: isFixed(path) ? "default" : "no-cache" });
  const body = await response.blob();
  const namesFolder = !isFixed(path) && (path.includes("/") || path === "echeancier.js");
  if (!response.ok || (namesFolder && !(await body.text()).includes(FOLDER))) {
    throw new Error(`${path} is not yet that of ${FOLDER}`);
  }
  // A fresh response, since a page cannot be opened from one that was redirected.
  return [path, new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } })];
}

/** All or nothing: after half an upload, the last release stays. */
async function install() {
  const files = await Promise.all(PATHS.map(download));
  await caches.delete(PREFIX + FOLDER);
  const cache = await caches.open(PREFIX + FOLDER);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  await worker.skipWaiting();
}

/** Pages that are still open may yet ask for an earlier release's files, so the latest two stay. */
async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + FOLDER);
  await Promise.all(earlier.slice(0, -2).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  if (isFixed(path)) return (await caches.match(SITE + path)) ?? fetch(request);
  const kept = await caches.match(SITE + path, { cacheName: PREFIX + FOLDER });
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => (response.status < 400 ? response : kept), () => kept);
  return /** @type {Promise<Response>} */ (Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const asked = url.slice(SITE.length).split(/[?#]/)[0].replace(/(^|\/)$/, "$1index.html");
  // Some hosts drop `.html` from a page's address.
  const path = PATHS.includes(`${asked}.html`) ? `${asked}.html` : asked;
  if (method === "GET" && url.startsWith(SITE) && (isFixed(path) || PATHS.includes(path))) {
    event.respondWith(answer(event.request, path));
  }
});
