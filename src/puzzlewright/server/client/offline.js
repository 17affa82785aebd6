// The service worker. Pages come from the site while it is well, and otherwise from the last visit.

const CACHE = "puzzlewright-pages-1";
const PATIENCE_MS = 3000;

/** @type {any} The DOM's types don't know a service worker's scope. */
const worker = self;

/**
 * The name under which a page is kept, if the address is a page's.
 * @param {string} address
 */
function pagePath(address) {
  const { pathname } = new URL(address);
  return /^\/(p\/\w+)?$/.test(pathname) ? pathname : null;
}

/**
 * Resolves once the page has arrived whole, since a server may also hang half way.
 * @param {Request | string} request
 * @param {string} path
 */
async function fetchAndKeep(request, path) {
  const response = await fetch(request);
  await response.clone().arrayBuffer();
  const cache = await caches.open(CACHE);
  // Storage may be full.
  if (response.ok) await cache.put(path, response.clone()).catch(() => {});
  else if (response.status === 404) await cache.delete(path);
  return response;
}

/**
 * @param {Promise<Response>} fresh
 * @param {string} path
 */
async function freshOrKept(fresh, path) {
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fresh;
  const sound = fresh.then(
    (response) => (response.status >= 500 || response.status === 429 ? kept : response),
    () => kept,
  );
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([sound, late]);
}

/** The home page, and the pages that were opened before there was a worker to see them. */
async function keepOpenPages() {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const paths = new Set(["/", ...tabs.flatMap(({ url }) => pagePath(url) ?? [])]);
  await Promise.all([...paths].map((path) => fetchAndKeep(path, path)));
}

worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(keepOpenPages());
  worker.skipWaiting();
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const path = request.mode === "navigate" && pagePath(request.url);
  if (!path) return;
  const fresh = fetchAndKeep(request, path);
  // A page that comes too late for this visit is kept for the next.
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(freshOrKept(fresh, path));
});
