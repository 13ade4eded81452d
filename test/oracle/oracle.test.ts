import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { legal, next, observe, start, type Event, type Input, type State } from './index.js';

type Game = { position: Input; events: Event[] };
type Case = { about: string; game: Game; expect: Record<string, unknown> };
type PathCount = { about: string; position: Input; until: string[]; paths: number; outcomes: number };

/** Freezing makes any change to an input or to an earlier state throw. */
function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

const read = <T>(path: string): T => freeze(JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8')));
const at = (root: unknown, path: string) =>
  path.split('.').reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], root) ?? null;

function replay({ position, events }: Game) {
  let state = freeze(start(position));
  for (const [index, { step, ...event }] of events.entries()) {
    if (!legal(state).some((e) => isDeepStrictEqual(e, event)))
      return { ...observe(state), refused: { index } };
    state = freeze(next(state, event));
  }
  return observe(state);
}

const sortKeys = (_key: string, value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

function countPaths({ position, until }: PathCount) {
  let paths = 0;
  const outcomes = new Set<string>();
  const walk = (state: State) => {
    if (until.includes(state.step)) {
      paths++;
      outcomes.add(JSON.stringify(observe(state).position, sortKeys));
    } else {
      for (const event of legal(state)) walk(next(state, event));
    }
  };
  walk(start(position));
  return { paths, outcomes: outcomes.size };
}

const caseFiles = readdirSync(new URL('../cases', import.meta.url)).filter(
  (file) => file.endsWith('.json') && !['path-counts.json', 'outlooks.json', 'aims.json'].includes(file),
);

describe.each(caseFiles)('the oracle on %s', (file) => {
  test.each(read<Case[]>(`../cases/${file}`))('$about', ({ game, expect: expected }) => {
    const report = replay(game);
    expect(Object.fromEntries(Object.keys(expected).map((path) => [path, at(report, path)]))).toEqual(
      expected,
    );
  });
});

describe('the oracle on path-counts.json', { timeout: 60_000 }, () => {
  // Paths are walked one by one, which is too slow for the longer rows.
  const rows = read<PathCount[]>('../cases/path-counts.json').filter((row) => row.paths < 30_000);
  test.each(rows)('$about', (row) => {
    expect(countPaths(row)).toEqual({ paths: row.paths, outcomes: row.outcomes });
  });
});

test("the oracle reaches the Playbook's board", () => {
  const report = replay(read<Game>('../../examples/playbook.json'));
  expect(report).not.toHaveProperty('refused');
  expect(report.position).toStrictEqual(read('../fixtures/playbook-after.json'));
  expect(report.scores).toMatchObject({ us: 48, vc: 29 });
});

test('updateBoard replaces the given fields and only the named spaces', () => {
  const before = freeze(start(read<Input>('../fixtures/playbook-after.json')));
  const spaces = { hue: { terror: 0 }, saigon: { pieces: { usTroops: 1, arvnPolice: 0 } } };
  const after = next(before, { type: 'updateBoard', board: { aid: 3, outOfPlay: { usTroops: 0 }, spaces } });
  const { position } = observe(before);
  expect(observe(after).position).toEqual({
    ...position,
    aid: 3,
    outOfPlay: {},
    spaces: { ...position.spaces, hue: undefined, saigon: { pieces: { usTroops: 1 } } },
  });
});
