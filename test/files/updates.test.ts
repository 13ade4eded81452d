import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { replay } from 'fitl-coup';
import { readGame } from 'fitl-coup/files';
import { fitl } from '../helpers/command.js';
import { game, issuesOf, readText, table, update } from '../helpers/games.js';

const hue = { supportOpposition: 'activeSupport', terror: 1, pieces: { usTroops: 2, arvnPolice: 1 } };
const position = table({ cards: { played: 17 }, casualties: { usTroops: 3 }, spaces: { hue } });
const typed = (...boards) =>
  `${stringify(position)}events:\n${boards.map((board) => `  - { type: updateBoard, board: ${board} }\n`).join('')}`;
const tableAfter = (text) => replay(readGame(text).game).position;

test('typed-update.yaml is refused, with an edit that does what was meant', () => {
  const text = readText('fixtures/typed/typed-update.yaml');
  const issues = issuesOf(() => readGame(text));
  expect(issues).toMatchObject([
    {
      line: 13,
      message: expect.stringContaining('Passive Support, 2 US Troops and 3 ARVN Police in Saigon'),
    },
  ]);
  const [edit] = /\{ type: editTable.*/.exec(issues[0].message);
  expect(tableAfter(text.replace(/\{ type: updateBoard.*/, edit)).spaces.saigon).toEqual({
    supportOpposition: 'passiveSupport',
    terror: 1,
    pieces: { usTroops: 2, arvnPolice: 3 },
  });
});

test.each([
  ['{ spaces: { hue: { support: active, terror: 1, pieces: { Police: 2 } } } }', ': 2 US Troops in Hue.'],
  ['{ spaces: { hue: { pieces: {} } } }', ': Active Support and 1 Terror in Hue.'],
  ['{ casualties: { US Bases: 1 } }', ': 3 US Troops in Casualties.'],
  ['{ outOfPlay: { Police: 1 }, spaces: { kontum: {} } }', 'spaces: { kontum: null }'],
  ['{ spaces: { hue: { terror: } } }', 'write {} to empty it'],
  ['{ spaces: { hue: { support: active, terror: 1, pieces: { Police: } } } }', 'write {} to empty it'],
])('%s is refused', (board, words) => expect(() => readGame(typed(board))).toThrow(words));

test.each([
  ['{ spaces: { hue: {} } }', undefined],
  ['{ spaces: { hue: { level: neutral, terror: 2, pieces: none } } }', { terror: 2 }],
  [
    '{ spaces: { hue: { level: none, terror: 0, pieces: { US Troops: 0, Police: 4 } } } }',
    { pieces: { arvnPolice: 4 } },
  ],
  ['{ aid: 3, casualties: {}, spaces: { pleiku: { terror: 1 } } }', hue],
])('%s names all that goes', (board, after) => expect(tableAfter(typed(board)).spaces.hue).toEqual(after));

test('an update is held against the table as the moves before it left it', () => {
  const terror = (space) => `{ spaces: { ${space}: { terror: 2 } } }`;
  expect(tableAfter(typed('{ spaces: { hue: {} } }', terror('hue'))).spaces.hue).toEqual({ terror: 2 });
  expect(() =>
    readGame(typed('{ spaces: { pleiku: { pieces: { Police: 1 } } } }', terror('pleiku'))),
  ).toThrow(/events\.1: .*1 ARVN Police in Pleiku/);
});

test('also after the moves that --auto makes', async () => {
  const input = stringify(game(table({ spaces: { hue } }), update({ spaces: { hue: { terror: 1 } } })));
  expect(await fitl(['run', '-', '--auto', 'us,arvn,nva,vc'], { input })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/:\d+:\d+: events\.0: this updateBoard would erase .*Active Support/),
  });
});

test('in JSON, as programs and saves write it, an update replaces the space', () => {
  const saved = JSON.stringify(game(position, update({ spaces: { hue: { terror: 2 } } })));
  expect(tableAfter(saved).spaces.hue).toEqual({ terror: 2 });
});
