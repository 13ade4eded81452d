import { BORROWED_PHASES } from '../../../board/borrowed-phases.js';
import type { Preset } from '../../../board/rule-sets.js';
import { aFactionActs, factionToAct, gameOf, openTransitions } from '../../../host/step.js';
import type { CoupSnapshot } from '../../../machines/index.js';
import { passAt, type CoupEvent } from '../../../state/events.js';
import { scriptsFor } from '../cases.js';
import { after, endOf, playWhatIsLegal, type Playthrough } from '../playthrough.js';
import { BORROWINGS } from '../scenes/scene.js';
import { THIEU } from '../scenes/table.js';
import { refusalAt, transitionsIn, type Showing } from './showings.js';

/** No case has these, since another engine need not take them. Of each kind, one is legal and one may not be. */
const HOST_MOVES: CoupEvent[] = [
  ...[2, THIEU].map((card): CoupEvent => ({ type: 'revealCard', card })),
  ...[1, 16].flatMap((terror): CoupEvent[] => [
    { type: 'updateBoard', board: { spaces: { hue: { terror }, saigon: { terror } } } },
    { type: 'editTable', table: { spaces: { hue: { terror }, saigon: { terror } } } },
  ]),
];

/** What only a program would send: a move with the wrong fields, and a pass that names another step. */
function slipsAt(snapshot: CoupSnapshot): CoupEvent[] {
  const malformed = openTransitions(snapshot).flatMap(({ eventType: type }) => [{ type }, { type, card: 1 }]);
  const steps = aFactionActs(snapshot) ? (['pacifyUS', 'pacifyARVN'] as const) : [];
  return [...(malformed as CoupEvent[]), ...steps.map((step) => passAt(step, factionToAct(snapshot)))];
}

const withHostMoves = (moments: Playthrough): Playthrough[] =>
  HOST_MOVES.filter((send) => endOf(moments).can(send)).map((send) => [
    ...moments,
    after(endOf(moments), send),
  ]);

/** All that the conformance cases show, with the host's moves and a program's slips tried in each. */
export function* showingsUnder(rules: Preset): Generator<Showing> {
  for (const { moments } of scriptsFor({ rules })) {
    yield* [moments, ...withHostMoves(moments)].flatMap(transitionsIn);
    for (const { snapshot, refuses } of moments)
      yield* [...refuses, ...HOST_MOVES, ...slipsAt(snapshot)].flatMap((move) => refusalAt(snapshot, move));
  }
}

/** A game's table under each card that borrows a phase, with its moves from each one on. */
export function* asBorrowed(snapshot: CoupSnapshot): Generator<Playthrough> {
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
