import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, PrecacheFallbackPlugin, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';

declare const self: { __WB_MANIFEST: PrecacheEntry[]; skipWaiting: () => Promise<void> };

precacheAndRoute(self.__WB_MANIFEST);

// The server comes first, since it may have a newer page or a game for it.
const kept = new PrecacheFallbackPlugin({ fallbackURL: 'index.html?offline' });
const visit = new NetworkOnly({ networkTimeoutSeconds: 3, plugins: [kept] });
registerRoute(new NavigationRoute(visit, { denylist: [/licences\.md$/] }));

// The visit that found this version is already running it, and may go offline at any time.
void self.skipWaiting();
clientsClaim();
