import { markersLeft, piecesIn } from '../../../board/counts.js';
import type { Position } from '../../../board/position.js';
import { DEFAULT_PRESET, PRESET_NAMES, type Preset } from '../../../board/rule-sets.js';
import { BORROWED } from '../../../host/example-names.js';
import { gameOf } from '../../../host/step.js';
import type { CoupSnapshot } from '../../../machines/index.js';
import type { CoupEvent } from '../../../state/events.js';
import { lengthOf } from '../../../trace/log.js';
import { playWhatIsLegal, type Playthrough } from '../playthrough.js';
import { shrink } from '../shrink.js';
import { asBorrowed, showingsUnder } from './search.js';
import { seenAgain, type Showing } from './showings.js';

/** A smallest game whose last move takes a transition, or after which a guard refuses a move. */
export interface Example {
  name: string;
  /** The rule sets under which it does so. */
  presets: Preset[];
  position: Position;
  events: CoupEvent[];
  refused?: CoupEvent;
}

/**
 * A move that fails one guard alone shows that guard best. After that come the fewest moves, trace entries,
 * markers and pieces. Pieces come last, since a map with empty Cities would bury the point under Sabotage.
 */
function isBetter(one: Showing, than: Showing): boolean {
  const [a, b] = [one.snapshot.context, than.snapshot.context];
  const differences = [
    one.failures - than.failures,
    lengthOf(a.events) - lengthOf(b.events),
    lengthOf(a.log) - lengthOf(b.log),
    markersLeft(b.board) - markersLeft(a.board),
    piecesIn(a.start) - piecesIn(b.start),
  ];
  return (differences.find(Boolean) ?? 0) < 0;
}

function bestUnder(rules: Preset): Showing[] {
  const best = new Map<string, Showing>();
  function consider(one: Showing | undefined): void {
    const known = one && best.get(one.name);
    if (one && (!known || isBetter(one, known))) best.set(one.name, one);
  }
  for (const one of showingsUnder(rules)) consider(one);
  // The cases try few of a phase's guards where it is borrowed.
  for (const twin of [...best.values()]) {
    const name = `${BORROWED}${twin.name}`;
    if (best.has(name)) continue;
    for (const moments of asBorrowed(twin.snapshot)) consider(seenAgain({ ...twin, name }, moments));
  }
  return [...best.values()];
}

async function smallest(first: Showing): Promise<CoupSnapshot> {
  let best = first;
  async function test(moments: Playthrough): Promise<CoupSnapshot | undefined> {
    const seen = seenAgain(first, moments);
    if (!seen || isBetter(best, seen)) return undefined;
    best = seen;
    return seen.snapshot;
  }
  return (await shrink(first.snapshot, test, Infinity)).snapshot;
}

async function exampleOf(first: Showing): Promise<Example> {
  const { name, refused } = first;
  const snapshot = await smallest(first);
  const { position, events } = gameOf(snapshot);
  function showsUnder(rules: Preset): boolean {
    const moments = playWhatIsLegal({ format: 3, position: { ...position, rules }, events }, snapshot);
    return moments.length > events.length && seenAgain(first, moments)?.snapshot === moments.at(-1)?.snapshot;
  }
  return { name, presets: PRESET_NAMES.filter(showsUnder), position, events, refused };
}

/** An example of each transition and each guard on a move, for every rule set under which one is found. */
export async function findExamples(): Promise<Example[]> {
  const examples: Example[] = [];
  for (const rules of new Set([DEFAULT_PRESET, ...PRESET_NAMES]))
    for (const first of bestUnder(rules))
      if (!examples.some(({ name, presets }) => name === first.name && presets.includes(rules)))
        examples.push(await exampleOf(first));
  return examples.sort((one, other) => one.name.localeCompare(other.name, 'en'));
}
