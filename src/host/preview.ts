import type { AnyEventObject, AnyStateMachine, AnyTransitionDefinition } from 'xstate';
import type { Action } from '../actions/action.js';
import type { Board } from '../board/board.js';
import { phaseBorrowedBy } from '../board/borrowed-phases.js';
import { cardName } from '../board/cards.js';
import type { Change } from '../board/changes.js';
import { controlOf } from '../board/control.js';
import { byFaction, factionName, FACTIONS } from '../board/factions.js';
import { scoresOf, type Scores } from '../board/scores.js';
import { CITIES_AND_PROVINCES } from '../board/spaces.js';
import { copy } from '../board/values.js';
import { signed } from '../board/phrases.js';
import type { GameSnapshot } from '../machines/index.js';
import type { CoupContext } from '../state/context.js';
import type { CoupEvent } from '../state/events.js';
import type { EntryDetails } from '../trace/details.js';
import { describeChanges } from '../trace/figures.js';
import { sayControl, under } from '../trace/headlines.js';
import { itemsOf, lengthOf } from '../trace/log.js';
import { sayBorrowed } from '../trace/moves.js';
import { describeEvent } from './describe-event.js';
import { wordsOf } from './implementations.js';
import { transitionFor, whyNot } from './why-not.js';

/** What a move would do, without the automatic steps that may follow it. */
export interface Preview {
  /** The move, the card that bears on it, its figures, and what it does to Control and the scores. */
  text: string;
  /** The Resources paid. */
  cost: number;
  changes: Change[];
  /** The change to each score, with Control counted afresh even while it is frozen. */
  scores: Scores;
}

/** The context after a transition's own actions. They are pure, so they can be run apart from the machine. */
export function afterActions(
  machine: AnyStateMachine,
  { actions }: AnyTransitionDefinition,
  context: CoupContext,
  event: AnyEventObject,
): CoupContext {
  return actions.reduce((current: CoupContext, action) => {
    const { type, params } = (typeof action === 'string' ? { type: action } : action) as {
      type: string;
      params?: unknown;
    };
    const { run } = wordsOf(machine, 'actions', type) as Partial<Action<unknown, unknown>>;
    return run?.(current, event, params) ?? current;
  }, context);
}

/** `US +4, VC -2`, or nothing if no score changes. */
const describeGains = (gains: Scores): string =>
  FACTIONS.filter((faction) => gains[faction])
    .map((faction) => `${factionName(faction)} ${signed(gains[faction])}`)
    .join(', ');

export function gainsBetween(before: Board, after: Board): Scores {
  const [from, to] = [scoresOf(before), scoresOf(after)];
  return byFaction((faction) => to[faction] - from[faction]);
}

/** The context after a legal move, before the automatic steps that follow it. */
export function afterMove(snapshot: GameSnapshot, event: CoupEvent): CoupContext {
  const transition = transitionFor(snapshot, event) as AnyTransitionDefinition;
  return afterActions(snapshot.machine, transition, snapshot.context, event);
}

/** The Resources paid in these entries. */
export const costOf = (details: readonly EntryDetails[]): number =>
  details.reduce((sum, one) => sum + (one.type === 'pacify' || one.type === 'agitate' ? one.cost : 0), 0);

/** The card that bears on them, if any. */
export const cardOf = (details: readonly EntryDetails[]): number | null =>
  details.flatMap((one) => ('because' in one && one.because) || [])[0] ?? null;

/** The event names neither the phase nor the card's side, and a player must know both. */
function sayBorrowing([first]: readonly EntryDetails[]): string | undefined {
  if (first?.type !== 'phaseBorrowed') return undefined;
  const side = phaseBorrowedBy(first.card)?.side;
  return `Run ${sayBorrowed(first.runs, first.factions)}, for ${side ? `${side} ` : ''}${cardName(first.card)}`;
}

/** What this move would do now, with every cost. Undefined if it would be refused. */
export function previewOf(snapshot: GameSnapshot, event: CoupEvent): Preview | undefined {
  if (whyNot(snapshot, event)) return undefined;
  const { context } = snapshot;
  const { board, log } = afterMove(snapshot, event);
  const entries = itemsOf(log, lengthOf(context.log));
  const details = entries.map((entry) => entry.details);
  const changes = copy(entries.flatMap((entry) => entry.changes));
  const scores = gainsBetween(context.board, board);
  const controls = CITIES_AND_PROVINCES.map(
    (space) => [space, controlOf(context.board.spaces[space]), controlOf(board.spaces[space])] as const,
  );
  const gains = describeGains(scores);
  const sentences = [
    sayBorrowing(details) ?? describeEvent(event) + under(cardOf(details)),
    describeChanges(changes),
    ...controls.map(([space, before, after]) => before !== after && sayControl(space, before, after)),
    gains && `Scores: ${gains}`,
  ];
  return {
    text: sentences
      .filter(Boolean)
      .map((sentence) => `${sentence}.`)
      .join(' '),
    cost: costOf(details),
    changes,
    scores,
  };
}
