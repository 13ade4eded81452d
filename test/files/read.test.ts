import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseGame, playbook, replay, scenarios, SPACE_IDS, SPACES } from 'fitl-coup';
import { readGame, writeGame, writeTemplate } from 'fitl-coup/files';
import { issuesOf, game, readJson, readText, table, us } from '../helpers/games.js';

const json = JSON.stringify(playbook, null, 2);
const yaml = stringify(playbook);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const read = (data) => readGame(JSON.stringify(data)).game;
const respell = (change) => json.replace(/"([A-Za-z-]+)"/g, (_, name) => `"${change(name)}"`);
const words = (name) => name.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('-', ' ');

test.each([
  ['YAML', yaml],
  ['YAML in flow style', stringify(playbook, { collectionStyle: 'flow' })],
  [
    'YAML in flow style with a link',
    stringify({ note: 'https://example.org', ...playbook }, { collectionStyle: 'flow' }),
  ],
  ['YAML between document markers', `%YAML 1.1\n---\n${yaml}...\n---\n`],
  ['JSON with comments and trailing commas', `// mine\n${json.replace(/\n( *[}\]])/g, ', /* end */\n$1')}`],
  ['JSON with single quotes', json.replaceAll('"', "'")],
  ['JSON with curly quotes', json.replace(/"(.*?)"/g, '“$1”')],
  ['a byte-order mark', Buffer.from(`\uFEFF${json}`)],
  ['UTF-16', utf16(`\uFEFF${yaml}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${json}`).swap16()],
  ['Windows-1252 with an accent in a comment', Buffer.from(`# Détente\n${yaml}note: Sài Gòn`, 'latin1')],
  ['JSON with a bare word', json.replace('125', 'Khanh').replace('false', 'False')],
  ['JSON with a leading zero', json.replace('"aid": 14', '"aid": 014')],
  ['JSON with a # comment', json.replace('"aid": 14,', '"aid": 14, # "was" 12')],
  ['UTF-8 with one accent', Buffer.from(json.replace('"hue"', '"Hué"'))],
  [
    'UTF-8 with one accent after a long remark',
    Buffer.from(`# ${'x'.repeat(300_000)}\n${yaml.replace('hue:', 'Hué:')}`),
  ],
  ['CRLF', yaml.replaceAll('\n', '\r\n')],
  ['non-breaking spaces', yaml.replaceAll('  ', '\u00A0\u00A0')],
  ['a Markdown fence', `\`\`\`yaml\n${yaml}\`\`\`\n`],
  ['capitals and spaces', respell((name) => words(name).toUpperCase())],
  ['underscores', respell((name) => words(name).toLowerCase().replaceAll(' ', '_'))],
  ['printed names', respell((name) => SPACES[name]?.name ?? name)],
  [
    'Vietnamese',
    respell(
      (name) =>
        ({
          hue: 'Huế',
          'da-nang': 'Đà Nẵng',
          saigon: 'Sài Gòn'.normalize('NFD'),
          'qui-nhon': 'Quy Nhơn',
          kontum: 'Kon Tum',
        })[name] ?? name,
    ),
  ],
  [
    'short and reversed names',
    json.replace('the-parrots-beak', 'Parrot’s Beak').replace('loc-saigon-can-tho', 'LoC Can Tho - Saigon'),
  ],
  ['numbers and flags in quotes', json.replace(/\b(\d+|false)\b/g, '"$1"')],
  ['a card by name', json.replace('125', '"Nguyen Khanh"')],
  [
    'empty values',
    yaml
      .replace('leaders: []', 'leaders:')
      .replace('momentum: []', 'momentum: ""')
      .replace('  spaces:\n', '  spaces:\n    phuoc-long:\n'),
  ],
  ['remarks', json.replace('{', '{ "$schema": "x", "note": [1],').replace('"type"', '"Note": "why", "type"')],
])('the Playbook game as %s', (_, input) => {
  expect(readGame(input)).toMatchObject({ warnings: [] });
  expect(readGame(input).game).toStrictEqual(playbook);
});

