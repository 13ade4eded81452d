import { getShortestPaths } from '@xstate/graph';
import { fromTransition, type AnyStateNode, type AnyTransitionDefinition } from 'xstate';
import type { PositionInput } from '../../../board/position.js';
import { ruleSetOf, type Rules } from '../../../board/rule-sets.js';
import { transitionId } from '../../../host/transitions.js';
import type { CoupSnapshot, GameMachine } from '../../../machines/index.js';
import type { CoupEvent } from '../../../state/events.js';
import { addedRowsAt, checkAddedBranches } from '../additions.js';
import { joined, tableFor, type Circumstance } from '../circumstances/circumstance.js';
import { layTable } from '../scenes/table.js';
import { playCard, type PlayedCard } from '../play-card.js';
import { startOn } from '../playthrough.js';
import type { Table } from '../scenes/scene.js';
import { pathAt, type Path } from '../walks/paths.js';
import { movesFor, tablesFor } from './table.js';
import { turnsUnder, type Turn } from './turns.js';

// `@xstate/graph` searches over whole games, and not over the machine's own states. A fork is a transition of a game's
// way at which the chart has other branches. The search starts from one plain game, and takes its forks in order. At
// each it can leave the game alone, or add circumstances that change the answers of the guards there, and play it
// again. If the game then keeps its way up to the fork and takes another branch at it, the search has found a new
// state.

/** A table, and the moves that its circumstances ask for. */
interface Setting {
  circumstances: readonly Circumstance[];
  table: Table;
  wishes: readonly CoupEvent[];
}

/** A game, and how much of its way is settled. */
interface Search extends Setting, PlayedCard {
  /** The index in `way` of the fork to try next, or its length if none is left. */
  fork: number;
}

type Attempt = { type: 'leave' } | { type: 'turn'; index: number };

const keyOf = ({ way, fork }: Search): string => way.slice(0, fork).map(transitionId).join();

/** A game for each way that the rows of `circumstances/rows.ts` can lead this machine through one card. */
export function searchWays(machine: GameMachine, rules: Rules): Path[] {
  const tables = tablesFor(ruleSetOf(rules));
  const [plain = {}] = tables;
  const usualMoves = movesFor(ruleSetOf(rules));
  const inputOf = (table: Table): PositionInput => ({ ...layTable(table), rules });
  const turnsAt = turnsUnder(startOn(inputOf(plain), machine));
  const turnsOf = ({ way, fork }: Search): Turn[] => turnsAt((way[fork] as AnyTransitionDefinition).source);

  /** A later circumstance overrides an earlier one, on the table and in the moves. */
  const withRow = ({ circumstances, table, wishes }: Setting, row: Circumstance): Setting => ({
    circumstances: [...circumstances, row],
    table: row.edit?.(table) ?? joined(tableFor(row, table, rules), table),
    wishes: [...(row.play ?? []), ...wishes],
  });

  function nextFork(way: Search['way'], from: number): number {
    // A way comes back to its first state only to draw the next card, which is no part of it.
    const fork = way.findIndex(
      ({ source }, index) =>
        index >= from && (index === 0 || source !== way[0]?.source) && turnsAt(source).length > 0,
    );
    return fork < 0 ? way.length : fork;
  }

  /** The game in this setting, if it keeps the way of `before` up to its fork and takes another branch there. */
  function turned(
    setting: Setting,
    before: Pick<Search, 'way' | 'fork'>,
    mended: readonly AnyStateNode[] = [],
  ): Search | undefined {
    const { way, fork } = before;
    let leftAt: AnyStateNode | undefined;
    const played = playCard(machine, inputOf(setting.table), setting.wishes, (one, index) => {
      if (index < fork && one !== way[index]) leftAt = one.source;
      return index > fork || (one === way[index]) === index < fork;
    });
    if (played) return { ...setting, ...played, fork: nextFork(played.way, fork + 1) };
    // A variant's condition may read anything, so a later circumstance can upset it. Its own may then set it right again.
    if (!leftAt || mended.includes(leftAt)) return undefined;
    for (const row of addedRowsAt(leftAt)) {
      const found = turned(withRow(setting, row), before, [...mended, leftAt]);
      if (found) return found;
    }
    return undefined;
  }

  function attempt(search: Search, event: Attempt): Search {
    if (event.type === 'leave') return { ...search, fork: nextFork(search.way, search.fork + 1) };
    return turned((turnsOf(search)[event.index] ?? []).reduce(withRow, search), search) ?? search;
  }

  /** The search makes only the moves that it must. This adds the rest, on a table where they run into limits if the way allows. */
  function endWithMoves({ circumstances, way, end }: Search, index: number): CoupSnapshot {
    function endOn(base = plain): CoupSnapshot | undefined {
      const { table, wishes } = circumstances.reduce(withRow, {
        circumstances: [],
        table: base,
        wishes: usualMoves,
      });
      return playCard(machine, inputOf(table), wishes, (one, at) => one === way[at])?.end;
    }
    return endOn(tables[index % tables.length]) ?? endOn(plain) ?? end;
  }

  const isSettled = ({ context: { way, fork } }: { context: Search }): boolean => fork === way.length;
  const first = turned({ circumstances: [], table: plain, wishes: [] }, { way: [], fork: -1 }) as Search;
  const found = getShortestPaths(fromTransition(attempt, first), {
    events: ({ context }): Attempt[] => [
      { type: 'leave' },
      ...turnsOf(context).map((_, index) => ({ type: 'turn' as const, index })),
    ],
    serializeState: ({ context }) => keyOf(context),
    stopWhen: isSettled,
    toState: isSettled,
  }).map(({ state }) => state.context);
  checkAddedBranches(machine, found);
  return found.map(endWithMoves).map(pathAt);
}
