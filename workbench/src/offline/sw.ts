import { cacheNames, clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { precacheAndRoute, PrecacheFallbackPlugin, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';

declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting: () => Promise<void>;
  addEventListener: (
    type: 'install',
    listener: (event: { waitUntil: (work: Promise<void>) => void }) => void,
  ) => void;
};

precacheAndRoute(self.__WB_MANIFEST);

// The server comes first, since it may have a newer page or a game for it.
const fresh: WorkboxPlugin = {
  // A page from the browser's own cache may name scripts that are gone.
  requestWillFetch: async ({ request }) => new Request(request, { cache: 'no-cache' }),
  async fetchDidSucceed({ response }) {
    if (response.status >= 400) throw new Error(`The host answers ${response.status}.`);
    return response;
  },
};
const kept = new PrecacheFallbackPlugin({ fallbackURL: 'index.html?offline' });
const PAGE = ['./', 'index.html'].map((path) => new URL(path, location.href).pathname);
registerRoute(
  ({ request, url }) => request.mode === 'navigate' && PAGE.includes(url.pathname),
  new NetworkOnly({ networkTimeoutSeconds: 3, plugins: [fresh, kept] }),
);

// A tab that is open runs on in the version before, and has yet to load some of its scripts.
const BEFORE = `${cacheNames.precache}-before`;

async function setAside(): Promise<void> {
  await caches.delete(BEFORE);
  const [from, to] = await Promise.all([caches.open(cacheNames.precache), caches.open(BEFORE)]);
  for (const request of await from.keys()) await to.put(request, (await from.match(request)) as Response);
}

self.addEventListener('install', (event) => event.waitUntil(setAside()));
registerRoute(
  /\.(js|css)$/,
  async ({ request }) => (await caches.match(request.url, { cacheName: BEFORE })) ?? fetch(request),
);

// The visit that found this version is already running it, and may go offline at any time.
void self.skipWaiting();
clientsClaim();