test('every space is found by its printed name, and every LoC from its other end', () => {
  const names = SPACE_IDS.map((id) =>
    SPACES[id].ends.length ? SPACES[id].ends.toReversed().join(' / ') : SPACES[id].name,
  );
  expect(
    read(
      game(
        table(),
        names.map((name) => us(name)),
      ),
    ).events,
  ).toEqual(SPACE_IDS.map((id) => us(id)));
});

test.each([
  ['Ky', 127],
  ['Nguyễn Văn Thiệu', 128],
  ['young turks', 126],
  ['Failed Attempt (130)', 130],
  ['Blowtorch Komer', 16],
  ['#33 MiGs', 33],
  ['card 75', 75],
])('%s is card %i', (name, card) => {
  expect(read(table({ cards: { played: name } })).position.cards.played).toBe(card);
});

test('YAML anchors and merges', () => {
  const text = `${stringify({ ...table(), spaces: undefined })}spaces:\n  hue: &held { terror: 1, pieces: { arvnPolice: 1 } }\n  kontum: { <<: *held, terror: 2 }\n`;
  expect(readGame(text).game.position.spaces.kontum).toEqual({ terror: 2, pieces: { arvnPolice: 1 } });
});

describe('issues', () => {
  test('all are listed at once, in order, with file, line and column', () => {
    const text = `cards: { played: Failed Attempt, coupsLeft: 3 }
aid: 99
patronage: 1
totalEcon: 1
trail: 1
arvnResources: 1
nvaResources: 1
vcResources: 1
spaces:
  Huế: { pieces: { usTrops: 1, vcBases: 3 } }
  hue: {}
  Quang: {}
  __proto__: {}
`;
    expect(() => readGame(text, { file: 'my.yaml' })).toThrow(
      [
        'my.yaml:1:18: cards.played: "Failed Attempt" is ambiguous: it could be Failed Attempt (129) or Failed Attempt (130).',
        'my.yaml:2:6: aid: must be a whole number up to 75, not 99',
        'my.yaml:10:10: spaces.hue.pieces: Hue has 3 Bases, and a space holds 2',
        'my.yaml:10:20: spaces.hue.pieces: "usTrops" is not a piece. Did you mean usTroops?',
        'my.yaml:11:3: spaces.hue: is given twice: as "Huế" at line 10, column 3, and as "hue" at line 11, column 3',
        'my.yaml:12:3: spaces: "Quang" is ambiguous: it could be quang-tri, quang-nam, quang-tin or quang-duc.',
        'my.yaml:13:3: spaces: "__proto__" is not a space.',
      ].join('\n'),
    );
  });

  const aliasBomb = Array.from(
    { length: 12 },
    (_, n) => `a${n}: &a${n} [${Array(9).fill(n ? `*a${n - 1}` : 1)}]`,
  ).join('\n');
  const tooMany = game(table(), Array(20_001).fill({ type: 'endCard' }));

  test.each([
    ['the file is empty', '# nothing\n'],
    ['not valid JSON: comma expected', json.replace('"aid": 14,', '"aid": 14')],
    ['not valid JSON', json.slice(0, 500)],
    ['indented with a tab', yaml.replace('    hue:', '\thue:')],
    ['a second YAML document', `${yaml}---\n${yaml}`],
    ['not a text file', Buffer.from([0x50, 0x4b, 3, 4, 0, 0])],
    ['save it as plain text, in UTF-8', utf16(json)],
    ['save it as plain text, in UTF-8', utf16(yaml).swap16()],
    ['limit of 1 MiB for YAML', `${yaml}# ${'é'.repeat(2 ** 19)}`],
    ['not valid JSON', `{ aid: 14,\n// trail: 3,\n}`],
    ['is given twice', json.replace('"aid": 14', '"aid": 14, "aid": 15')],
    ['Did you mean saigon?', json.replace('"from": "saigon"', '"from": "Siagon"')],
    ['The choices are preset, coupPlan', JSON.stringify(table({ rules: { fog: true } }))],
    ['an object of card and side', JSON.stringify(table({ momentum: ['Medevac'] }))],
    ['upgrade fitl-coup', '{ "format": 4, "novelty": true }'],
    ['limit of 8 MiB', ' '.repeat(8 * 2 ** 20 + 1)],
    ['limit of 20,000 events', JSON.stringify(tooMany)],
    ['limit of 20,000 events', `events:\n${'- type: endCard\n'.repeat(20_001)}`],
    ['limit of 20,000 events', `events:\n${'- 1\n'.repeat(20_001)}`],
    ['limit of 32', '['.repeat(100_000)],
    ['limit of 32', '- '.repeat(100_000)],
    ['1 MiB of text that YAML aliases', aliasBomb],
    ['no anchor "loop" is complete', 'a: &loop [*loop]'],
  ])('%s', (message, input) => {
    expect(issuesOf(() => readGame(input))).toMatchObject([
      { message: expect.stringContaining(message), line: expect.any(Number) },
    ]);
  });

  test.each([
    ['a space', 'saigon:', 'Sài Gòn:'],
    ['a space that would still be found', 'the-parrots-beak', 'Parrot\x92s Beak'],
    ['a card', 'played: 125', 'played: Détente'],
    ['a space in an event', 'targetSpace: saigon', 'targetSpace: Sài Gòn'],
    ['a number', 'aid: 14', 'aid: 14\xa0'],
    ['a field in curly quotes', 'aid:', '\x93aid\x94:'],
    ['an indent', '    hue:', '\xa0\xa0\xa0\xa0hue:'],
  ])('%s in Windows-1252 is refused with its line', (_, clean, typed) => {
    const line = yaml.split('\n').findIndex((one) => one.includes(clean)) + 1;
    expect(issuesOf(() => readGame(Buffer.from(yaml.replace(clean, typed), 'latin1')))).toMatchObject([
      { line, message: expect.stringContaining('save it as UTF-8') },
    ]);
  });

  test('no more than 100 are listed', () => {
    const listed = issuesOf(() => read(table({ leaders: Array(500).fill(1) })));
    expect(listed).toHaveLength(101);
    expect(listed.at(-1).message).toContain('limit of 100 issues');
  });

  test('exactly 20,000 events are read', () => {
    expect(read({ ...tooMany, events: tooMany.events.slice(1) }).events).toHaveLength(20_000);
  });

  test('an event like no known one is left for the machine to refuse', () => {
    expect(replay(read(game(table(), us('atlantis')))).refused).toMatchObject({
      index: 0,
      code: 'malformedEvent',
    });
  });
});

