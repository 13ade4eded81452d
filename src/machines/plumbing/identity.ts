import { StateMachine, type Actor, type AnyActorRef, type AnyStateMachine } from 'xstate';
import { FORMAT } from '../../board/game.js';
import type { CoupContext, MachineName } from '../../state/context.js';
import { cardBoundary, oneBorrowedPhase, oneCoupCard } from '../card-boundary.js';
import { nameOfChanges } from './changed-copy.js';
import { resumable } from './resume.js';

// Tells the three machines apart, and their copies.

const CHARTS = { coupMachine: cardBoundary, roundMachine: oneCoupCard, borrowedMachine: oneBorrowedPhase };

export const machineName = ({ states }: AnyStateMachine): MachineName =>
  'drawCard' in states ? 'coupMachine' : 'beginCard' in states ? 'borrowedMachine' : 'roundMachine';

/**
 * How many of a game's events a machine plays by itself as it starts. For `borrowedMachine` that is the `borrowPhase`, which
 * makes its save a game that `coupMachine` can play too.
 */
export const openingOn = (machine: AnyStateMachine): number =>
  Number(machineName(machine) === 'borrowedMachine');

/** The machine that an actor runs, with its house rules. `@xstate/graph` runs one with no actor of its own. */
export function machineOf(self: AnyActorRef): AnyStateMachine | undefined {
  const { logic } = self as Actor<AnyStateMachine>;
  return logic instanceof StateMachine ? logic : undefined;
}

// Both are by a machine's config, which `provide` keeps.
const named = new WeakMap<object, string>();
const copies = new WeakMap<object, string | null>();

export const nameVariant = ({ config }: AnyStateMachine, name: string): void => void named.set(config, name);

/** The name by which a save knows a variant, or a copy whose chart has been changed. It is null for our own charts. */
export function variantOf(machine: AnyStateMachine): string | null {
  const { config } = machine;
  if (named.has(config)) return named.get(config) ?? null;
  if (!copies.has(config)) copies.set(config, nameOfChanges(resumable(CHARTS[machineName(machine)]), config));
  return copies.get(config) ?? null;
}

/** XState calls none of our code as it restores a snapshot, so this is asked at each question and each move. */
export function checkVersion({ format }: CoupContext): void {
  if (format === FORMAT) return;
  throw new TypeError(
    'This snapshot was persisted by another version of fitl-coup. Pass it through migrateSnapshot before you restore it.',
  );
}

/** The same, and that the snapshot is of this machine. */
export function checkMachine(context: CoupContext, machine: AnyStateMachine | undefined): void {
  checkVersion(context);
  if (!machine) return;
  const refuse = (own: string, other: string): never => {
    throw new TypeError(
      `This snapshot is of ${own}, and cannot go on in ${other}. Restore it on the machine that made it, or save with gameOf.`,
    );
  };
  const name = machineName(machine);
  if (context.machine && context.machine !== name) refuse(context.machine, name);
  // An earlier version did not note that a game was played on a copy, so only a variant is sure to be another chart.
  if ((context.variant ?? named.has(machine.config)) && context.variant !== variantOf(machine))
    refuse(context.variant ? `the changed chart ${context.variant}` : name, variantOf(machine) ?? name);
}
