import { censusOf, viewOf, type WordedIssue, type Position, type TraceEntry } from 'fitl-coup';
import { useMemo } from 'react';
import { drafted } from '../edit/draft';
import { originOf } from '../line/correct';
import { entriesOf, snapshotAt } from '../line/run';
import { valueAt, valuesBetween } from '../line/values';
import type { Scene } from '../map/scene';
import { offerOf, type Offer } from '../play/offer';
import { usePage } from './usePage';

function changedBy(entries: readonly TraceEntry[]): Scene['changed'] {
  const changes = entries.flatMap((entry) => entry.changes).filter(({ before, after }) => before !== after);
  return new Map<string, unknown>([
    ...entries.flatMap((entry) =>
      entry.type === 'controlChanged' ? [[entry.space, undefined] as const] : [],
    ),
    // In reverse, so that a track keeps its earliest value.
    ...changes.toReversed().map(({ place, field, before }) => [place ?? field, before] as const),
  ]);
}

function changedIn(draft: Position, table: Position): Scene['changed'] {
  return new Map(
    Object.keys(valuesBetween(table, draft))
      .filter((path) => (valueAt(table, path) || 0) !== (valueAt(draft, path) || 0))
      .map((path) => [path.replace(/^spaces\./, '').replace(/\..*/, ''), valueAt(table, path)]),
  );
}

/** The table to draw, with what the dock needs: for a draft its issues, and in play the offer and what has just happened. */
export type Shown = { scene: Scene } & (
  { issues: readonly WordedIssue[]; isNow: boolean } | { offer: Offer; news: TraceEntry[] }
);

export function useScene(): Shown {
  const { run, game, choice } = usePage();
  const { cursor, since } = game.spot;
  const { draft } = game;
  const edited = useMemo(() => {
    if (!draft) return undefined;
    const { moment, table } = originOf(run, cursor);
    const { position, issues } = drafted(table, draft);
    const isNow = moment === cursor && viewOf(snapshotAt(run, cursor)).acts === 'host';
    return { table: { ...censusOf(position), position, changed: changedIn(position, table) }, issues, isNow };
  }, [run, cursor, draft]);

  return useMemo(() => {
    const picked = [choice.place, choice.to];
    if (edited) {
      const { table, ...rest } = edited;
      return { scene: { ...table, picked, lit: new Set<never>(), mustMove: [] }, ...rest };
    }
    const snapshot = snapshotAt(run, cursor);
    const view = viewOf(snapshot);
    const news = entriesOf(run, since, cursor).flat();
    const offer = offerOf(snapshot, choice);
    return {
      scene: { ...view, picked, changed: changedBy(news), lit: offer.lit, mustMove: view.mustMove ?? [] },
      offer,
      news,
    };
  }, [run, cursor, since, edited, choice]);
}
