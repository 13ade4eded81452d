import { performance } from 'node:perf_hooks';
import { scenarios } from 'fitl-coup';
import { conform, coveringPaths, withCoupCard } from 'fitl-coup/testing';
import { playedCasesFor } from '../dist/testing/games/cases.js';
import { buildOracle } from '../test/conformance/circumstances.js';
import { median, peakRunning, playbookRound, row } from './measure.js';

const SECOND = { rules: 'second-edition' };

export async function kit() {
  // The oracle is TypeScript, which Node 20 cannot load.
  const load = await buildOracle((source) => source);
  const oracle = load();
  const medium = { position: withCoupCard(scenarios.medium), until: 'eventCard' };
  const times = {};
  async function timed(name, job) {
    // The kit keeps the plain cases of its latest options. This displaces them, so that making them is timed too.
    await conform(oracle, { only: [] });
    const started = performance.now();
    await job();
    (times[name] ??= []).push(performance.now() - started);
  }
  await conform(oracle, SECOND);
  for (let sample = 0; sample < 5; sample++) {
    await timed('rounds', () => Array.from({ length: 3000 }, playbookRound));
    await timed('conform', () => conform(oracle, SECOND));
    await timed('making', () => Array.from(playedCasesFor(SECOND), ({ name }) => name));
    await timed('first', () => conform({ ...oracle, position: () => ({}) }, { ...SECOND, bail: true }));
    await timed('only', () => conform(oracle, { ...SECOND, only: /^Agitation/ }));
    await timed('covering', () => coveringPaths(medium));
  }
  const oneRound = median(times.rounds) / 3000;
  row('conform on the oracle, second-edition', median(times.conform), oneRound, 'ms', 7600);
  row(
    'conform, to a finding in its first case, against making every case',
    median(times.first),
    median(times.making),
    'ms',
    0.1,
  );
  row('conform on the oracle, only Agitation', median(times.only), oneRound, 'ms', 1700);
  row("coveringPaths through the Medium set-up's round", median(times.covering), oneRound, 'ms', 3000);

  const whole = `import { conform } from 'fitl-coup/testing'; await conform((${load})(), ${JSON.stringify(SECOND)});`;
  row('conform on the oracle, peak memory of its own process', peakRunning(whole), 300, 'MB', 1);
  const command = `import { runCommand } from './dist/cli/program.js'; await runCommand(['cases', '--rules', 'second-edition']);`;
  row('fitl-coup cases into a pipe, peak memory', peakRunning(command), 300, 'MB', 1);
}
