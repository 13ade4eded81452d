import { StateMachine, type Actor, type AnyActorRef, type AnyStateMachine } from 'xstate';
import { FORMAT } from '../../board/game.js';
import type { CoupContext, MachineName } from '../../state/context.js';
import { cardBoundary, oneCoupCard } from '../card-boundary.js';
import { nameOfChanges } from './changed-copy.js';
import { resumable } from './resume.js';

// Tells the two machines apart, and their copies.

export const machineName = (machine: AnyStateMachine): MachineName =>
  'drawCard' in machine.states ? 'coupMachine' : 'roundMachine';

/** The machine that an actor runs, with its house rules. `@xstate/graph` runs one with no actor of its own. */
export function machineOf(self: AnyActorRef): AnyStateMachine | undefined {
  const { logic } = self as Actor<AnyStateMachine>;
  return logic instanceof StateMachine ? logic : undefined;
}

const variants = new WeakMap<object, string | null>();

/** The name by which a save knows a machine whose chart is not ours. It is null for ours. */
export function variantOf(machine: AnyStateMachine): string | null {
  const { config } = machine;
  const ours = machineName(machine) === 'coupMachine' ? cardBoundary : oneCoupCard;
  if (!variants.has(config)) variants.set(config, nameOfChanges(resumable(ours), config));
  return variants.get(config) ?? null;
}

/** XState calls none of our code as it restores a snapshot, so this is asked at each question and each move. */
export function checkVersion({ format, board }: CoupContext): void {
  // The first snapshots of this format had no figures in their rule set.
  if (format === FORMAT && 'pacificationCost' in board.ruleSet) return;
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
  if (context.variant && context.variant !== variantOf(machine))
    refuse(`the changed chart ${context.variant}`, variantOf(machine) ?? name);
}
