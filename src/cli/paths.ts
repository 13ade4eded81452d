import { getHeapStatistics } from 'node:v8';
import { isCoupCard } from '../board/cards.js';
import { describeRules } from '../board/rule-sets.js';
import { counted } from '../board/phrases.js';
import { resume } from '../host/replay.js';
import { positionOf, stepOf } from '../host/step.js';
import type { Step } from '../trace/steps.js';
import type { CoupMachine, CoupSnapshot, GameMachine } from '../machines/index.js';
import { countPaths, type CountOptions, type PathCount } from '../testing/games/walks/count.js';
import { machineFor } from '../testing/games/walks/paths.js';
import { resolveWalk, TooLargeError, type Walk } from '../testing/games/walks/walk.js';
import type { CoupEvent } from '../state/events.js';
import { loadGame, type RuleFlags } from './disk.js';
import { tellRefusal } from './play-file.js';
import { print, printJson, tell, UsageError } from './terminal.js';

export interface PathsFlags extends RuleFlags {
  until: Step[];
  maxStates: number;
  from?: 'start' | 'end';
  json?: boolean;
}

// V8's limit counts the young generation too, and the collector needs room to work.
const HEAP_RESERVE = 48 * 2 ** 20;
const HEAP_SHARE = 0.6;
const CLEAR_LINE = '\r\x1b[K';

const figure = (count: number | bigint): string => count.toLocaleString('en');

const watch: CountOptions['onProgress'] = ({ step, states, transitions }) => {
  const heap = getHeapStatistics();
  if (heap.used_heap_size > HEAP_SHARE * (heap.heap_size_limit - HEAP_RESERVE) + HEAP_RESERVE / 3) {
    throw new TooLargeError(step, `what memory can hold, ${figure(states)} states,`);
  }
  if (process.stderr.isTTY)
    process.stderr.write(
      `${CLEAR_LINE}${step}: ${figure(states)} states, ${figure(transitions)} transitions`,
    );
};

function hasRoundLeft(snapshot: CoupSnapshot): boolean {
  const { played, upcoming } = positionOf(snapshot).cards;
  return snapshot.status === 'active' && [played, ...upcoming].some(isCoupCard);
}

function countOrAdvise(walk: Walk<GameMachine>, maxStates: number): PathCount {
  try {
    return countPaths(walk, { maxStates, onProgress: watch });
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    const advice =
      error.step === stepOf(resolveWalk(walk).start)
        ? `The walk starts there, so no --until stops sooner: add events that play further into the step`
        : `Stop before it with --until ${error.step}`;
    throw new UsageError(`${error.message} Nothing was counted. ${advice}, or change --max-states.`);
  } finally {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}

export async function paths(
  file: string,
  { until, maxStates, from, json, ...flags }: PathsFlags,
): Promise<void> {
  const read = await loadGame(file, flags);
  const { position, events } = read.game;
  const machine = machineFor(read.game) as CoupMachine;
  const end = resume(from === 'start' ? { ...read.game, events: [] } : read.game, { machine });
  if (end.refused) return tellRefusal(end, read);

  const fromEnd = from ? from === 'end' : hasRoundLeft(end.snapshot);
  if (events.length && !from) {
    const played = counted(events.length, 'events');
    tell(
      fromEnd
        ? `Walking on from the file's ${played} (--from end).`
        : `The file's ${played} leave no round to walk, so the walk starts at its position (--from start).`,
    );
  }
  const walk = {
    machine,
    position,
    after: fromEnd ? (events as CoupEvent[]) : [],
    until,
  };
  const count = countOrAdvise(walk, maxStates);

  if (json) return printJson({ ...count, paths: String(count.paths) });
  print(`Rules: ${describeRules(position.rules)}`);
  for (const [name, value] of Object.entries(count) as [string, number | bigint][])
    print(`${name.padEnd(12)}${figure(value)}`);
}
