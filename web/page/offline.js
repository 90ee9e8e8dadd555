// The service worker. It keeps one whole version of the game, so that it starts with no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Several copies of the game may share one origin, as on itch.io.
const PREFIX = `explo-ducks ${worker.registration.scope} `;
const CACHE = `${PREFIX}{{folder}}`;
const FILES = "{{files}}".split(" ");
const PAGE = "index.html";
const PATIENCE_MS = 3000;

async function keepAll() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(PAGE, { cache: "no-cache" }), ...FILES]);
  await worker.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page names the version, so it comes from the network if it can. The rest never changes.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  const fresh = await fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(Response.error);
  const isUseless = fresh.type === "error" || fresh.status >= 500;
  const kept = isUseless ? await cache.match(PAGE) : undefined;
  // A copy, since a host may have redirected to the page, and a navigation refuses such an answer.
  return kept ? new Response(kept.body, kept) : fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
