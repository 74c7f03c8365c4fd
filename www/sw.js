// Keeps one whole release of the site, and answers from it with or without a network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;

// Several clubs' copies can share an origin, and so its caches.
const CACHE_PREFIX = `aon-referee ${home} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// Every release's page takes an update by sending null, so that must keep its meaning.
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "check" ? check(event.ports[0]) : worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = (origin + pathname).replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && address.startsWith(home)) {
    const cached = caches.match(address, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(cached.then((response) => response ?? fetch(event.request)));
  }
});

/**
 * A browser that is short of room can empty the cache and leave this worker in place.
 * @param {MessagePort} page Is told whether the release is whole, after any refilling.
 */
async function check(page) {
  try {
    await download();
    page.postMessage(true);
  } catch {
    page.postMessage(false);
  }
}

/**
 * Fetches what the cache lacks. All or nothing: one file missing, cut short or from another
 * release fails it.
 */
async function download() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const files = Object.entries(RELEASE.files)
    .map(([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }))
    .filter(({ url }) => !held.has(url));
  const page = held.has(home) ? undefined : await downloadPage();
  if (files.length > 0) await cache.addAll(files);
  if (page) await cache.put(home, page);
}

/** Some hosts add to a page, so it is known by the code that it names and not by a digest. */
async function downloadPage() {
  const page = await fetch(home, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.code)) {
    throw new Error("The page belongs to another release");
  }
  return page;
}

async function takeOver() {
  const names = await caches.keys();
  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}
