import { availableParallelism, cpus } from 'node:os';
import { transition } from 'xstate';
import {
  choicesOf,
  coupMachine,
  legalEvents,
  playbook,
  PRESETS,
  previewOf,
  replay,
  resume,
  scenarios,
  stepOf,
  variant,
} from 'fitl-coup';
import { allWays, countPaths, graphOf } from 'fitl-coup/testing';
import graft, { rules as graftRules } from '../examples/graft/graft.js';
import { advice } from './advice.js';
import { emptyRound } from './empty-chart.js';
import { install } from './install.js';
import { kit } from './kit.js';
import { median, peakOf, play, playbookRound, row, sideBySide } from './measure.js';

function round() {
  const support = [0, 5, 6].map(
    (played) => resume({ ...playbook, events: playbook.events.slice(0, played) }).snapshot,
  );
  const jobs = [emptyRound, playbookRound, ...support.map((snapshot) => () => legalEvents(snapshot))];
  const [empty, real, ...legal] = sideBySide(jobs, { calls: 50, rounds: 151 });
  row('Playbook round', real, empty, 'ms', 4);
  row('legalEvents in Support, slowest step', Math.max(...legal), empty, 'ms', 0.25);
}

/** Each screen on the way to a move of the Playbook's Commitment: a pick, and the previews of its moves. */
function choices() {
  const moments = playbook.events.map((_, played) =>
    resume({ ...playbook, events: playbook.events.slice(0, played) }),
  );
  const { snapshot } = moments.find((moment) => stepOf(moment.snapshot) === 'commitment');
  const picksFrom = (picked) => {
    const { pick, places } = choicesOf(snapshot, picked);
    return [picked, ...places.flatMap((place) => picksFrom({ ...picked, [pick]: place }))];
  };
  const screens = picksFrom({}).map(
    (picked) => () => choicesOf(snapshot, picked).moves.map((move) => previewOf(snapshot, move)),
  );
  const [oneRound, ...times] = sideBySide([playbookRound, ...screens], { calls: 3, rounds: 15 });
  const work = `one pick with its previews, slowest of ${screens.length} (${legalEvents(snapshot).length} legal events)`;
  row(work, Math.max(...times), oneRound, 'ms', 3);
}

const SUPPORT = { position: playbook.position, until: 'redeployARVNTroops' };

function walk() {
  const edges = graphOf(SUPPORT).flatMap(({ snapshot, edges }) =>
    edges.map(({ event }) => [snapshot, event]),
  );
  const takeEach = () => edges.forEach(([snapshot, event]) => transition(coupMachine, snapshot, event));
  const jobs = [takeEach, () => countPaths(SUPPORT), () => graphOf(SUPPORT)];
  const [taken, counted, mapped] = sideBySide(jobs, { calls: 1, rounds: 5 });
  row(`Support walk, countPaths (${edges.length} edges)`, counted, taken, 'ms', 2);
  row('Support walk, graphOf', mapped, taken, 'ms', 2);
  for (const name of ['countPaths', 'graphOf'])
    row(`Support walk, ${name}, peak memory of its own process`, peakOf(name, SUPPORT), 500, 'MB', 1);
}

function ways() {
  for (const rules of Object.keys(PRESETS)) {
    const paths = allWays({ rules });
    const [played, found] = sideBySide(
      [() => paths.forEach((path) => play(path)), () => allWays({ rules })],
      {
        calls: 1,
        rounds: 3,
      },
    );
    row(`allWays, ${rules}, against playing its ${paths.length} games`, found, played, 'ms', 4);
    row(`allWays, ${rules}, peak memory of its own process`, peakOf('allWays', { rules }), 300, 'MB', 1);
  }
}

function longGame(length) {
  const turn = (index) => [
    { type: 'revealCard', card: 1 + (index % 124) },
    { type: 'updateBoard', board: { aid: index % 75 } },
    { type: 'updateBoard', board: { spaces: { hue: { terror: index % 3 } } } },
    { type: 'endCard' },
  ];
  return {
    format: 3,
    position: scenarios.full,
    events: Array.from({ length: length / 4 }, (_, index) => turn(index)).flat(),
  };
}

function variants() {
  const add = [
    { state: 'tax', after: 'coupResources', text: 'Patronage is lost.', change: () => ({ patronage: 0 }) },
  ];
  const taxed = variant(coupMachine, { name: 'taxed', add });
  const [empty, real] = sideBySide([emptyRound, () => play(playbook, taxed)], { calls: 50, rounds: 51 });
  row('Playbook round, with an added state', real, empty, 'ms', 4);

  const paths = allWays({ machine: graft, rules: graftRules });
  const jobs = [
    () => paths.forEach((path) => play(path, graft)),
    () => allWays({ machine: graft, rules: graftRules }),
  ];
  const [played, found] = sideBySide(jobs, { calls: 1, rounds: 3 });
  row(`allWays, the guide's variant, against playing its ${paths.length} games`, found, played, 'ms', 4);
}

function heldMegabytes(game) {
  const heap = () => (globalThis.gc(), process.memoryUsage().heapUsed / 2 ** 20);
  const before = heap();
  const copies = [1, 2, 3].map(() => resume(game));
  const held = (heap() - before) / copies.length;
  if (copies[0].refused) throw new Error(copies[0].refused.message);
  return held;
}

function growth() {
  const [short, long] = [longGame(2000), longGame(20_000)];
  // Ten short games last as long as the long one, so a change in the machine's speed falls on both alike.
  const tenShort = () => Array.from({ length: 10 }, () => replay(short).step);
  const [tenShortTime, longTime] = sideBySide([tenShort, () => replay(long)], {
    calls: 1,
    rounds: 3,
  });
  row('20,000 events against 2,000, time', longTime, tenShortTime / 10, 'ms', 12);
  const held = (game) => median([1, 2, 3].map(() => heldMegabytes(game)));
  row('20,000 events against 2,000, memory', held(long), held(short), 'MB', 12);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0].model}`);
const parts = { round, choices, walk, ways, variants, kit, advice, growth, install };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
