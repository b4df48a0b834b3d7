// Caches the page and its files, so that the app opens without a network. The page is requested from the server first,
// so an upgrade shows at once.

import { scope } from "./scope";

const HOME = scope.registration.scope;
const CACHE = `podium ${HOME}`;
/** How long to wait for the server before showing the cached page. */
const NETWORK_TIMEOUT_MS = 4000;

scope.addEventListener("install", (event) => event.waitUntil(updateCache().then(() => scope.skipWaiting())));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(HOME)) return;
  const path = request.url.slice(HOME.length).split(/[?#]/)[0];
  if (/^(assets|static)\//.test(path)) {
    event.respondWith(readCache(request.url).then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" && !path.includes(".") && !/^(graphql|healthz|readyz)$/.test(path)) {
    event.respondWith(fetchPage(request));
    event.waitUntil(updateCache().catch(() => {}));
  }
});

function readCache(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

async function fetchPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const cached = await readCache(HOME);
  if (!cached) return fresh;
  const timeout = new Promise<Response>((done) => setTimeout(done, NETWORK_TIMEOUT_MS, cached));
  // A proxy answers 502 for a server that is down.
  return Promise.race([fresh.then((it) => (it.status >= 500 ? cached : it)), timeout]).catch(() => cached);
}

/**
 * Caches the current page and its files, and deletes the files of earlier versions. The page is stored after its files,
 * so that a cached page never lacks one.
 */
async function updateCache(): Promise<void> {
  const [cache, home] = await Promise.all([caches.open(CACHE), fetch(HOME)]);
  if (!home.ok) throw new Error(home.statusText);
  const wanted = new Set([HOME]);
  async function add(text: string, pattern: RegExp, base: string): Promise<void> {
    for (const [, name] of text.matchAll(pattern)) {
      const url = new URL(name, base).href;
      wanted.add(url);
      // Files under `assets` have a content hash in their names, so a cached copy is still right. Others are refetched.
      if (!url.startsWith(`${HOME}assets/`) || !(await readCache(url))) await cache.add(url);
      if (url.endsWith(".css")) await add(await (await readCache(url))!.text(), /url\((\.\/[^)]+\.woff2)\)/g, url);
    }
  }
  await add(await home.clone().text(), /"(\.\/(?:assets|static)\/[^"]+)"/g, HOME);
  await cache.put(HOME, home);
  for (const old of await cache.keys()) if (!wanted.has(old.url)) await cache.delete(old);
}
