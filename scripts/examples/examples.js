import { markersLeft, piecesIn } from '../../dist/board/counts.js';
import { DEFAULT_PRESET, PRESET_NAMES } from '../../dist/board/rule-sets.js';
import { BORROWED } from '../../dist/host/example-names.js';
import { gameOf } from '../../dist/host/step.js';
import { lengthOf } from '../../dist/trace/log.js';
import { playWhatIsLegal } from '../../dist/testing/games/playthrough.js';
import { shrink } from '../../dist/testing/games/shrink.js';
import { asBorrowed, showingsOnTheWays, showingsUnder } from './search.js';
import { seenAgain } from './showings.js';

/** Nobody would move no pieces, or move them to where they are. Only the guard against that needs such a move. */
function isSenseless({ name, refused: move }) {
  if (!move || name.endsWith('/wellFormed')) return false;
  if (move.type === 'coupDesert') return move.troops + move.police === 0;
  return 'to' in move && (name.endsWith('/goesElsewhere') ? move.to === 'available' : move.from === move.to);
}

/**
 * A move that someone might try comes first, and then one that fails its guard alone. After that come the fewest moves, trace entries,
 * markers and pieces. Pieces come last, since a map with empty Cities would bury the point under Sabotage.
 */
function isBetter(one, than) {
  const [a, b] = [one.snapshot.context, than.snapshot.context];
  const differences = [
    isSenseless(one) - isSenseless(than),
    one.failures - than.failures,
    lengthOf(a.events) - lengthOf(b.events),
    lengthOf(a.log) - lengthOf(b.log),
    markersLeft(b.board) - markersLeft(a.board),
    piecesIn(a.start) - piecesIn(b.start),
  ];
  return (differences.find(Boolean) ?? 0) < 0;
}

function bestUnder(rules) {
  const best = new Map();
  function consider(one) {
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
  for (const one of showingsOnTheWays(rules)) if (!best.has(one.name)) consider(one);
  return [...best.values()];
}

async function smallest(first) {
  let best = first;
  async function test(moments) {
    const seen = seenAgain(first, moments);
    if (!seen || isBetter(best, seen)) return undefined;
    best = seen;
    return seen.snapshot;
  }
  return (await shrink(first.snapshot, test, Infinity)).snapshot;
}

async function exampleOf(first) {
  const { name, refused } = first;
  const snapshot = await smallest(first);
  const { position, events } = gameOf(snapshot);
  function showsUnder(rules) {
    const moments = playWhatIsLegal({ format: 3, position: { ...position, rules }, events }, snapshot);
    return moments.length > events.length && seenAgain(first, moments)?.snapshot === moments.at(-1)?.snapshot;
  }
  return { name, presets: PRESET_NAMES.filter(showsUnder), position, events, refused };
}

/** An example of each transition and each guard on a move, for every rule set under which one is found. */
export async function findExamples() {
  const examples = [];
  for (const rules of new Set([DEFAULT_PRESET, ...PRESET_NAMES]))
    for (const first of bestUnder(rules))
      if (!examples.some(({ name, presets }) => name === first.name && presets.includes(rules)))
        examples.push(await exampleOf(first));
  return examples.sort((one, other) => one.name.localeCompare(other.name, 'en'));
}
