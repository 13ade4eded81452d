import { setup, type AnyActorRef, type AnyStateMachine } from 'xstate';
import { toPosition, type Board } from '../board/board.js';
import { isCoupCard } from '../board/cards.js';
import { checkGame, FORMAT, toGame, type Examined, type GameInput, type PlayedOn } from '../board/game.js';
import { InputError } from '../board/input-error.js';
import type { GameResult } from '../board/scores.js';
import { copy, isRecord } from '../board/values.js';
import { listed, quoted } from '../board/phrases.js';
import { cardBoundary, oneBorrowedPhase, oneCoupCard } from '../machines/card-boundary.js';
import type {
  BorrowedInput,
  BorrowedMachine,
  BorrowedOutput,
  CoupMachine,
  GameMachine,
  RoundMachine,
  RoundOutput,
} from '../machines/index.js';
import { failedStart, hasFailed } from '../machines/plumbing/failed-start.js';
import { machineName, machineOf, openingOn, variantOf } from '../machines/plumbing/identity.js';
import { resumable } from '../machines/plumbing/resume.js';
import { IMPLEMENTATIONS, TYPES } from '../machines/plumbing/setup.js';
import { initialContext, type CoupContext } from '../state/context.js';
import type { CoupEvent } from '../state/events.js';
import { hasEntry, traceIn } from '../trace/entries.js';
import { append } from '../trace/log.js';
import { houseRulesOf } from './house-rules.js';
import { playOut, refusalError } from './play-out.js';
import { nodeOf } from './step.js';

// Made once, as XState's pure `transition` and `@xstate/graph` each start a machine with no input, and throw it away.
const NO_INPUT = new InputError([
  { path: '', message: 'the input must be a position or a game, not nothing' },
]);

const NO_INPUT_TO_WALK = new InputError([
  {
    path: '',
    message:
      'the machine has no position to start from: pass the options of traversalOptions({ position }), from fitl-coup/testing. getPathsFromEvents ignores input, and needs their fromState',
  },
]);

/** The input of `borrowedMachine` as a game that opens with `borrowPhase`, which the guards of `coupMachine` judge. */
function borrowedGame(input: unknown, { implementations }: AnyStateMachine): Examined {
  const isAsked = isRecord(input) && 'position' in input && !('format' in input);
  const { faction, ...asked } = isAsked ? input : {};
  const { events, ...game } = checkGame(isAsked ? { format: FORMAT, ...asked } : input);
  const [opening = copy({ type: 'borrowPhase', faction }), ...moves] = events;
  const { played } = game.board.cards;
  const refuse = (path: string, message: string): never => {
    throw new InputError([{ path, message }]);
  };
  if (played === null || isCoupCard(played))
    refuse(
      'position.cards.played',
      `must be an Event card for borrowedMachine to play, not ${quoted(played)}`,
    );
  if (!isRecord(opening) || opening.type !== 'borrowPhase')
    refuse('events.0', 'must be borrowPhase, with which every game of borrowedMachine begins');
  const judge = coupMachine.provide({ guards: implementations.guards });
  const { refused } = playOut(judge, toGame({ board: game.board, events: [opening] }));
  const isOfCard = refused?.code === 'noPhaseToBorrow' || refused?.code === 'alreadyBorrowed';
  if (refused)
    refuse(isOfCard ? 'position.cards.played' : events.length ? 'events.0' : 'faction', refused.message);
  return { ...game, events: [opening, ...moves] };
}

/** A table that the test kit has laid and checked, as a machine's input. Checking it again would slow every case. */
export class CheckedTable implements Examined {
  readonly events = [];
  constructor(readonly board: Board) {}
}

function gameIn(input: unknown, machine: GameMachine): Examined {
  if (input instanceof CheckedTable) return input;
  return machineName(machine) === 'borrowedMachine' ? borrowedGame(input, machine) : checkGame(input);
}

