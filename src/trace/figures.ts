import { cardName } from '../board/cards.js';
import type { Change } from '../board/changes.js';
import { factionName } from '../board/factions.js';
import { LEVEL_NAMES } from '../board/levels.js';
import { PIECES } from '../board/pieces.js';
import { placeName } from '../board/spaces.js';
import { TRACKS } from '../board/tracks.js';

const list =
  <T>(say: (item: T) => string) =>
  (items: readonly T[]): string =>
    items.map(say).join(' + ') || 'none';

interface Figure {
  name: string;
  before: string;
  after: string;
}

function figure<T>(
  name: string,
  { before, after }: { before: T; after: T },
  say: (value: T) => string = String,
): Figure {
  return { name, before: say(before), after: say(after) };
}

/** A field's name and its two values, as printed. */
export function describeField(change: Change): Figure {
  switch (change.field) {
    case 'played':
      return figure('The card in play', change, (card) => (card ? cardName(card) : 'none'));
    case 'upcoming':
      return figure('The next cards', change, list(cardName));
    case 'coupsLeft':
      return figure('Coup cards left', change);
    case 'consecutiveCoupRounds':
      return figure('Rounds in a row', change);
    case 'leaders':
      return figure('Leader box', change, list(cardName));
    case 'leaderFlipped':
      return figure('The leader', change, (isFlipped) => (isFlipped ? 'flipped' : 'no longer flipped'));
    case 'momentum':
    case 'capabilities':
      return figure(
        change.field === 'momentum' ? 'Momentum' : 'Capabilities',
        change,
        list(({ card, side }) => `${side} ${cardName(card)}`),
      );
    case 'ineligible':
      return figure('Ineligible', change, list(factionName));
    case 'supportOpposition':
      return figure('The level', change, (level) => LEVEL_NAMES[level] ?? level);
    case 'terror':
      return figure('Terror', change);
    case 'sabotage':
      return figure('Sabotage', change, (placed) => String(Number(placed)));
    default:
      return figure(change.place ? PIECES[change.field].name : TRACKS[change.field].name, change);
  }
}

function describeChange(change: Change): string {
  // The headline names the card.
  if (change.field === 'played' || change.field === 'upcoming') return '';
  const { name, before, after } = describeField(change);
  if (change.field === 'leaderFlipped') return `${name} is ${after}`;
  if (change.field === 'supportOpposition') return `${before} → ${after}`;
  return before === after ? `${name} stays ${after}` : `${name} ${before} → ${after}`;
}

/** `Hue: Terror 1 → 0; ARVN Resources 47 → 44`, naming each place once. */
export function describeChanges(changes: readonly Change[]): string {
  const byPlace = new Map<Change['place'], string>();
  for (const change of changes) {
    const { place } = change;
    const words = describeChange(change);
    if (!words) continue;
    const earlier = byPlace.get(place);
    const lead = earlier ? `${earlier}, ` : place && place !== 'cards' ? `${placeName(place)}: ` : '';
    byPlace.set(place, lead + words);
  }
  let text = '';
  for (const words of byPlace.values()) text += text ? `; ${words}` : words;
  return text;
}
