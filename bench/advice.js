import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resume } from 'fitl-coup';
import { forecast, outlook, suggest } from 'fitl-coup/advice';
import { playbookRound, row, sideBySide } from './measure.js';

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../test/cases/${name}.json`, import.meta.url), 'utf8'));
const CASES = read('outlooks');
const POSITIONS = CASES.map(({ position }) => position);
const MOMENTS = read('aims').flatMap(({ position, events, moments }, index) =>
  moments.map(({ after, step }) => ({
    about: `${step} of round ${index + 1}`,
    snapshot: resume({ ...position, events: events.slice(0, after) }).snapshot,
  })),
);

/** Rounds are timed in a batch, as one alone would run on caches that the other jobs have just emptied. */
const BATCH = 20;

function slowest(work, jobs, target, cases = CASES) {
  const batch = () => Array.from({ length: BATCH }, playbookRound);
  const [rounds, ...times] = sideBySide([batch, ...jobs], { calls: 3, rounds: 9 });
  const most = Math.max(...times);
  row(`${work}, slowest board (${cases[times.indexOf(most)].about})`, most, rounds / BATCH, 'ms', target);
}

function peakMegabytes() {
  const script = `import { resume } from 'fitl-coup';
    import { outlook } from 'fitl-coup/advice';
    for (const position of ${JSON.stringify(POSITIONS)}) outlook(resume(position).snapshot);
    console.log(process.resourceUsage().maxRSS / 1024);`;
  return Number(execFileSync(process.execPath, ['--input-type=module'], { input: script }));
}

export function advice() {
  const snapshots = POSITIONS.map((position) => resume(position).snapshot);
  slowest(
    'outlook',
    snapshots.map((snapshot) => () => outlook(snapshot)),
    1000,
  );
  row('outlook of every board, peak memory of its own process', peakMegabytes(), 200, 'MB', 1);
  slowest(
    'forecast',
    POSITIONS.map((position) => () => forecast(position)),
    20,
  );
  slowest(
    'suggest',
    MOMENTS.map(
      ({ snapshot }) =>
        () =>
          suggest(snapshot),
    ),
    50,
    MOMENTS,
  );
}
