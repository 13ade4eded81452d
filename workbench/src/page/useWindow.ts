import { useEffect, useSyncExternalStore } from 'react';
import type { Preferences } from '../library/preferences';
import { usePage, useSend } from './usePage';

export type ViewName = NonNullable<Preferences['view']>;

export interface Layout {
  view: ViewName;
  views: readonly ViewName[];
  /** The dock under the map, beside it, or beside it with the other panes on the far side. */
  shape: 'stacked' | 'split' | 'roomy';
}

const CHART_SHARE = 0.32;

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export function useLayout(): Layout {
  const width = useSyncExternalStore(onResize, () => innerWidth);
  const isLandscape = useSyncExternalStore(onResize, () => innerWidth > innerHeight);
  const views = width >= 1200 ? (['table', 'chart', 'both'] as const) : (['table', 'chart'] as const);
  const wanted = usePage().preferences.view ?? (width >= 1400 ? 'both' : 'table');
  const view = views.find((one) => one === wanted) ?? 'table';
  const room = view === 'both' ? width * (1 - CHART_SHARE) : width;
  if (!isLandscape || room < 640) return { view, views, shape: 'stacked' };
  return { view, views, shape: room >= 1150 ? 'roomy' : 'split' };
}

/** The page's keys, and a warning before a tab closes on work that is not stored. */
export function useWindowEvents(): void {
  const send = useSend();
  const { library } = usePage();
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const target = event.target as Element;
      // A held key presses a button once.
      if (event.repeat && (event.key === 'Enter' || (event.key === ' ' && target.matches('button'))))
        event.preventDefault();
      if (event.repeat || target.closest('dialog, input[type=text], input[type=search]')) return;
      if (event.key === 'Escape') send({ type: 'clearPick' });
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      send({ type: key === 'y' || event.shiftKey ? 'redo' : 'undo' });
    }
    const listening = new AbortController();
    addEventListener('keydown', onKey, listening);
    addEventListener('beforeunload', (event) => library.isUnstored() && event.preventDefault(), listening);
    return () => listening.abort();
  }, [send, library]);
}
