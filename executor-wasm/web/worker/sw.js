// The service worker: keeps one whole build for playing offline.
//
// index.html is the only file that chooses a build, and each build has a folder of its own. So the page is asked for
// on the network first, everything in the folder is safe to take from the cache, and two builds can never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{folder: string, files: {path: string, integrity?: string}[]}} */
const BUILD = JSON.parse(`{{build}}`);

const HOME = worker.registration.scope;
// Caches belong to the whole origin, which may hold other copies of the game under other paths.
const FAMILY = `vineguard ${HOME} `;
const CACHE = FAMILY + BUILD.folder;
/** How long a connection may stay silent before the saved page is used instead. */
const PATIENCE_MS = 10_000;

/** Saves everything or fails, in which case the build that was saved before stays in use. */
async function saveBuild() {
  const page = await fetch(`${HOME}index.html`, { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(BUILD.folder)) throw new Error("the site changed while it was being saved");
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map(({ path, integrity }) => new Request(HOME + path, { integrity })));
  await cache.put(HOME, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function forgetOlderBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} address */
function saved(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/**
 * @param {Request} request
 * @param {string} savedAs
 */
async function newest(request, savedAs) {
  const fallback = await saved(savedAs);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!fallback) return fresh;
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, fallback));
  const answer = await Promise.race([fresh.catch(() => fallback), tooSlow]);
  return answer.status >= 400 ? fallback : answer;
}

worker.addEventListener("install", (event) => event.waitUntil(saveBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET") return;
  if (address === HOME || address === `${HOME}index.html`) {
    event.respondWith(newest(request, HOME));
  } else if (address === `${HOME}manifest.webmanifest`) {
    event.respondWith(newest(request, address));
  } else if (address.startsWith(`${HOME}${BUILD.folder}/`)) {
    event.respondWith(saved(address).then((response) => response ?? fetch(request)));
  }
});
