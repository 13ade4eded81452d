import { getShortestPaths } from '@xstate/graph';
import { fromTransition, type AnyStateNode, type AnyTransitionDefinition } from 'xstate';
import { ruleSetOf, type Rules } from '../../../board/rule-sets.js';
import { allTransitions, guardNamesOf, transitionId } from '../../../host/transitions.js';
import type { CoupSnapshot, GameMachine } from '../../../machines/index.js';
import { addedRowsAt, checkAddedBranches } from '../additions.js';
import { joined, tableFor, type Circumstance } from '../circumstances/circumstance.js';
import { rowsFor } from '../circumstances/index.js';
import { layTable } from '../scenes/table.js';
import { playCard, type PlayedCard } from '../play-card.js';
import type { Table } from '../scenes/scene.js';
import { pathAt, type Path } from '../walks/paths.js';
import { movesFor, tablesFor } from './table.js';

// `@xstate/graph` searches over whole games, and not over the machine's own states. A fork is a transition of a game's
// way at which the chart has other branches. The search starts from one plain game, and takes its forks in order. At
// each it can leave the game alone, or add circumstances that change the answers of the guards there, and play it
// again. If the game then keeps its way up to the fork and takes another branch at it, the search has found a new
// state.

/** A game, and how much of its way is settled. */
interface Search extends PlayedCard {
  circumstances: readonly Circumstance[];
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
          ...[...rowsFor(guard), ...addedRowsAt(source)].flatMap((row) =>
            earlier.map((some) => [...some, row]),
          ),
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

/** Plays the card on a table, in these circumstances. */
function play(
  machine: GameMachine,
  base: Table & { rules: Rules },
  circumstances: readonly Circumstance[],
  isWanted: (transition: AnyTransitionDefinition, index: number) => boolean,
): PlayedCard | undefined {
  const { rules } = base;
  // A later circumstance overrides an earlier one, on the table and in the moves.
  const table = circumstances.reduce<Table>(
    (rest, row) => row.edit?.(rest) ?? joined(tableFor(row, rest, rules), rest),
    base,
  );
  const wishes = [
    ...circumstances.toReversed().flatMap(({ play: moves = [] }) => moves),
    ...movesFor(ruleSetOf(rules)),
  ];
  return playCard(machine, { ...layTable(table), rules }, wishes, isWanted);
}

/** A game for each way that the rows of `circumstances/rows.ts` can lead this machine through one card. */
export function searchWays(machine: GameMachine, rules: Rules): Path[] {
  const [plain = { rules }, ...atTheLimits] = tablesFor(ruleSetOf(rules)).map((table) => ({
    ...table,
    rules,
  }));

  /** The game in these circumstances, if it keeps the way of `before` up to its fork and takes another branch there. */
  function turned(
    circumstances: readonly Circumstance[],
    before: Pick<Search, 'way' | 'fork'>,
    mended: readonly AnyStateNode[] = [],
  ): Search | undefined {
    const { way, fork } = before;
    let leftAt: AnyStateNode | undefined;
    const played = play(machine, plain, circumstances, (one, index) => {
      if (index < fork && one !== way[index]) leftAt = one.source;
      return index > fork || (one === way[index]) === index < fork;
    });
    if (played) return { ...played, circumstances, fork: nextFork(played.way, fork + 1) };
    // A variant's condition may read anything, so a later circumstance can upset it. Its own may then set it right again.
    if (!leftAt || mended.includes(leftAt)) return undefined;
    for (const row of addedRowsAt(leftAt)) {
      const found = turned([...circumstances, row], before, [...mended, leftAt]);
      if (found) return found;
    }
    return undefined;
  }

  /** The same way on a table where the moves run into limits, if it stays the same way there. */
  function endAtTheLimits({ circumstances, way, end }: Search, index: number): CoupSnapshot {
    const table = atTheLimits[index % (atTheLimits.length + 1)];
    return (table && play(machine, table, circumstances, (one, at) => one === way[at])?.end) ?? end;
  }

  function attempt(search: Search, event: Attempt): Search {
    const { circumstances, way, fork } = search;
    if (event.type === 'leave') return { ...search, fork: nextFork(way, fork + 1) };
    const more = turnsAt(way[fork] as AnyTransitionDefinition)[event.index] ?? [];
    return turned([...circumstances, ...more], search) ?? search;
  }

  const isSettled = ({ context: { way, fork } }: { context: Search }): boolean => fork === way.length;
  const first = turned([], { way: [], fork: -1 }) as Search;
  const found = getShortestPaths(fromTransition(attempt, first), {
    events: ({ context: { way, fork } }): Attempt[] => [
      { type: 'leave' },
      ...turnsAt(way[fork] as AnyTransitionDefinition).map((_, index) => ({ type: 'turn' as const, index })),
    ],
    serializeState: ({ context }) => keyOf(context),
    stopWhen: isSettled,
    toState: isSettled,
  }).map(({ state }) => state.context);
  checkAddedBranches(machine, found);
  return found.map(endAtTheLimits).map(pathAt);
}