function contextFor(input: unknown, machine: GameMachine): CoupContext {
  const name = machineName(machine);
  const game = gameIn(input, machine);
  const { played } = game.board.cards;
  if (name === 'roundMachine' && !isCoupCard(played)) {
    const message = `must be a Coup card, 125 to 130, for roundMachine to play, not ${quoted(played)}`;
    throw new InputError([{ path: 'cards.played', message }]);
  }
  const opening = copy(game.events.slice(0, openingOn(machine))) as CoupEvent[];
  const blank = initialContext(game.board, name, houseRulesOf(machine), variantOf(machine));
  const context = { ...blank, events: opening.reduce(append, blank.events) };
  if (game.variant && game.variant !== context.variant) {
    const message = `this game was played on a changed chart, ${quoted(game.variant)}, and replays only on that one: give it as \`machine\`, or to fitl-coup run as --machine`;
    throw new InputError([{ path: 'variant', message }]);
  }
  const lacking = game.houseRules?.filter((rule) => !context.houseRules.includes(rule));
  if (lacking?.length) {
    const message = `this game was played with house rules in place of ${listed(lacking)}, and replays only on a machine that replaces the same`;
    throw new InputError([{ path: 'houseRules', message }]);
  }
  if (game.events.length === opening.length && (game.machine ?? name) === name) return context;
  const { snapshot, refused } = playOut(machine, toGame(game));
  if (refused) throw refusalError('events', refused.index, refused);
  const target = ['', ...nodeOf(snapshot).path].join('.');
  return { ...context, resuming: { target, context: snapshot.context } };
}

/** The first context. An actor runs `original`, or what `provide` has made of it, and `@xstate/graph` starts it with no actor. */
export function startOf(input: unknown, self: AnyActorRef, original: GameMachine): CoupContext {
  const running = machineOf(self) as GameMachine | undefined;
  try {
    if (input === undefined) throw running ? NO_INPUT : NO_INPUT_TO_WALK;
    return contextFor(input, running ?? original);
  } catch (error) {
    if (running) throw error;
    return failedStart(error);
  }
}

const tableIn = ({ board, log }: CoupContext): BorrowedOutput => ({
  position: toPosition(board),
  trace: traceIn(log),
});

const outputOf = (context: CoupContext): RoundOutput => ({
  ...tableIn(context),
  roundPlayed: hasEntry(context.log, 'coupHandoff'),
  ...(context.result && { result: copy(context.result) }),
});

// Far more than any run of automatic steps, so that a provided guard that loops does not hang.
const options = { maxIterations: 1000 };

/** A whole game: card after card, each Coup card with its round. Its input is a position or a game, and its output the result. */
export const coupMachine: CoupMachine = setup({
  ...IMPLEMENTATIONS,
  types: { ...TYPES, output: {} as GameResult },
}).createMachine({
  ...resumable(cardBoundary),
  id: 'cardBoundary',
  context: ({ input, self }) => startOf(input, self, coupMachine),
  output: ({ context }) => copy(context.result as GameResult),
  options,
});

/** One Coup card, for a host that owns the deck. Its input is a position or a game with that card in `played`. It never draws. */
export const roundMachine: RoundMachine = setup({
  ...IMPLEMENTATIONS,
  types: { ...TYPES, output: {} as RoundOutput },
}).createMachine({
  ...resumable(oneCoupCard),
  id: 'oneCoupCard',
  context: ({ input, self }) => startOf(input, self, roundMachine),
  output: ({ context }) => (hasFailed(context) ? (context as object as RoundOutput) : outputOf(context)),
  options,
});

/** The phase that one Event card borrows, for a host that owns the deck. Its input is `{ position, faction? }`, or a game that it saved. */
export const borrowedMachine: BorrowedMachine = setup({
  ...IMPLEMENTATIONS,
  types: { ...TYPES, input: {} as BorrowedInput | GameInput, output: {} as BorrowedOutput },
}).createMachine({
  ...resumable(oneBorrowedPhase),
  id: 'oneBorrowedPhase',
  context: ({ input, self }) => startOf(input, self, borrowedMachine),
  output: ({ context }) => (hasFailed(context) ? (context as object as BorrowedOutput) : tableIn(context)),
  options,
});

/** The machine that a game names. */
export const machineNamedBy = ({ machine }: PlayedOn): GameMachine =>
  machine ? { roundMachine, borrowedMachine }[machine] : coupMachine;
