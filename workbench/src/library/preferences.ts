import type { Rules } from 'fitl-coup';

export interface Preferences {
  /** Until one is chosen, the window's width decides. */
  view?: 'table' | 'chart' | 'both';
  autoPass: boolean;
  hints: boolean;
  /** The rule set of a new scenario. Only its preset is used. */
  rules?: Rules;
}

/** What a tab shows, so that a reload shows the same. */
interface TabMemory {
  game?: string;
  /** The game that the server put in the page. */
  served?: string;
}

/** A record in the browser's small storage. That can be denied or full, and the page does without it. */
function memory<T extends object>(
  area: 'localStorage' | 'sessionStorage',
  key: string,
  defaults: T,
): { get: () => T; set: (fields: Partial<T>) => void } {
  function get(): T {
    try {
      return { ...defaults, ...(JSON.parse(window[area].getItem(key) ?? '{}') as Partial<T>) };
    } catch {
      return defaults;
    }
  }
  function set(fields: Partial<T>): void {
    try {
      window[area].setItem(key, JSON.stringify({ ...get(), ...fields }));
    } catch {
      // No game is kept here.
    }
  }
  return { get, set };
}

export const preferences = memory<Preferences>('localStorage', 'fitl-coup.preferences', {
  autoPass: false,
  hints: false,
});

export const tab = memory<TabMemory>('sessionStorage', 'fitl-coup.tab', {});
