import { useEffect, useSyncExternalStore } from 'react';
import type { Preferences } from '../library/preferences';
import { usePage, useSend } from './usePage';

export type ViewName = NonNullable<Preferences['view']>;

export interface Layout {
  view: ViewName;
  views: readonly ViewName[];
  /** The panes have a column of their own. Otherwise they open over the table. */
  isRoomy: boolean;
  /** The header has no room for the choice of view. */
  isNarrow: boolean;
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
  return { view, views, isRoomy: isLandscape && room >= 1150, isNarrow: width < 700 };
}

/** The page's keys, and a warning before a tab closes on work that is not stored. */
export function useWindowEvents(): void {
  const send = useSend();
  const { library } = usePage();
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // A held Enter would go on to press each button that takes the focus.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
      const target = event.target as Element;
      if (event.repeat || target.closest('dialog, input[type=text], input[type=search]')) return;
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
