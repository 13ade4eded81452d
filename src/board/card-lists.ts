import { EFFECT_CARDS, type EffectCard } from './card-effects.js';
import { cardName, CARDS, type CardInPlay } from './cards.js';
import type { BoardUpdate, Position } from './position.js';

// The lists of cards that stay in play: `momentum` and `capabilities`.

type Home = EffectCard['kind'];
type InPlay = Pick<Position, Home>;

/** The field of a position that shows this side of this card, if it lasts. */
function homeOf({ card, side }: CardInPlay): Home | undefined {
  if (CARDS[card]?.capability) return 'capabilities';
  if (CARDS[card]?.momentum.includes(side)) return 'momentum';
  return EFFECT_CARDS.find((effect) => effect.card === card && effect.side === side)?.kind;
}

const holds = (list: readonly CardInPlay[], { card, side }: CardInPlay): boolean =>
  list.some((held) => held.card === card && held.side === side);

/** Puts each card where it belongs, so that it counts, and lasts as long as its kind does, wherever it was listed. */
export function refiled({ momentum, capabilities, leaderFlipped }: InPlay): InPlay {
  const filed = (home: Home, own: readonly CardInPlay[], other: readonly CardInPlay[]): CardInPlay[] => [
    ...own.filter((held) => (homeOf(held) ?? home) === home),
    ...other.filter((held) => homeOf(held) === home && !holds(own, held)),
  ];
  return {
    momentum: filed('momentum', momentum, capabilities),
    capabilities: filed('capabilities', capabilities, momentum),
    leaderFlipped: leaderFlipped || filed('leaderFlipped', [], momentum.concat(capabilities)).length > 0,
  };
}

function* warningsOf(position: BoardUpdate, list: 'momentum' | 'capabilities'): Generator<string> {
  const sides = new Map<number, string>();
  for (const { card, side } of position[list] ?? []) {
    const name = cardName(card);
    if (!homeOf({ card, side }))
      yield `${name} has no effect under ${list}: its ${side} side is neither momentum nor a capability.`;
    if (sides.get(card) === side) yield `${name} is under ${list} twice.`;
    else if (sides.has(card)) yield `${name} is under ${list} with both sides, and only one can be in play.`;
    sides.set(card, side);
  }
}

/** Tells of each listed card that does not last, is there twice, or is there with both sides. */
export function cardWarnings(position: BoardUpdate): string[] {
  return [...new Set([...warningsOf(position, 'momentum'), ...warningsOf(position, 'capabilities')])];
}
