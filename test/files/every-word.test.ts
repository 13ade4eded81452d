import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { InputError, playbook, replay } from 'fitl-coup';
import { readGame } from 'fitl-coup/files';
import { runs } from '../helpers/arbitraries.js';
import { edit, game, issuesOf, shaded, table, unshaded, update } from '../helpers/games.js';

// The reader must use or refuse every word of a value.

const { rules, cards, spaces, outOfPlay, ...tracks } = table();
const HEAD = `${stringify(tracks)}cards:\n  coupsLeft: 3\n`;

function gameOrRefusal(text) {
  try {
    return readGame(text).game;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const held = ([card], ...names) => ({
  meaning: card,
  spellings: names.flatMap((name) => [`${card.side} ${name}`, `${name} ${card.side}`]),
});
const item = (meaning, ...spellings) => ({ meaning, spellings });
const FACTIONS = ['us', 'arvn', 'nva', 'vc'].map((id) => item(id, id, id.toUpperCase()));
const LEADERS = [item(125, 'Khanh', '125'), item(126, 'Young Turks'), item(127, 'Ky', 'Ky (127)')];

/** Each field's key, where its value ends up, and what may be typed in it. */
const FIELDS = [
  [
    'capabilities',
    'capabilities',
    [
      held(unshaded(116), 'Cadres', '116'),
      held(unshaded(33), 'MiGs'),
      held(shaded(28), 'Search and Destroy'),
    ],
  ],
  [
    'momentum',
    'momentum',
    [held(unshaded(15), 'Medevac', '15'), held(unshaded(16), 'Komer'), held(shaded(39), 'Oriskany (39)')],
  ],
  ['leaders', 'leaders', LEADERS],
  ['ineligible', 'ineligible', FACTIONS],
  ['  played', 'cards.played', LEADERS],
  ['  upcoming', 'cards.upcoming', [item(12, '12'), item(7, '7', 'ADSID'), item(128, 'Thieu')]],
  ['rules:\n  nonPlayers', 'rules.nonPlayers', FACTIONS],
  ['rules', 'rules', [item('base', 'base'), item('second-edition', '2nd edition')]],
  ['spaces:\n hue:\n  terror', 'spaces.hue.terror', [item(1, '1', 'yes'), item(2, '2')]],
  [
    'spaces:\n hue:\n  level',
    'spaces.hue.supportOpposition',
    [item('activeSupport', 'Active Support'), item('passiveOpposition', 'opposition passive')],
  ],
];
const GAPS = [
  ', ',
  ',',
  '; ',
  ' + ',
  '/',
  ' / ',
  ' & ',
  ' &',
  ', &',
  ', !',
  ' and ',
  ' or ',
  ' ',
  '\n    ',
  ',\n    ',
  ' - ',
  ' | ',
  '. ',
];
const FRAMES = ['$', '$', '[$]', '"$"', '\n    - $', '|\n    $', '#$', '&$', '!$', '>$', '*$'];

const typedList = ([key, path, items]) =>
  fc
    .shuffledSubarray(items, { minLength: 1 })
    .chain((chosen) =>
      fc.record({
        words: fc.tuple(...chosen.map(({ spellings }) => fc.constantFrom(...spellings))),
        gaps: fc.tuple(...chosen.map(() => fc.constantFrom(...GAPS))),
        frame: fc.constantFrom(...FRAMES),
        meanings: fc.constant(chosen.map(({ meaning }) => meaning)),
      }),
    )
    .map(({ words, gaps, frame, meanings }) => {
      const value = words.reduce((text, word, index) => text + gaps[index] + word);
      // A comment ends with its line, and a value on the next one makes it a true comment.
      const framed = frame.replace('$', frame === '#$' ? value.replaceAll('\n', '') : value);
      return { line: `${key}: ${framed}`, path, meanings };
    });

test('however several values are joined, all of them count or the field is refused', () => {
  let read = 0;
  fc.assert(
    fc.property(fc.oneof(...FIELDS.map(typedList)), ({ line, path, meanings }) => {
      const found = gameOrRefusal(`${HEAD}${line}\n`);
      if (!found) return;
      read++;
      expect([path.split('.').reduce((value, key) => value?.[key], found.position)].flat()).toEqual(meanings);
    }),
    runs(3000),
  );
  expect(read).toBeGreaterThan(300);
});

test('a stray word is refused, wherever it stands in any value', () => {
  const words = {
    ...playbook.position,
    rules: { preset: 'first edition', rotation: 'yes', nonPlayers: 'NVA/VC' },
    cards: { played: 'Claymores', upcoming: 'Thieu', coupsLeft: 3 },
    leaders: 'Ky, Young Turks, Minh',
    momentum: 'none',
    capabilities: 'unshaded Cadres, MiGs shaded',
    spaces: { hue: { support: 'active', terror: 'yes', pieces: { Police: 1 } } },
  };
  const changes = [update({ aid: 3, casualties: 'none' }), edit({ momentum: 'unshaded Komer' })];
  const text = stringify(game(words, changes, { type: 'endCard' }));
  expect(replay(readGame(text).game).refused).toBeUndefined();
  const places = [...text.matchAll(/(?<=: .*)\b/g)].map(({ index }) => index);
  fc.assert(
    fc.property(
      fc.constantFrom(...places),
      fc.constantFrom('zebra', 'not', '999', 'shaded zebra', 'unshaded Gulf of Zebras'),
      fc.constantFrom(' ', ', ', '/', ' & '),
      (at, stray, gap) => {
        const found = gameOrRefusal(`${text.slice(0, at)}${gap}${stray}${gap}${text.slice(at)}`);
        expect(!found || replay(found).refused).toBeTruthy();
      },
    ),
    runs(600),
  );
});

test.each(['/', ' & ', ' ', '\n  ', ' and '])('a second card after %j is refused with its cause', (gap) => {
  expect(issuesOf(() => readGame(`${HEAD}capabilities: unshaded Cadres${gap}unshaded MiGs`))).toMatchObject([
    { message: expect.stringContaining('put a comma between two cards') },
  ]);
});

test.each([
  ['  played: !Ky', '!Ky'],
  ['  played: !!Ky', '!!Ky'],
  ['  played: &Ky', '&Ky'],
  ['ineligible: [US, &NVA VC]', '&NVA'],
  ['spaces:\n  hue:\n    terror: >1', '>1'],
])('a word that YAML takes for a sign is named: %j', (line, word) => {
  expect(() => readGame(HEAD + line)).toThrow(`"${word}" is not read`);
});
