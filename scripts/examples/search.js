import { createActor } from 'xstate';
import { coupMachine } from 'fitl-coup';
import { allWays } from 'fitl-coup/testing';
import { BORROWED_PHASES } from '../../dist/board/borrowed-phases.js';
import { aFactionActs, factionToAct, gameOf, openTransitions } from '../../dist/host/step.js';
import { passAt } from '../../dist/state/events.js';
import { playedCasesFor } from '../../dist/testing/games/cases.js';
import { after, endOf, playedBy, playWhatIsLegal } from '../../dist/testing/games/playthrough.js';
import { BORROWINGS } from '../../dist/testing/games/scenes/scene.js';
import { THIEU } from '../../dist/testing/games/scenes/table.js';
import { refusalAt, transitionsIn } from './showings.js';

/** No case has these, since another engine need not take them. Of each kind, one is legal and one may not be. */
const HOST_MOVES = [
  ...[2, THIEU].map((card) => ({ type: 'revealCard', card })),
  ...[1, 16].flatMap((terror) => [
    { type: 'updateBoard', board: { spaces: { hue: { terror }, saigon: { terror } } } },
    { type: 'editTable', table: { spaces: { hue: { terror }, saigon: { terror } } } },
  ]),
];

/** What only a program would send: a move with the wrong fields, a pass that names another step, and the end of another card. */
function slipsAt(snapshot) {
  const malformed = openTransitions(snapshot).flatMap(({ eventType: type }) => [
    { type },
    { type, card: 1 },
    { type, colour: 1 },
  ]);
  const steps = aFactionActs(snapshot) ? ['pacifyUS', 'pacifyARVN'] : [];
  return [...malformed, ...steps.map((step) => passAt(step, factionToAct(snapshot)))];
}

const withHostMoves = (moments) =>
  HOST_MOVES.filter((send) => endOf(moments).can(send)).map((send) => [
    ...moments,
    after(endOf(moments), send),
  ]);

/** All that the conformance cases show, with the host's moves and a program's slips tried in each. */
export function* showingsUnder(rules) {
  for (const { plain, moments } of playedCasesFor({ rules })) {
    // An earlier card only makes an example longer.
    if (plain && moments.some(({ send }) => send?.type === 'endCard')) continue;
    yield* [moments, ...withHostMoves(moments)].flatMap(transitionsIn);
    for (const { snapshot, refuses } of moments)
      yield* [...refuses, ...HOST_MOVES, ...slipsAt(snapshot)].flatMap((move) => refusalAt(snapshot, move));
  }
}

/** All that the ways show. They have each branch of the chart, even one that no case is written for. */
export const showingsOnTheWays = (rules) =>
  allWays({ rules }).flatMap((way) =>
    transitionsIn(playedBy(createActor(coupMachine, { input: way.position }), way.events)),
  );

/** A game's table under each card that borrows a phase, with its moves from each one on. */
export function* asBorrowed(snapshot) {
  const { position, events } = gameOf(snapshot);
  for (const { card: played } of BORROWED_PHASES)
    for (const borrow of BORROWINGS)
      for (let first = events.length; first >= 0; first--)
        yield playWhatIsLegal(
          {
            format: 3,
            position: { ...position, cards: { ...position.cards, played } },
            events: [borrow, ...events.slice(first)],
          },
          snapshot,
        );
}
