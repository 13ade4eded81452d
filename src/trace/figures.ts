import { cardName } from '../board/cards.js';
import type { Change } from '../board/changes.js';
import { factionName } from '../board/factions.js';
import { LEVEL_NAMES } from '../board/levels.js';
import { PIECES } from '../board/pieces.js';
import { placeName } from '../board/spaces.js';
import { TRACKS } from '../board/tracks.js';

const arrow = <T>(
  name: string,
  { before, after }: { before: T; after: T },
  say: (value: T) => string = String,
): string => (before === after ? `${name} stays ${say(after)}` : `${name} ${say(before)} → ${say(after)}`);
const list =
  <T>(say: (item: T) => string) =>
  (items: readonly T[]): string =>
    items.map(say).join(' + ') || 'none';

function describeChange(change: Change): string {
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
