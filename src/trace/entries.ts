import type { Change } from '../board/changes.js';
import { copy } from '../board/values.js';
import type { EntryDetails } from './details.js';
import { describeChanges } from './figures.js';
import { headline } from './headlines.js';
import { itemsOf, type Log } from './log.js';
import type { Citation } from './phases.js';

interface EntryFields extends Citation {
  /** What to do at the table, with the values before and after. */
  text: string;
  /** Applying every entry's changes to the starting position gives the present one. */
  changes: readonly Change[];
  /** The Event card that runs this phase, outside a Coup Round. */
  borrowedBy?: number;
}

/** One thing that happened. Switch on `type` for its details. */
export type TraceEntry = EntryDetails & EntryFields;

/** An entry as the context stores it, without its words. */
export interface StoredEntry {
  readonly citation: Citation;
  readonly details: EntryDetails;
  readonly changes: readonly Change[];
  readonly borrowedBy: number | null;
}

/** The entry shares nothing with the game, so a host may edit it. */
export function toTraceEntry(stored: StoredEntry): TraceEntry {
  const { citation, details, changes, borrowedBy } = stored;
  // Any other headline that changes the cards names them.
  const figures = describeChanges(
    details.type === 'tableEdited'
      ? changes
      : changes.filter(({ field }) => field !== 'played' && field !== 'upcoming'),
  );
  const entry = copy(details) as TraceEntry;
  entry.rule = citation.rule;
  entry.phase = citation.phase;
  entry.text = `${headline(stored)}.${figures && ` ${figures}.`}`;
  entry.changes = copy(changes);
  if (borrowedBy) entry.borrowedBy = borrowedBy;
  return entry;
}

/** The entries of a log from index `start` on, in words. */
export const traceIn = (log: Log<StoredEntry>, start = 0): TraceEntry[] =>
  itemsOf(log, start).map(toTraceEntry);

export const hasEntry = (log: Log<StoredEntry>, type: EntryDetails['type']): boolean =>
  itemsOf(log).some(({ details }) => details.type === type);
