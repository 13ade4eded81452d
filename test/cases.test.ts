import { describe, expect, test } from 'vitest';
import { parsePosition, playbook, replay, scenarios } from 'fitl-coup';
import { lifecycle, readJson } from './helpers/games.js';

// Each case maps dotted paths in the report to their values, where null means absent. They are
// model-labelled from the rules, apart from recorded-rounds.json: two rounds played on Curt Sellmer's Tru'ng
// solo program, from the public records at github.com/Anytus/Claude-FitL, with that program's figures.
const FILES = [
  'card-boundary',
  'victory',
  'resources',
  'support',
  'redeploy',
  'commitment-reset',
  'cards-and-editions',
  'borrowed-phases',
  'solo-and-detente',
  'recorded-rounds',
];

describe.each(FILES)('%s', (file) => {
  test.each(readJson(`cases/${file}.json`).map((row) => [row.about, row]))('%s', (_, row) => {
    const report = replay(row.game);
    const found = { ...report, lifecycle: lifecycle(report) };
    const valueAt = (path) => path.split('.').reduce((value, key) => value?.[key], found) ?? null;
    expect(Object.fromEntries(Object.keys(row.expect).map((path) => [path, valueAt(path)]))).toEqual(
      row.expect,
    );
  });
});

describe('printed figures', () => {
  test('the Playbook round ends on the Playbook board', () => {
    const report = replay(playbook);
    expect(report.refused).toBeUndefined();
    expect(report.position).toStrictEqual(readJson('fixtures/playbook-after.json'));
    expect(report.scores).toMatchObject({ us: 48, vc: 29 });
  });

  test('the example file is the Playbook round', () => {
    expect(readJson('../examples/playbook.json')).toEqual(playbook);
  });

  test.each([
    ['short', { us: 38, arvn: 41, nva: 10, vc: 23 }],
    ['medium', { us: 37, arvn: 44, nva: 8, vc: 23 }],
    ['full', { us: 38, arvn: 35, nva: 4, vc: 27 }],
  ])('the %s scenario has its printed scores', (name, scores) => {
    expect(parsePosition(scenarios[name])).toEqual(scenarios[name]);
    expect(replay(scenarios[name])).toMatchObject({ step: 'awaitingCard', scores });
  });
});
