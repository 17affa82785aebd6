// The service worker. Pages come from the network when there is one, and otherwise from the last visit.

const CACHE = "puzzlewright-pages-1";

/** @type {any} The DOM's types don't know a service worker's scope. */
const worker = self;

/** @param {Request} request */
async function freshOrKept(request) {
  const cache = await caches.open(CACHE);
  try {
    const response = await fetch(request);
    if (response.ok) await cache.put(request, response.clone());
    else if (response.status === 404) await cache.delete(request);
    return response;
  } catch {
    return (
      (await cache.match(request, { ignoreSearch: true, ignoreVary: true })) ?? Response.error()
    );
  }
}

worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add("/")));
  worker.skipWaiting();
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const isPage = /^\/(p\/\w+)?$/.test(new URL(request.url).pathname);
  if (request.mode === "navigate" && isPage) event.respondWith(freshOrKept(request));
});
