import { arrowsFrom, entered, transitionId } from '../../dist/host/transitions.js';
import { transitionsOf } from '../../dist/testing/games/ways/way.js';

// The ways that the chart draws, whatever its guards say, and those that games take.

const changesState = ({ target }) => target;

export const wayOf = (path) => transitionsOf(path).filter(changesState).map(transitionId);

/** Every series of arrows from a state to one that `isLast`. Each arrow is followed as often as `timesFor` allows. */
function seriesFrom(state, options, way = []) {
  const { isLast, timesFor, folded } = options;
  return arrowsFrom(state)
    .filter(changesState)
    .flatMap((arrow) => {
      const [id, [target]] = [transitionId(arrow), arrow.target];
      if (way.filter((one) => one === id).length >= timesFor(id)) return [];
      if (isLast(id, target)) return [[...way, id]];
      return seriesFrom(target.key === folded ? target : entered(target), options, [...way, id]);
    });
}

const endsCard = (id) => /^(coupCard\.onDone|eventCard\.endCard)/.test(id);

/** From a card in play to its end. A card borrows once, and edits belong to the card boundary. */
export const drawnThroughACard = ({ states }) =>
  seriesFrom(states.drawCard, {
    isLast: endsCard,
    timesFor: (id) => (/editTable|^awaitingCard/.test(id) ? 0 : 1),
  });

/** A game's way, cut into those of its cards. */
export function cardWaysIn(way) {
  const ways = [];
  for (const id of way) {
    if (/^drawCard\.always\.(coupCard|eventCard)/.test(id)) ways.push([]);
    if (ways.length && !ways.at(-1).some(endsCard)) ways.at(-1).push(id);
  }
  return ways;
}

const WAITING = ['awaitingCard', 'eventCard'];

/** From one waiting card to the next, or to the game's end, with each Coup card as one state. That loop is followed 7 times. */
export const drawnBetweenCards = ({ states }) =>
  WAITING.flatMap((key) =>
    seriesFrom(states[key], {
      isLast: (_, target) => [...WAITING, 'gameOver'].includes(target.key),
      timesFor: () => 7,
      folded: 'coupCard',
    }),
  );

/** The same part of a game's way, from the first move that changes state. */
export function betweenCardsIn(way) {
  const rest = way.slice(way.findIndex((id) => /^(awaitingCard|eventCard)\./.test(id)));
  const end = rest.findIndex((id) =>
    /^(drawCard\.always\.(eventCard|noCard)|borrowedPhase\.onDone|coupCard\.onDone\.gameOver)/.test(id),
  );
  const part = rest.slice(0, end + 1);
  const isBorrowed = part[0] === 'eventCard.borrowPhase';
  return part.filter((id) => isBorrowed || /^(awaitingCard|eventCard|drawCard|coupCard)\./.test(id));
}
