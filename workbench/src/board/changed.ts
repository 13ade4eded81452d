import type { TraceEntry } from 'fitl-coup';

/** What some trace entries changed: each place, and each `place.field` or top-level field with its first value. */
export type Changed = ReadonlyMap<string, unknown>;

export function changedBy(entries: readonly TraceEntry[]): Changed {
  const changed = new Map<string, unknown>();
  for (const { place, field, before, after } of entries.flatMap(({ changes }) => changes)) {
    if (before === after) continue;
    for (const key of place ? [place, `${place}.${field}`] : [field])
      if (!changed.has(key)) changed.set(key, before);
  }
  for (const entry of entries) if (entry.type === 'controlChanged') changed.set(entry.space, undefined);
  return changed;
}
