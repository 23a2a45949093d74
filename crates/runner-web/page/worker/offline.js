// Keeps the page and its program, so that the game works with no network after one visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const PROGRAM = new URL("{{program-name}}", HOME).href;
/** Other pages may share the site's caches. */
const PREFIX = `runner ${HOME} `;
const CACHE = `${PREFIX}{{release}}`;
/** A network slower than this counts as none. */
const PATIENCE_MILLISECONDS = 4000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (url === PROGRAM) {
    event.respondWith(cached(PROGRAM).then((program) => program ?? fetch(event.request)));
  } else if (url === HOME || url === `${HOME}index.html`) {
    event.respondWith(newestPage());
  }
});

/** It keeps both parts of one release, or nothing. */
async function install() {
  const page = await fetch(HOME, { cache: "no-cache" });
  const program = await fetch(PROGRAM);
  const isPair = page.ok && program.ok && (await page.clone().text()).includes("{{program-name}}");
  if (!isPair) throw new Error("the site is between two releases");
  const cache = await caches.open(CACHE);
  await cache.put(PROGRAM, program);
  await cache.put(HOME, page);
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} url */
function cached(url) {
  return caches.match(url, { cacheName: CACHE });
}

async function newestPage() {
  const asked = fetch(HOME, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const fresh = await Promise.race([asked, tooSlow]).catch(() => undefined);
  return fresh?.ok ? fresh : ((await cached(HOME)) ?? asked);
}
