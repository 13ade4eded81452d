import { transitionId } from '../../dist/host/transitions.js';

// The ways that the chart draws, whatever its guards say.

const entered = (state) => (state.type === 'compound' ? entered(state.initial.target[0]) : state);

/** The arrows that change state. A final state's output says which `onDone` follows it, and is no guard. */
function arrowsFrom(state) {
  const source = state.type === 'final' ? state.parent : state;
  const arrows = [...source.transitions.values(), source.always ?? []].flat().filter(({ target }) => target);
  if (state === source || arrows.length === 1) return arrows;
  return arrows.filter(({ guard }) => (guard === 'endedTheGame') === (state.output === 'gameOver'));
}

/** Every series of arrows from a state to one that `isLast`. Each arrow is followed as often as `timesFor` allows. */
function seriesFrom(state, options, way = []) {
  const { isLast, timesFor, folded } = options;
  return arrowsFrom(state).flatMap((arrow) => {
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
    if (/^drawCard\.always\.[12]/.test(id)) ways.push([]);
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
    /^(drawCard\.always\.[24]|borrowedPhase\.onDone|coupCard\.onDone\.1)/.test(id),
  );
  const part = rest.slice(0, end + 1);
  const isBorrowed = part[0] === 'eventCard.borrowPhase';
  return part.filter((id) => isBorrowed || /^(awaitingCard|eventCard|drawCard|coupCard)\./.test(id));
}