test.each(Object.keys(scenarios))('the template of the %s scenario reads back as the scenario', (name) => {
  expect(readGame(writeTemplate(scenarios[name])).game.position).toEqual(scenarios[name]);
});

test('a written game is plain JSON that reads back whole', () => {
  expect(parseGame(JSON.parse(writeGame(playbook)))).toEqual(playbook);
});

test("a written game has what it was played on, and none of the host's own fields", () => {
  const game = { ...playbook, machine: 'roundMachine', variant: 'graft', houseRules: ['hasPolice'] };
  expect(readGame(writeGame({ ...game, id: 7 })).game).toEqual(game);
});

test.each(['2', 'none', 'yes'])('a variant named %s keeps its name', (variant) => {
  expect(readGame(writeGame({ ...playbook, variant })).game.variant).toBe(variant);
});

describe('the rules option', () => {
  const rulesOf = (own, options) =>
    readGame(JSON.stringify(table({ rules: own })), options).game.position.rules;
  const solo = { nonPlayers: ['vc'], rotation: false };

  test.each([
    [undefined, 'base', 'base'],
    ['first-edition', 'base', 'base'],
    [solo, 'second-edition', { preset: 'second-edition', ...solo }],
    [{ preset: 'base', ...solo }, { rotation: true }, { preset: 'base', nonPlayers: ['vc'], rotation: true }],
    ['base', { rotation: true }, { preset: 'base', rotation: true }],
  ])('over %j, %j gives %j', (own, rules, both) => expect(rulesOf(own, { rules })).toEqual(both));

  test.each([{ rules: 'base' }, { set: { rotation: true } }])('%j hides no bad rule set', (options) => {
    expect(issuesOf(() => rulesOf(7, options))).toMatchObject([{ path: 'rules' }]);
  });
});

// Never edit this fixture: it stands for the games that users have stored.
test('a format-1 game opens, for ever', () => {
  const report = replay(readGame(readText('fixtures/format-1.json')).game);
  expect(report).not.toHaveProperty('refused');
  expect(report.position).toEqual(readJson('fixtures/playbook-after.json'));
});
