import { getShortestPaths } from '@xstate/graph';
import { fromTransition, type AnyTransitionDefinition } from 'xstate';
import { ruleSetOf, type Rules } from '../../../board/rule-sets.js';
import { gameOf } from '../../../host/step.js';
import { allTransitions, guardNamesOf, transitionId } from '../../../host/transitions.js';
import type { GameMachine } from '../../../machines/index.js';
import { joined, tableFor, type Circumstance } from '../circumstances/circumstance.js';
import { rowsFor } from '../circumstances/index.js';
import { nextMove } from '../next-move.js';
import { layTable } from '../scenes/table.js';
import type { Path } from '../walks/paths.js';
import { watch } from '../watch.js';
import { movesFor, tablesFor } from './table.js';

// `@xstate/graph` searches over whole games, and not over the machine's own states. A fork is a transition of a game's
// way at which the chart has other branches. The search starts from one plain game, and takes its forks in order. At
// each it can leave the game alone, or add circumstances that change the answers of the guards there, and play it
// again. If the game then keeps its way up to the fork and takes another branch at it, the search has found a new
// state.

/** A game, and how much of its way is settled. */
interface Search {
  circumstances: readonly Circumstance[];
  game: Path;
  /** The game's transitions that change state. */
  way: readonly AnyTransitionDefinition[];
  /** The index in `way` of the fork to try next, or its length if none is left. */
  fork: number;
}

type Attempt = { type: 'leave' } | { type: 'turn'; index: number };

const turns = new WeakMap<object, Circumstance[][]>();

/**
 * The sets of circumstances to try at a fork: for each of its branches, those that change some or all of that branch's
 * guards.
 */
function turnsAt({ source }: AnyTransitionDefinition): Circumstance[][] {
  if (!turns.has(source)) {
    const choices = allTransitions(source).flatMap((branch) =>
      guardNamesOf(branch).reduce<Circumstance[][]>(
        (earlier, guard) => [
          ...earlier,
          ...rowsFor(guard).flatMap((row) => earlier.map((some) => [...some, row])),
        ],
        [[]],
      ),
    );
    const isFirst = (choice: Circumstance[], index: number): boolean =>
      choices.findIndex(
        (other) => other.length === choice.length && other.every((row) => choice.includes(row)),
      ) === index;
    // The first game to reach a state is the one that goes on, so the smallest changes come first.
    turns.set(
      source,
      choices
        .filter((choice, index) => choice.length && isFirst(choice, index))
        .sort((a, b) => a.length - b.length),
    );
  }
  return turns.get(source) as Circumstance[][];
}

function nextFork(way: Search['way'], from: number): number {
  const fork = way.findIndex((transition, index) => index >= from && turnsAt(transition).length > 0);
  return fork < 0 ? way.length : fork;
}

const keyOf = ({ way, fork }: Search): string => way.slice(0, fork).map(transitionId).join();

/** A game for each way that the rows of `circumstances/rows.ts` can lead this machine through one card. */
export function searchWays(machine: GameMachine, rules: Rules): Path[] {
  const [tables, usualMoves] = [tablesFor(ruleSetOf(rules)), movesFor(ruleSetOf(rules))];
  /**
   * Plays the card in these circumstances. It gives up as soon as the way leaves that of `before` too early, or stays
   * on it at the fork.
   */
  function play(circumstances: readonly Circumstance[], before?: Search): Search | undefined {
    const { way: earlier = [], fork = -1 } = before ?? {};
    const base = tables[(before ? keyOf(before).length : 0) % tables.length] ?? {};
    // A later circumstance overrides an earlier one, on the table and in the moves.
    const table = circumstances.reduce((rest, row) => joined(tableFor(row, rest, rules), rest), base);
    const wishes = [...circumstances.toReversed().flatMap(({ play: moves = [] }) => moves), ...usualMoves];
    const { actor, taken } = watch(machine, { input: { ...layTable(table), rules } });
    if (actor.getSnapshot().status === 'error') return undefined;
    for (let now = actor.start().getSnapshot(); ; now = actor.getSnapshot()) {
      const way = taken.filter(({ target }) => target);
      if (way.some((one, index) => index <= fork && (one === earlier[index]) === (index === fork)))
        return undefined;
      const move = now.context.board.cards.played !== null && nextMove(now, wishes);
      if (!move) return { circumstances, game: gameOf(now), way, fork: nextFork(way, fork + 1) };
      actor.send(move);
    }
  }

  function attempt(search: Search, event: Attempt): Search {
    const { circumstances, way, fork } = search;
    if (event.type === 'leave') return { ...search, fork: nextFork(way, fork + 1) };
    const more = turnsAt(way[fork] as AnyTransitionDefinition)[event.index] ?? [];
    return play([...circumstances, ...more], search) ?? search;
  }

  const isSettled = ({ context: { way, fork } }: { context: Search }): boolean => fork === way.length;
  return getShortestPaths(fromTransition(attempt, play([]) as Search), {
    events: ({ context: { way, fork } }): Attempt[] => [
      { type: 'leave' },
      ...turnsAt(way[fork] as AnyTransitionDefinition).map((_, index) => ({ type: 'turn' as const, index })),
    ],
    serializeState: ({ context }) => keyOf(context),
    stopWhen: isSettled,
    toState: isSettled,
  }).map(({ state }) => state.context.game);
}
