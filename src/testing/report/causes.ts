import type { Change } from '../../board/changes.js';
import { fieldName } from '../../board/fields.js';
import { PIECES } from '../../board/pieces.js';
import { placeName } from '../../board/spaces.js';
import { quoted } from '../../board/phrases.js';
import type { StoredEntry } from '../../trace/entries.js';
import type { EntryDetails } from '../../trace/details.js';
import { describeField } from '../../trace/figures.js';

// Which rule a difference between two tables goes back to.

export const kindOf = ({ field }: Change): string => (field in PIECES ? 'pieces' : field);

/** The fields that each field is worked out from. If one of those is wrong too, only that one is reported. */
const FOLLOWS: Record<string, string[]> = {
  sabotage: ['pieces'],
  trail: ['pieces'],
  totalEcon: ['sabotage'],
  arvnResources: ['sabotage', 'totalEcon'],
  nvaResources: ['trail'],
};

/** The trace entries that decide a field, even when they leave it as it was. */
const SETTLED_BY: Partial<Record<Change['field'], EntryDetails['type'][]>> = {
  sabotage: ['sabotage', 'noSabotage', 'markersRemoved'],
  terror: ['markersRemoved'],
  trail: ['trailKept'],
  leaders: ['coupSkipped'],
  leaderFlipped: ['coupToLeader'],
  momentum: ['cardsReset'],
  ineligible: ['cardsReset'],
};

/**
 * The trace entries to blame for a wrong value: those that change it. If none does, it is the first that decides its
 * field, or that changes the same piece or space.
 */
function causesOf(entries: readonly StoredEntry[], { place, field }: Change): StoredEntry[] {
  const changing = (test: (change: Change) => boolean): StoredEntry[] =>
    entries.filter(({ changes }) => changes.some(test));
  const exact = changing((change) => change.place === place && change.field === field);
  const near = [
    ...entries.filter(({ details }) => SETTLED_BY[field]?.includes(details.type)),
    ...changing((change) => change.field === field),
    ...changing((change) => !!place && place !== 'cards' && change.place === place),
  ];
  return exact.length ? exact : near.slice(0, 1);
}

export const keyOf = ({ details, citation }: StoredEntry): string => `${details.type} ${citation.rule}`;

export const isBookkeeping = ({ place, field }: Change): boolean => place === 'cards' || field === 'leaders';

/** A value that is not of its field's type, and so may print just as the right one does. */
export function isMistyped(change: Change): boolean {
  const { field, before, after } = change;
  if (typeof before !== typeof after && !(field === 'played' && [before, after].includes(null))) return true;
  const figure = describeField(change);
  return figure.before === figure.after;
}

export interface Blame {
  /** None if no rule changes such a value here. */
  causes: StoredEntry[];
  differences: Change[];
}

/**
 * Groups the differences by the rule to blame, in the order of play, with the deck and the leader box last. One that
 * only follows from another is left out.
 */
export function blame(entries: readonly StoredEntry[], differences: readonly Change[]): Blame[] {
  const kinds = differences.map(kindOf);
  const blames = new Map<string, Blame>();
  for (const change of differences) {
    if (FOLLOWS[change.field]?.some((kind) => kinds.includes(kind))) continue;
    const causes = isMistyped(change) ? [] : causesOf(entries, change);
    const last = causes.at(-1);
    const key = last ? keyOf(last) : kindOf(change);
    if (!blames.get(key)?.differences.push(change)) blames.set(key, { causes, differences: [change] });
  }
  const rank = ({ causes: [cause], differences: own }: Blame): number =>
    (cause ? entries.indexOf(cause) : entries.length) + (own.every(isBookkeeping) ? 2 * entries.length : 0);
  return [...blames.values()].sort((a, b) => rank(a) - rank(b));
}

function sayDifference(change: Change, who: string): string {
  const where = change.place && change.place !== 'cards' ? `${placeName(change.place)}: ` : '';
  if (!isMistyped(change)) {
    const { name, before, after } = describeField(change);
    return `${where}${name} should be ${before}, and ${who} has ${after}`;
  }
  const { field, before, after } = change;
  const typed = (value: unknown): string =>
    value === undefined || typeof value === 'bigint'
      ? quoted(value)
      : `the ${Array.isArray(value) ? 'list' : typeof value} ${JSON.stringify(value)}`;
  return `${where}${fieldName(field)} should be ${typed(before)}, and ${who} has ${typed(after)}`;
}

const MOST_DIFFERENCES = 3;

export function sayDifferences(differences: readonly Change[], who: string): string {
  const more = differences.length - MOST_DIFFERENCES;
  const said = differences.slice(0, MOST_DIFFERENCES).map((change) => sayDifference(change, who));
  return `${said.join('; ')}${more > 0 ? ` (and ${more} more)` : ''}.`;
}
