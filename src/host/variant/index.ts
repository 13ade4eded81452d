import { createMachine, type AnyActorRef, type AnyStateMachine } from 'xstate';
import { InputError, type InputIssue } from '../../board/input-error.js';
import { quoted } from '../../board/phrases.js';
import type { GameMachine } from '../../machines/index.js';
import { nameVariant } from '../../machines/plumbing/identity.js';
import { resumable } from '../../machines/plumbing/resume.js';
import { toAction, toGuard } from '../../machines/plumbing/setup.js';
import { metaAt } from '../../machines/plumbing/states.js';
import { checkOurs, withWords } from '../implementations.js';
import { roundMachine, startOf } from '../machines.js';
import { withDescendants } from '../transitions.js';
import { actionOf, faultOfExample, guardOf } from './added-state.js';
import { checkVariantOptions, type AddedState, type RoundPhase, type VariantOptions } from './options.js';
import { changedRound, configOf, guardNameOf, withRound, type Config } from './round.js';

/** A state that a variant has added, with the number of its rule. */
export type Addition = AddedState & { rule: string };

/** By the config of a variant, which `provide` keeps. */
const additions = new WeakMap<object, readonly Addition[]>();

/** The states that have been added to this machine's chart. */
export const additionsTo = ({ config }: AnyStateMachine): readonly Addition[] => additions.get(config) ?? [];

/** The number that a phase has in the rulebook, such as `6.2`. */
export const ruleOf = (phase: RoundPhase): string =>
  withDescendants(roundMachine.root)
    .map(metaAt)
    .find((meta) => meta.phase === phase)?.rule ?? '';

function issuesOf(machine: AnyStateMachine, add: readonly AddedState[]): InputIssue[] {
  const { guards, actions } = machine.implementations;
  // A skipped phase's names stay in use, as steps and trace entries have them.
  const states = [machine, roundMachine].flatMap(({ root }) => withDescendants(root).map(({ key }) => key));
  const used = new Set([...states, ...Object.keys({ ...guards, ...actions })]);
  return add.flatMap((added, index) => {
    const names = [added.state, guardNameOf(added)];
    const taken = names.find((name) => used.has(name) || name in Object.prototype);
    names.forEach((name) => used.add(name));
    const fault = faultOfExample(added);
    return [
      ...(taken
        ? [
            {
              path: `add.${index}.state`,
              message: `the name ${quoted(taken)} is already in use in the chart`,
            },
          ]
        : []),
      ...(fault ? [{ path: `add.${index}.when.example`, message: fault }] : []),
    ];
  });
}

/** An added state is numbered as a rule that is put in after its phase: `6.2a`, then `6.2b`. */
function numbered(earlier: readonly Addition[], added: AddedState): Addition[] {
  const before = earlier.filter(({ after }) => after === added.after).length;
  return [...earlier, { ...added, rule: ruleOf(added.after) + (before + 10).toString(36) }];
}

/**
 * A machine like this one, whose Coup Round has automatic states added, or phases left out. It keeps any house rules.
 * @throws {InputError} on an unknown phase, a name that is in use, or an `example` under which `when` does not hold.
 */
export function variant<Machine extends GameMachine>(machine: Machine, options: VariantOptions): Machine {
  checkOurs(machine);
  checkVariantOptions(options);
  const { name, add = [], skip = [] } = options;
  const issues = issuesOf(machine, add);
  if (issues.length) throw new InputError(issues);

  const all = add.reduce(numbered, [...additionsTo(machine)]);
  const added = all.slice(all.length - add.length);
  const guards: Record<string, unknown> = {};
  const actions: Record<string, unknown> = {};
  for (const one of added) {
    const [guard, action] = [guardOf(one), actionOf(one, { phase: one.after, rule: one.rule })];
    guards[guardNameOf(one)] = withWords(toGuard(guard), { ...guard, isOfVariant: true });
    actions[one.state] = withWords(toAction(action), { ...action, isOfVariant: true });
  }
  const states = added.map((one): [string, Config] => [one.state, configOf(one, one.rule)]);
  const chart = withRound(machine.config as Config, (round) => changedRound(round, skip, states));
  const config = {
    ...resumable(chart),
    context: ({ input, self }: { input: unknown; self: AnyActorRef }) => startOf(input, self, made),
  };
  const plain = createMachine(
    config as object,
    (machine as AnyStateMachine).implementations,
  ) as AnyStateMachine;
  const made = plain.provide({ guards, actions } as object) as Machine;
  nameVariant(made, name);
  additions.set(made.config, all);
  return made;
}
