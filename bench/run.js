import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { performance } from 'node:perf_hooks';
import { runnerImport } from 'vite';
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
import { allWays, conform, countPaths, coveringPaths, graphOf, withCoupCard } from 'fitl-coup/testing';
import graft, { rules as graftRules } from '../examples/graft/graft.js';
import { advice } from './advice.js';
import { emptyRound } from './empty-chart.js';
import { median, play, playbookRound, row, sideBySide } from './measure.js';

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

/** The most megabytes that a process holds, if it makes this one call of the test kit. */
function peakOf(name, argument) {
  const script = `import { ${name} } from 'fitl-coup/testing';
    ${name}(${JSON.stringify(argument)});
    console.log(process.resourceUsage().maxRSS / 1024);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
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

async function kit() {
  // The oracle is TypeScript, which Node 20 cannot load.
  const { module } = await runnerImport('./test/oracle/engine.ts', { configFile: false });
  const medium = { position: withCoupCard(scenarios.medium), until: 'eventCard' };
  const times = { rounds: [], conform: [], only: [], covering: [] };
  const timed = async (name, job) => {
    const started = performance.now();
    await job();
    times[name].push(performance.now() - started);
  };
  const SECOND = { rules: 'second-edition' };
  await conform(module.oracleEngine, SECOND);
  for (let sample = 0; sample < 5; sample++) {
    await timed('rounds', () => Array.from({ length: 1000 }, playbookRound));
    // `conform` keeps its last lot of cases. This displaces them, so that making them is timed too.
    await conform(module.oracleEngine, { only: [] });
    await timed('conform', () => conform(module.oracleEngine, SECOND));
    await conform(module.oracleEngine, { only: [] });
    await timed('only', () => conform(module.oracleEngine, { ...SECOND, only: /^Agitation/ }));
    await timed('covering', () => coveringPaths(medium));
  }
  const oneRound = median(times.rounds) / 1000;
  row('conform on the oracle, second-edition', median(times.conform), oneRound, 'ms', 6800);
  row('conform on the oracle, only Agitation', median(times.only), oneRound, 'ms', 1700);
  row("coveringPaths through the Medium set-up's round", median(times.covering), oneRound, 'ms', 3000);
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
const parts = { round, choices, walk, ways, variants, kit, advice, growth };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
