// The service worker: keeps one whole release, and serves only from that. It never sees the saves.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration; // other pages may share this origin's caches
const CACHE = `${scope} {{release}}`;
const FILES = "{{files}}".split(" ");

async function fetchRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} `) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.split(/[?#]/)[0];
  const kept = await caches.match(url === scope ? "index.html" : url, { cacheName: CACHE });
  // A copy, since a page may not be answered with a response that was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
