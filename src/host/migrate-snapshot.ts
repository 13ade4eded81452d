import { dequal } from 'dequal/lite';
import { createActor, type AnyStateMachine, type Snapshot, type StateValue } from 'xstate';
import { toBoard, toPosition } from '../board/board.js';
import { refiled } from '../board/card-lists.js';
import { parseGame, type Game } from '../board/game.js';
import { InputError } from '../board/input-error.js';
import { quoted } from '../board/phrases.js';
import type { BoardUpdate, Position } from '../board/position.js';
import { isRecord } from '../board/values.js';
import { machineName } from '../machines/plumbing/identity.js';
import type { GameMachine } from '../machines/index.js';
import type { CoupContext, MachineName } from '../state/context.js';
import { hasEntry } from '../trace/entries.js';
import { itemsOf } from '../trace/log.js';
import { checkOurs } from './implementations.js';
import { borrowedMachine, coupMachine, roundMachine } from './machines.js';

/** What `migrateSnapshot` needs to know of your machines. */
export interface MigrateOptions {
  /** Your variants, and your machines with house rules. A game that was played on one can be rebuilt only on it. */
  machines?: readonly GameMachine[];
}

/** One of our machines as any version persisted it. Version 0.3 noted no `machine`, and 0.4 no `format`. */
interface Persisted {
  status: string;
  value: StateValue;
  output?: object;
  context: Pick<CoupContext, 'start' | 'events' | 'board' | 'tally' | 'log'> & Partial<CoupContext>;
}

function isGame(snapshot: Record<string, unknown>): snapshot is Record<string, unknown> & Persisted {
  const { context } = snapshot;
  return (
    isRecord(context) &&
    ['start', 'events', 'board', 'tally', 'log', 'resuming'].every((key) => key in context)
  );
}

/** Which machine it is of. Within a game's first Coup card, a snapshot from 0.3 is the same for both. */
function machineIn({ value, output, context }: Persisted): MachineName | null {
  if (context.machine) return context.machine;
  if (output) return 'position' in output ? 'roundMachine' : 'coupMachine';
  const hasDealt =
    value === 'awaitingCard' || hasEntry(context.log, 'cardPlayed') || hasEntry(context.log, 'eventCard');
  return hasDealt ? 'coupMachine' : null;
}

function gameIn({ context }: Persisted): Game {
  const { format = 'machine' in context ? 2 : 1, variant, houseRules, start, events } = context;
  // In format 1 a rule set that names no preset is `base`, and `toPosition` would write today's default into it.
  const position = { ...toPosition(start), rules: start.rules };
  return parseGame({ format, variant: variant ?? undefined, houseRules, position, events: itemsOf(events) });
}

/** What must be the same in a rebuilt snapshot. The rule set and the notes on a card are written otherwise than in 0.3. */
function momentOf({ value, context: { board, tally } }: Persisted): unknown {
  const { cards, ...table }: Position = toPosition(toBoard(toPosition(board)));
  return [value, tally, { ...table, rules: null, cards: { ...cards, borrowers: null, underWay: null } }];
}

/** A card in the wrong one of `momentum` and `capabilities` did nothing in 0.3. It counts now, so the table may differ. */
function hasMisfiledCard({ context: { start, events } }: Persisted): boolean {
  const changes = itemsOf(events).map((event) =>
    'board' in event ? event.board : 'table' in event ? event.table : {},
  );
  return [start, ...(changes as BoardUpdate[])].some(({ momentum, capabilities }) => {
    const lists = { momentum: momentum ?? [], capabilities: capabilities ?? [], leaderFlipped: false };
    return !dequal(refiled(lists), lists);
  });
}

function rebuilt(stored: Persisted, machines: readonly GameMachine[], path: string): Persisted {
  const name = machineIn(stored);
  const input = gameIn(stored);
  const replays = [coupMachine, roundMachine, borrowedMachine, ...machines]
    .filter((machine) => !name || machineName(machine) === name)
    .map((machine) => createActor(machine as AnyStateMachine, { input }))
    .filter((actor) => actor.getSnapshot().status !== 'error')
    .map((actor) => actor.getPersistedSnapshot() as object as Persisted);
  const same = replays.find((replay) => dequal(momentOf(replay), momentOf(stored)));
  const found = same ?? (hasMisfiledCard(stored) ? replays[0] : undefined);
  if (found) return { ...found, context: { ...found.context, machine: name } };
  const message = input.variant
    ? `this game was played on the variant ${quoted(input.variant)}, and no machine given replays it to its stored table: pass that variant in \`machines\``
    : 'this game does not replay to its stored table on any machine given: if it was played with house rules, pass that machine in `machines`';
  throw new InputError([{ path, message }]);
}

function migrated(snapshot: unknown, machines: readonly GameMachine[], path: string[]): unknown {
  if (!isRecord(snapshot)) return snapshot;
  if (isGame(snapshot)) return rebuilt(snapshot, machines, path.join('.'));
  if (!isRecord(snapshot.children)) return snapshot;
  const children = Object.entries(snapshot.children as Record<string, { snapshot: unknown }>).map(
    ([id, child]) => [
      id,
      { ...child, snapshot: migrated(child.snapshot, machines, [...path, 'children', id]) },
    ],
  );
  return { ...snapshot, children: Object.fromEntries(children) as object };
}

/**
 * Takes what `getPersistedSnapshot()` gave in 0.3 or later, for one of our machines or for an actor that holds them at any
 * depth. Gives the same with each of ours rebuilt from its game, for `createActor(machine, { snapshot })`.
 * @throws {InputError} if it is no snapshot, or if a game in it does not replay to the table that was stored.
 */
export function migrateSnapshot(
  persisted: unknown,
  { machines = [] }: MigrateOptions = {},
): Snapshot<unknown> {
  if (!isRecord(persisted) || typeof persisted.status !== 'string') {
    const message =
      'this is not a persisted snapshot: give the object from getPersistedSnapshot(), after JSON.parse if it was stored as text';
    throw new InputError([{ path: '', message }]);
  }
  machines.forEach(checkOurs);
  return migrated(persisted, machines, []) as Snapshot<unknown>;
}
