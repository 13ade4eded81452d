import { placeName, type TraceEntry } from 'fitl-coup';

export interface Item {
  text: string;
  /** Whether there is anything to do on the real board. */
  isTask: boolean;
}

function isTask({ type, changes }: TraceEntry): boolean {
  const movesSomething = changes.some(({ place, before, after }) => place !== 'cards' && before !== after);
  return movesSomething || type === 'controlChanged' || type === 'coupSkipped';
}

/** The trace goes on to list the whole leader box twice, which a player has no need of. */
const textOf = ({ type, text }: TraceEntry): string =>
  type === 'coupToLeader' ? text.replace(/\. .*/, '.') : text;

/** Trace entries as a checklist. Flipping pieces is one job at a table, however many spaces it takes in. */
export function itemsOf(entries: readonly TraceEntry[]): Item[] {
  const flips = entries.filter((entry) => entry.type === 'underground');
  const spaces = flips.map(({ space }) => placeName(space)).join(', ');
  return entries.flatMap((entry) => {
    if (entry.type !== 'underground') return { text: textOf(entry), isTask: isTask(entry) };
    return entry === flips[0] ? { text: `Flip Active pieces Underground in ${spaces}.`, isTask: true } : [];
  });
}
