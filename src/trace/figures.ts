import { cardName, type CardInPlay } from '../board/cards.js';
import type { Change } from '../board/changes.js';
import { factionName } from '../board/factions.js';
import { fieldName } from '../board/fields.js';
import { LEVEL_NAMES } from '../board/levels.js';
import type { Position } from '../board/position.js';
import { placeName } from '../board/spaces.js';

const list =
  <T>(say: (item: T) => string) =>
  (items: readonly T[]): string =>
    items.map(say).join(' + ') || 'none';

export const sayInPlay = ({ card, side }: CardInPlay): string => `${side} ${cardName(card)}`;

/** The cards of a position in words, under the game's name for each place that holds them. */
export function describeCards(position: Position): { name: string; items: string[] }[] {
  const { cards, leaders, leaderFlipped, momentum, capabilities, ineligible } = position;
  const rows = {
    played: cards.played === null ? [] : [cardName(cards.played)],
    upcoming: cards.upcoming.map(cardName),
    coupsLeft: [String(cards.coupsLeft)],
    consecutiveCoupRounds: [String(cards.consecutiveCoupRounds)],
    leaders: leaders.map((card, index) => cardName(card) + (leaderFlipped && index === 0 ? ' flipped' : '')),
    momentum: momentum.map(sayInPlay),
    capabilities: capabilities.map(sayInPlay),
    ineligible: ineligible.map(factionName),
  };
  return Object.entries(rows).map(([field, items]) => ({ name: fieldName(field), items }));
}

interface Figure {
  name: string;
  before: string;
  after: string;
}

const SAY: { [Field in Change['field']]?: (value: Extract<Change, { field: Field }>['after']) => string } = {
  rules: (rules) => JSON.stringify(rules).replaceAll('"', ''),
  played: (card) => (card ? cardName(card) : 'none'),
  upcoming: list(cardName),
  leaders: list(cardName),
  leaderFlipped: (isFlipped) => (isFlipped ? 'flipped' : 'no longer flipped'),
  momentum: list(sayInPlay),
  capabilities: list(sayInPlay),
  ineligible: list(factionName),
  supportOpposition: (level) => LEVEL_NAMES[level] ?? level,
  sabotage: (placed) => String(Number(placed)),
};

/** A field's name and its two values, as printed. */
export function describeField({ field, before, after }: Change): Figure {
  const say = (SAY[field] ?? String) as (value: unknown) => string;
  return {
    name: field === 'leaderFlipped' ? 'The leader' : fieldName(field),
    before: say(before),
    after: say(after),
  };
}

function describeChange(change: Change): string {
  const { name, before, after } = describeField(change);
  if (change.field === 'leaderFlipped') return `${name} is ${after}`;
  if (change.field === 'supportOpposition') return `${before} → ${after}`;
  return before === after ? `${name} stays ${after}` : `${name} ${before} → ${after}`;
}

/** `Hue: Terror 1 → 0; ARVN Resources 47 → 44`, naming each place once. */
export function describeChanges(changes: readonly Change[]): string {
  const byPlace = new Map<Change['place'], string>();
  for (const change of changes) {
    const { place, field } = change;
    // These only note how far a card has got. Nobody has a marker to move for them.
    if (field === 'underWay' || field === 'borrowers') continue;
    const words = describeChange(change);
    const earlier = byPlace.get(place);
    const lead = earlier ? `${earlier}, ` : place && place !== 'cards' ? `${placeName(place)}: ` : '';
    byPlace.set(place, lead + words);
  }
  let text = '';
  for (const words of byPlace.values()) text += text ? `; ${words}` : words;
  return text;
}
