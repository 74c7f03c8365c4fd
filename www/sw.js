// Keeps one whole release of the site, and answers from it with or without a network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;

// Several clubs' copies can share an origin, and so its caches.
const CACHE_PREFIX = `aon-referee ${home} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// The page sends a message only when the user takes the update.
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = (origin + pathname).replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && address.startsWith(home)) {
    const cached = caches.match(address, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(cached.then((response) => response ?? fetch(event.request)));
  }
});

/** All or nothing: one file missing, cut short or from another release fails the install. */
async function download() {
  const files = Object.entries(RELEASE.files).map(
    ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }),
  );
  // Some hosts add to a page, so it is known by the code that it names and not by a digest.
  const page = await fetch(home, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.code)) {
    throw new Error("The page belongs to another release");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(files);
  await cache.put(home, page);
}

async function takeOver() {
  const names = await caches.keys();
  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}
