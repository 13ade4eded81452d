import { cardName } from '../board/cards.js';
import type { Change } from '../board/changes.js';
import { factionName } from '../board/factions.js';
import { LEVEL_NAMES } from '../board/levels.js';
import { PIECES } from '../board/pieces.js';
import { placeName } from '../board/spaces.js';
import { TRACKS } from '../board/tracks.js';
import type { Fact, Happening } from './facts.js';
import { headline } from './headlines.js';
import { phaseOfRule, type Phase } from './phases.js';

/** One thing that happened. Switch on `type` for its details. */
export type TraceEntry = Fact & {
  /** The section of the rulebook, such as `6.3.1`. */
  rule: string;
  phase: Phase;
  /** What to do at the table, with the values before and after. */
  text: string;
  /** Applying every entry's changes to the starting position gives the present one. */
  changes: readonly Change[];
};

function describeChange(change: Change): string {
  const arrow = <T>(
    name: string,
    { before, after }: { before: T; after: T },
    say: (value: T) => string = String,
  ): string => (before === after ? `${name} stays ${say(after)}` : `${name} ${say(before)} → ${say(after)}`);
  const list =
    <T>(say: (item: T) => string) =>
    (items: readonly T[]): string =>
      items.map(say).join(' + ') || 'none';
  switch (change.field) {
    case 'played':
    case 'upcoming':
      return '';
    case 'coupsLeft':
      return arrow('Coup cards left', change);
    case 'consecutiveCoupRounds':
      return arrow('Rounds in a row', change);
    case 'leaders':
      return arrow('Leader box', change, list(cardName));
    case 'leaderFlipped':
      return change.after ? 'The leader is flipped' : 'The leader is no longer flipped';
    case 'momentum':
    case 'capabilities':
      return arrow(
        change.field === 'momentum' ? 'Momentum' : 'Capabilities',
        change,
        list(({ card, side }) => `${side} ${cardName(card)}`),
      );
    case 'ineligible':
      return arrow('Ineligible', change, list(factionName));
    case 'supportOpposition':
      return `${LEVEL_NAMES[change.before]} → ${LEVEL_NAMES[change.after]}`;
    case 'terror':
      return arrow('Terror', change);
    case 'sabotage':
      return arrow('Sabotage', change, (placed) => String(Number(placed)));
    default:
      return arrow(change.place ? PIECES[change.field].name : TRACKS[change.field].name, change);
  }
}

/** `Hue: Terror 1 → 0; ARVN Resources 47 → 44`, naming each place once. */
function describeChanges(changes: readonly Change[]): string {
  const byPlace = new Map<Change['place'], string[]>();
  for (const change of changes) {
    const words = describeChange(change);
    if (words) byPlace.set(change.place, [...(byPlace.get(change.place) ?? []), words]);
  }
  return [...byPlace]
    .map(([place, words]) => (place && place !== 'cards' ? `${placeName(place)}: ` : '') + words.join(', '))
    .join('; ');
}

export function toEntry({ rule, fact, changes }: Happening): TraceEntry {
  const figures = describeChanges(changes);
  const text = `${headline(fact)}.${figures && ` ${figures}.`}`;
  return { ...fact, rule, phase: phaseOfRule(rule), text, changes };
}
