import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parsePosition, playbook, scenarios } from 'fitl-coup';
import { readGame, writeTemplate } from 'fitl-coup/files';
import { issuesOf, readText, table } from '../helpers/games.js';

const { rules, cards, spaces, outOfPlay, ...tracks } = table();
const typed = (lines) => `${stringify(tracks)}cards:\n  coupsLeft: 3\n${lines}\n`;
const inHue = (lines) => `spaces:\n  hue:\n    ${lines}`;
const hidden = (path, words) => ({
  path,
  message: expect.stringContaining(`# starts a comment, so "${words}" is not read`),
});

test('hash-values.yaml has four values that became comments', () => {
  expect(issuesOf(() => readGame(readText('fixtures/typed/hash-values.yaml')))).toMatchObject([
    { line: 3, ...hidden('cards.played', 'Thieu') },
    { line: 5, ...hidden('capabilities', '86 shaded') },
    { line: 15, ...hidden('spaces.saigon.terror', '1') },
    { line: 17, ...hidden('spaces.saigon.pieces.arvnPolice', '2') },
  ]);
});

test.each([
  ['  played: # Thieu', 'cards.played', 'Thieu'],
  ['  played: #Theiu', 'cards.played', 'Theiu'],
  ['  played: #Failed Attempt', 'cards.played', 'Failed Attempt'],
  ['  played:\n    #Thieu', 'cards.played', 'Thieu'],
  ['  upcoming: #Ky, Thieu # the next cards, as far as they are known', 'cards.upcoming', 'Ky, Thieu'],
  ['leaders: Ky, #Khanh', 'leaders', 'Khanh'],
  ['leaders: # [Ky] # Coup cards in the leader box, top first', 'leaders', '[Ky]'],
  ['leaderFlipped: #yes', 'leaderFlipped', 'yes'],
  ['momentum: #Medevac', 'momentum', 'Medevac'],
  ['ineligible: US #VC', 'ineligible', 'VC'],
  ['ineligible: [\n  US, #NVA\n  VC]', 'ineligible', 'NVA'],
  ['rules: # second-edition', 'rules', 'second-edition'],
  ['rules:\n  preset: second-edition\n  rotation: #no', 'rules.rotation', 'no'],
  ['rules:\n  earlyVictory: # none', 'rules.earlyVictory', 'none'],
  ['casualties: # { US Troops: 2 }', 'casualties', '{ US Troops: 2 }'],
  [inHue('terror: #1 marker'), 'spaces.hue.terror', '1'],
  [inHue('terror: # 2 (from the VC)'), 'spaces.hue.terror', '2'],
  [inHue('support: #active'), 'spaces.hue.supportOpposition', 'active'],
  ['events:\n  - type: updateBoard\n    board:\n      aid: #0', 'events.0.board.aid', '0'],
])('%j is refused', (lines, path, words) => {
  expect(issuesOf(() => readGame(typed(lines)))).toMatchObject([hidden(path, words)]);
});

test.each([
  '  played: # not drawn yet',
  '  played: #todo',
  '  played: # none',
  '  played: # Thieu comes next',
  '  played: null # Thieu',
  '  upcoming: [] # Thieu',
  'leaders: # Minh',
  'leaders: [\n  127, # Ky\n  125, # Khanh\n]',
  'leaders:\n  # - Ky',
  'ineligible: US # VC passed',
  'ineligible: [US] #VC',
  'rules: # as we play it',
  inHue('terror: # 0 to 15'),
  inHue('terror: 1 #2'),
  inHue('# terror: 1'),
  inHue('#terror: 1'),
  inHue('pieces: # 3 Police went to Saigon'),
  inHue('pieces:\n      Police: # 2 went to Saigon'),
  'events: # - { type: endCard }',
])('%j has a true comment', (lines) => {
  expect(readGame(typed(lines)).game).toEqual(readGame(typed(lines.replace(/#.*/g, ''))).game);
});

describe("the template's comments stay comments", () => {
  const rich = parsePosition({
    ...playbook.position,
    rules: { nonPlayers: ['vc'], noEarnings: ['vc'] },
    cards: { played: 73, coupsLeft: 3, borrowers: [73] },
  });

  function outcomeOf(lines) {
    try {
      return readGame(lines.join('\n')).game;
    } catch (error) {
      return error.issues.map(({ path, message }) => [path, message]);
    }
  }

  test.each([
    ['the short scenario', scenarios.short],
    ['a solo game', rich],
  ])('in %s, when any one value is taken out, or all are', (_, position) => {
    const lines = writeTemplate(position).split('\n');
    const emptied = (line) => line.replace(/^([^#:]*:)[^#]*/, '$1 ');
    const edits = [
      ...lines.flatMap((line, index) =>
        /^[^#]*\w.* #/.test(line) ? [lines.with(index, emptied(line))] : [],
      ),
      lines.map(emptied),
      lines.filter((line) => !line.startsWith('    ')),
    ];
    for (const edited of edits)
      expect(outcomeOf(edited)).toEqual(outcomeOf(edited.map((line) => line.replace(/#.*/, ''))));
  });
});
