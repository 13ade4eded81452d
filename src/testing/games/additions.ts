import { dequal } from 'dequal/lite';
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { toBoard, toPosition } from '../../board/board.js';
import { InputError } from '../../board/input-error.js';
import type { Rules } from '../../board/rule-sets.js';
import { TRACKS } from '../../board/tracks.js';
import { isRecord } from '../../board/values.js';
import { CITIES } from '../../board/spaces.js';
import { withPatch } from '../../host/variant/added-state.js';
import { additionsTo, ruleOf, type Addition } from '../../host/variant/index.js';
import { ROUND_PHASES, type RoundPatch } from '../../host/variant/options.js';
import { withDescendants } from '../../host/transitions.js';
import type { Circumstance } from './circumstances/circumstance.js';
import { playCard, type PlayedCard } from './play-card.js';
import { inEach, upTo, type Table, type Topic } from './scenes/scene.js';
import { layTable } from './scenes/table.js';

// The tables that test a variant's added states. All are made from the `example` that the author gave.

/** A table with a patch applied, or undefined if that is impossible. */
function patched(table: Table, patch: RoundPatch): Table | undefined {
  const { board, issues } = withPatch(toBoard(layTable(table)), patch);
  const { rules, cards, spaces, ...fields } = toPosition(board);
  // `layTable` would put its Police back in a City that is not listed.
  return issues.length
    ? undefined
    : { ...fields, cards: table.cards, spaces: { ...inEach(CITIES, {}), ...spaces } };
}

/** The keys that lead to each value of a patch. A list is one value. */
const pathsIn = (patch: unknown): string[][] =>
  isRecord(patch)
    ? Object.entries(patch).flatMap(([key, value]) => pathsIn(value).map((rest) => [key, ...rest]))
    : [[]];

const withValue = (patch: unknown, [key, ...rest]: readonly string[], value: unknown): unknown =>
  key === undefined
    ? value
    : { ...(patch as object), [key]: withValue(Reflect.get(patch as object, key), rest, value) };

/** A patch to a plain table, and the card as it is then played. */
interface Trial extends PlayedCard {
  name: string;
  patch: RoundPatch;
}

/**
 * No change, the example, and the example with one of its values at either end of its range, or on either side of where
 * the state's branch turns. The card is played to find that, as the earlier phases may change the value.
 */
function trialsOf(machine: AnyStateMachine, { state, when }: Addition, rules?: Rules): Trial[] {
  function trial(name: string, patch: RoundPatch): Trial[] {
    const table = patched({}, patch);
    const played = table && playCard(machine, { ...layTable(table), rules });
    return played ? [{ name, patch, ...played }] : [];
  }
  const branchOf = (one?: Trial): unknown => one?.way.find(({ source }) => source.key === state);
  const edges = pathsIn(when?.example ?? {}).flatMap((path) => {
    const moved = (value: unknown): Trial[] =>
      trial(
        `${path.join('.')} is ${String(value ?? 'left out')}`,
        withValue(when?.example, path, value) as RoundPatch,
      );
    const scale = upTo(TRACKS.aid.max).flatMap(moved).filter(branchOf);
    if (scale.length === 0) return moved(null);
    return scale.filter((one, index) =>
      [scale[index - 1], scale[index + 1]].some((next) => branchOf(next) !== branchOf(one)),
    );
  });
  const all = [...trial('a plain table', {}), ...(when ? trial('its example', when.example) : []), ...edges];
  return all.filter(({ patch }, index) => all.findIndex((other) => dequal(other.patch, patch)) === index);
}

const rows = new WeakMap<AnyStateNode, Circumstance[]>();

/** The circumstances that may change the branch taken at an added state. No other state has any. */
export function addedRowsAt(node: AnyStateNode): Circumstance[] {
  const added = additionsTo(node.machine).find(({ state, when }) => when && state === node.key);
  if (added && !rows.has(node)) {
    const patches = trialsOf(node.machine, added).map(({ patch }) => patch);
    rows.set(
      node,
      patches.map((patch) => ({ edit: (table) => patched(table, patch) ?? table })),
    );
  }
  return rows.get(node) ?? [];
}

/**
 * The cases of each added state, under its name. Each plays a whole round.
 * @throws {InputError} as `checkAddedBranches` does.
 */
export function addedTopics(machine: AnyStateMachine, rules: Rules): [string, Topic][] {
  const tried = additionsTo(machine).map((added) => ({ ...added, trials: trialsOf(machine, added, rules) }));
  checkAddedBranches(
    machine,
    tried.flatMap(({ trials }) => trials),
  );
  return tried.map(({ state, rule, trials }) => [
    state,
    {
      rule,
      scenes: trials.map(({ name, patch }) => ({ name, table: patched({}, patch) ?? {}, to: 'gameOver' })),
    },
  ]);
}

/** The numbers that the phases which a machine skips have in the rulebook. */
export function skippedRules({ root }: AnyStateMachine): string[] {
  const keys = withDescendants(root).map(({ key }) => key);
  return ROUND_PHASES.filter((phase) => !keys.includes(phase)).map(ruleOf);
}

const NEVER_RUNS =
  'its when.example no longer holds by the time that the round comes to it. The example is put on the table before the round, so give values that the earlier phases leave holding';
const ALWAYS_RUNS =
  'its when.holds is true on every table that the kit can make from when.example. Put every value that it reads in the example, or leave `when` out';

/** @throws {InputError} unless these cards go through each added state and past it, as the rest would be left untested. */
export function checkAddedBranches(machine: AnyStateMachine, played: readonly PlayedCard[]): void {
  const issues = additionsTo(machine).flatMap(({ state, when }) => {
    const taken = played.flatMap(({ way }) => way.filter(({ source }) => source.key === state));
    const hasRun = taken.map(({ actions }) => actions.length > 0);
    if (!hasRun.includes(true)) return { path: state, message: NEVER_RUNS };
    return when && !hasRun.includes(false) ? { path: state, message: ALWAYS_RUNS } : [];
  });
  if (issues.length) throw new InputError(issues);
}
