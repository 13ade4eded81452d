import { EFFECT_CARDS } from './card-effects.js';
import { cardName, CARDS, type CardInPlay } from './cards.js';
import type { BoardUpdate } from './position.js';

const LISTS = ['momentum', 'capabilities'] as const;

/** The field of a position that shows this side of this card, if it lasts. */
function homeOf({ card, side }: CardInPlay): string | undefined {
  if (CARDS[card]?.capability) return 'capabilities';
  if (CARDS[card]?.momentum.includes(side)) return 'momentum';
  return EFFECT_CARDS.find((effect) => effect.card === card && effect.side === side)?.kind;
}

function* warningsOf(position: BoardUpdate, list: (typeof LISTS)[number]): Generator<string> {
  const sides = new Map<number, string>();
  for (const { card, side } of position[list] ?? []) {
    const name = cardName(card);
    const home = homeOf({ card, side });
    const reason = home ? `it is shown by ${home}` : `its ${side} side is neither momentum nor a capability`;
    if (home !== list) yield `${name} has no effect under ${list}: ${reason}.`;
    if (sides.get(card) === side) yield `${name} is under ${list} twice.`;
    else if (sides.has(card)) yield `${name} is under ${list} with both sides, and only one can be in play.`;
    sides.set(card, side);
  }
}

/** Tells of each card that is under the wrong list, there twice, or there with both sides. */
export function cardWarnings(position: BoardUpdate): string[] {
  return [...new Set(LISTS.flatMap((list) => [...warningsOf(position, list)]))];
}
