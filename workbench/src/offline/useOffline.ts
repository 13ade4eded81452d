import { useEffect, useState } from 'react';

/** Whether the version that is kept for offline use is another than the one running. */
async function isReplaced(): Promise<boolean> {
  const script = document.querySelector('script[src]')?.getAttribute('src') as string;
  return !(await (await fetch('index.html?offline')).text()).includes(script);
}

/**
 * Keeps the page for offline use, where the browser can: over plain HTTP it has no service workers.
 * @returns whether a newer version has taken its place.
 */
export function useOffline(): boolean {
  const [isOutdated, setOutdated] = useState(false);
  useEffect(() => {
    if (!('serviceWorker' in navigator)) return;
    const listening = new AbortController();
    const check = (): void => void isReplaced().then(setOutdated);
    navigator.serviceWorker.addEventListener('controllerchange', check, listening);
    navigator.serviceWorker.register('sw.js').catch(console.warn);
    return () => listening.abort();
  }, []);
  return isOutdated;
}
