import { spawnSync } from 'node:child_process';
import { performance } from 'node:perf_hooks';
import { createActor } from 'xstate';
import { coupMachine, playbook } from 'fitl-coup';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Median milliseconds a call. The jobs take turns, so that a noisy moment slows them all alike. */
export function sideBySide(jobs, { calls, rounds }) {
  const samples = jobs.map(() => []);
  for (let round = -Math.ceil(rounds / 3); round < rounds; round++) {
    jobs.forEach((job, index) => {
      const started = performance.now();
      for (let call = 0; call < calls; call++) job();
      if (round >= 0) samples[index].push((performance.now() - started) / calls);
    });
  }
  return samples.map(median);
}

export function row(work, measured, yardstick, unit, target) {
  const ratio = measured / yardstick;
  const figures = `${Number(measured.toPrecision(3))} ${unit} against ${Number(yardstick.toPrecision(3))} ${unit}`;
  console.log(
    `${ratio <= target ? 'met   ' : 'MISSED'} ${work}: ${ratio.toFixed(2)}× (target ${target}×), ${figures}`,
  );
}

/** The most megabytes that a process holds as it runs this module. What that prints is thrown away. */
export function peakRunning(code) {
  const script = `process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS / 1024)));
    import { writeSync } from 'node:fs';
    ${code}`;
  const options = { stdio: ['ignore', 'pipe', 'inherit', 'pipe'], maxBuffer: 2 ** 30 };
  return Number(spawnSync(process.execPath, ['--input-type=module', '-e', script], options).output[3]);
}

/** The same, for one call of the test kit. */
export const peakOf = (name, argument) =>
  peakRunning(`import { ${name} } from 'fitl-coup/testing'; ${name}(${JSON.stringify(argument)});`);

export function play({ position, events }, machine = coupMachine) {
  const actor = createActor(machine, { input: position }).start();
  for (const event of events) actor.send(event);
}

/** The yardstick of the larger jobs. */
export const playbookRound = () => play(playbook);
