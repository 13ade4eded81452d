import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { cardName, CARDS, LEVEL_NAMES, PIECES, playbook, scenarios, SPACES, TRACKS } from 'fitl-coup';
import { cardWarnings, readGame, writeTemplate } from 'fitl-coup/files';
import { issuesOf, pass, readText, shaded, table, unshaded, update, us } from '../helpers/games.js';

const fixture = (name) => readText(`fixtures/typed/${name}`);
const { rules, cards, spaces, outOfPlay, ...tracks } = table();
const typed = (lines, cardLines = '') =>
  `${stringify(tracks)}cards:\n  coupsLeft: 3\n${cardLines}\n${lines}\n`;
const position = (...text) => readGame(typed(...text)).game.position;
const issues = (text) => issuesOf(() => readGame(text)).map(({ path, message }) => `${path}: ${message}`);
const saying = (...words) => words.map((one) => expect.stringMatching(one));

describe('nothing is misread in silence', () => {
  test.each([
    ['bare-key.yaml', [/"US Base" has no value/, /"sabotage" has no value/]],
    ['hash-card.yaml', [/^cards.played: .*# starts a comment/]],
    ['missing-comma.json', [/^cards.upcoming.0: "12 7" is more than one number/]],
    ['two-cards.yaml', [/^capabilities.0: .*more than one side.*comma between two cards/]],
    ['empty-update.yaml', [/^events.0.board.spaces.hue: .*write \{\}/]],
  ])('%s', (name, messages) => expect(issues(fixture(name))).toEqual(saying(...messages)));

  test.each([
    ['', '  played: #127 Ky'],
    ['', '  played: # 127'],
    ['', '  upcoming: #12, #7'],
    ['', '  upcoming: [12, #7]'],
    ['', '  upcoming:\n    - 12\n    - #7'],
    ['leaders: 126, #125', ''],
    ['momentum: unshaded Medevac #15, unshaded Blowtorch Komer #16', ''],
    ['momentum: unshaded Medevac # 15, unshaded Komer # 16', ''],
    ['momentum: unshaded Medevac #15 unshaded Komer #16', ''],
    ['momentum: unshaded Medevac #15, unshaded Blotorch Komer', ''],
    ['momentum:\n  - unshaded Medevac #15 + unshaded Komer', ''],
    ['momentum:\n  #16 Blowtorch Komer unshaded', ''],
    ['momentum: Medevac #15 shaded', ''],
    ['capabilities: shaded #86', ''],
    ['leaders: Young Turks #126 and Khanh #125', ''],
    ['leaders: 126 #125', ''],
    ['leaders: Ky #127, Failed Attempt', ''],
    ['leaders: Ky #127, Kahn #125', ''],
    ['leaders: [Young Turks #126, Khanh #125]', ''],
    ['leaders: [Young Turks #126, Khanh #125\n]', ''],
    ['leaders: [\n  126,\n  #125\n]', ''],
    ['', '  upcoming: Claymores #17; Thieu #128'],
    ['', '  played: Failed Attempt #130'],
    ['', '  played: Thieu #128, upcoming: 17'],
    ['events:\n  - { type: revealCard, card: Thieu #128 }', ''],
    ['momentum: #16 Blowtorch Komer', ''],
    ['momentum: [{ card: #16, side: unshaded }]', ''],
  ])('a card that became a comment: %j %j', (...text) => {
    expect(issues(typed(...text))).toEqual(saying(/# starts a comment/));
  });

  test('other comments after an empty value are only comments', () => {
    expect(position('spaces:\n  hue: #1 on the map', '  played: # 2 cards to go').cards.played).toBe(null);
  });

  test.each(['12 7', '"1,27"', '12-7', '12/7', '1_27', '"#12 #7"', 'card 12 7'])(
    '%s is not card 127',
    (text) => {
      expect(issues(typed('', `  upcoming: [${text}]`))).toEqual(saying(/^cards.upcoming.0: /));
    },
  );

  test.each([
    ['casualties', '{}'],
    ['outOfPlay', '{}'],
    ...['leaders', 'leaderFlipped', 'momentum', 'capabilities', 'ineligible'].map((field) => [field, 'none']),
  ])('an empty %s in an update is to be written %s', (field, empty) => {
    const game = (value) =>
      typed(`events:\n  - type: updateBoard\n    board:\n      aid:\n      ${field}: ${value}`);
    expect(issues(game(''))).toEqual([expect.stringContaining(`write ${empty} to empty it`)]);
    const cleared = field === 'leaderFlipped' ? false : empty === '{}' ? {} : [];
    expect(readGame(game(empty)).game.events).toEqual([update({ [field]: cleared })]);
  });
});

describe('words of the table', () => {
  test('table-words.yaml', () => {
    const { game, warnings } = readGame(fixture('table-words.yaml'));
    expect(warnings).toEqual([]);
    expect(game.position).toMatchObject({
      cards: { played: 75 },
      leaders: [126, 125],
      ineligible: ['us', 'vc'],
      momentum: [],
      capabilities: shaded(101),
      totalEcon: 15,
      trail: 2,
    });
    expect(game.position.spaces).toEqual({
      hue: {
        supportOpposition: 'activeSupport',
        pieces: { arvnPolice: 3, vcUndergroundGuerrillas: 2, vcTunneledBases: 1, arvnUndergroundRangers: 1 },
      },
      'northeast-cambodia': { pieces: { nvaTroops: 2 } },
    });
  });

  test.each([
    ['leaders: Minh', { leaders: [] }],
    ['leader: Dương Văn Minh', { leaders: [] }],
    ['leaders: Ky, Khanh, Minh', { leaders: [127, 125] }],
    ['Leader box: Young Turks (126) + Failed Attempt (129)', { leaders: [126, 129] }],
    ['ineligible: US, NVA and VC', { ineligible: ['us', 'nva', 'vc'] }],
    ['ineligible: [None]\ncasualties: none', { ineligible: [], casualties: {} }],
    [
      'capabilities: shaded Search and Destroy (28), MiGs unshaded',
      { capabilities: [...shaded(28), ...unshaded(33)] },
    ],
    ['rules: edition second', { rules: 'second-edition' }],
    [
      'spaces: { Darlac: { level: Support Passive, terror: none } }',
      { spaces: { pleiku: { supportOpposition: 'passiveSupport' } } },
    ],
  ])('%s', (lines, fields) => {
    expect(position(lines)).toEqual({ ...position(''), ...fields });
  });

  test.each([
    ['leaders: Minh, Ky', /put him last/],
    ['spaces: { hue: { pieces: { Troops: 1 } } }', /could be usTroops, arvnTroops or nvaTroops/],
    ['spaces: { hue: { pieces: { Rangers: 1 } } }', /could be arvnUndergroundRangers or arvnActiveRangers/],
    ['spaces: { hue: { level: Active } }', /could be activeOpposition or activeSupport/],
    ['casualties: { Police: 1 }', /is not a US piece/],
  ])('%s is refused', (lines, message) => expect(issues(typed(lines))).toEqual(saying(message)));
});

describe('every name that the page or the trace prints', () => {
  const eventsOf = (events) => readGame(JSON.stringify({ ...table(), events })).game.events;
  const expectRead = (pairs, eventOf) =>
    expect(eventsOf(pairs.map(([name]) => eventOf(name)))).toEqual(pairs.map(([, id]) => eventOf(id)));
  const onMap = ({ name, ends }) =>
    ends.length
      ? ends.join('–').replace('Ban Me Thuot', 'BMT')
      : name.replace(/-.*|^The /, '').replace('Northeast', 'NE');

  test('spaces', () => {
    expectRead(
      Object.entries(SPACES).flatMap(([id, space]) => [
        [space.name, id],
        [onMap(space), id],
      ]),
      us,
    );
  });

  test('pieces', () => {
    const pairs = Object.entries(PIECES).flatMap(([id, { name }]) => [
      [name, id],
      [name.replace(/s$/, ''), id],
    ]);
    expectRead(pairs, (piece) => update({ spaces: { hue: { pieces: { [piece]: 1 } } } }));
  });

  test('cards', () => {
    const pairs = Object.keys(CARDS)
      .map(Number)
      .flatMap((card) => [[cardName(card), card], ...(card < 129 ? [[CARDS[card].title, card]] : [])]);
    expect(pairs).toHaveLength(258);
    expectRead(pairs, (card) => ({ type: 'revealCard', card }));
  });

  test('cards in play', () => {
    const held = Array.from({ length: 124 }, (_, index) => [
      ...shaded(index + 1),
      ...unshaded(index + 1),
    ]).flat();
    expectRead(
      held.map((one) => [`${one.side} ${cardName(one.card)}`, [one]]),
      (momentum) => update({ momentum }),
    );
  });

  test('levels, tracks and boxes', () => {
    expectRead(
      Object.entries(LEVEL_NAMES).map(([id, name]) => [name, id]),
      (supportOpposition) => update({ spaces: { hue: { supportOpposition } } }),
    );
    expectRead(
      Object.entries(TRACKS).map(([id, { name }]) => [name, id]),
      (track) => update({ [track]: 1 }),
    );
    expectRead(
      [
        ['Out of Play', 'outOfPlay'],
        ['Casualties', 'casualties'],
      ],
      (box) => update({ [box]: {} }),
    );
    expectRead(
      [
        ['Available', 'available'],
        ['Casualties', 'casualties'],
      ],
      (from) => ({ type: 'coupCommitTroops', from }),
    );
  });

  test('the state of the deck', () => {
    const text = `${stringify(tracks)}The leader is flipped: yes\nLeaders: Ky\ncards: { Played: none, Next: Annam, Coup cards left: 2, Rounds in a row: 1 }`;
    expect(readGame(text).game.position).toMatchObject({
      leaderFlipped: true,
      cards: { played: null, upcoming: [76], coupsLeft: 2, consecutiveCoupRounds: 1 },
    });
  });
});

describe("events beside a position's fields", () => {
  const move = '  - { type: coupPass, faction: US }\n';
  const template = writeTemplate(scenarios.short);

  test.each([
    ['under its events', template + move],
    ['under events typed again', `${template}events:\n${move}`],
    ['before the rest', `format: 1\nevents:\n${move}${template}`],
  ])('added to the template %s', (_, text) => {
    expect(readGame(text).game).toEqual({ format: 3, position: scenarios.short, events: [pass('us')] });
  });

  test('keep their place in the file', () => {
    const { game, locate } = readGame(fixture('events-appended.yaml'));
    expect([game.events, locate('events.0')]).toEqual([[pass('us')], { line: 11, column: 5 }]);
  });

  test('a borrowed phase is read', () => {
    expect(readGame(typed('events: [{ type: Borrow Phase, faction: VC }]')).game.events).toEqual([
      { type: 'borrowPhase', faction: 'vc' },
    ]);
  });

  test('a misspelt position is not taken for missing fields', () => {
    expect(issues(JSON.stringify({ format: 1, postion: playbook.position }))).toEqual(
      saying(/position: is required/, /Did you mean position\?/),
    );
  });
});

test.each([
  [{ momentum: [...unshaded(15), ...shaded(39)], capabilities: [...shaded(101), ...unshaded(4)] }, []],
  [{ momentum: shaded(16) }, [/shaded side is neither momentum nor a capability/]],
  [{ momentum: unshaded(7, 7, 7) }, [/^ADSID \(7\) is under momentum twice/]],
  [{ capabilities: [...shaded(33), ...unshaded(33)] }, [/^MiGs \(33\) .* both sides/]],
])('cards in play that are warned of still open: %j', (fields, messages) => {
  const { game, warnings } = readGame(JSON.stringify(table(fields)));
  expect(game.position).toMatchObject(fields);
  expect(warnings).toEqual(saying(...messages));
  expect(cardWarnings(game.position)).toEqual(warnings);
});

test.each([
  ['leaders: Ky #127', [127]],
  ['leaders: Ky #127 Nguyen Cao Ky', [127]],
  ['leaders: Ky #127, since the second Coup', [127]],
  ['leaders: Ky # replaced #126', [127]],
  ['leaders: Ky # 2 Coups so far', [127]],
  ['leaders: Ky #2nd leader', [127]],
  ['leaders: [Ky] #126 comes next', [127]],
  ['leaders: # 2 so far\n  - Ky #1\n  - Khanh #2', [127, 125]],
  ['leaders:\n  - Ky #127\n  # - Khanh', [127]],
  ['leaders: Ky\n#125 is still to come', [127]],
  ['leaders: "Ky #127, Khanh #125"', [127, 125]],
])('a true comment stays a comment: %j', (lines, leaders) =>
  expect(position(lines).leaders).toEqual(leaders),
);

test.each([
  ['spaces: { hue: { support: active } }', { spaces: { hue: { supportOpposition: 'activeSupport' } } }],
  ['spaces: { hue: { Support: Passive } }', { spaces: { hue: { supportOpposition: 'passiveSupport' } } }],
  ['spaces: { hue: { opposition: active } }', { spaces: { hue: { supportOpposition: 'activeOpposition' } } }],
  ['spaces: { hue: { terror: yes }, kontum: { terror: no } }', { spaces: { hue: { terror: 1 } } }],
  ['spaces: { hue: { terror: true } }', { spaces: { hue: { terror: 1 } } }],
  ['ineligible: US/VC', { ineligible: ['us', 'vc'] }],
  ['ineligible: ARVN & NVA', { ineligible: ['arvn', 'nva'] }],
])('%s opens', (lines, fields) => expect(position(lines)).toEqual({ ...position(''), ...fields }));

describe('a slip is named', () => {
  test.each(['', ' # US passes'])('a comma after a pasted event%s', (remark) => {
    const text = typed(`events:\n  - { type: coupPass, faction: us },${remark}\n  - { type: endCard }`);
    expect(issuesOf(() => readGame(text))).toMatchObject([
      { line: 12, column: 36, message: expect.stringContaining('take the comma out') },
    ]);
  });

  test.each([
    ['eligible: [US, VC]', 'ineligible'],
    ['Eligable: US', 'ineligible'],
    ['leader not flipped: true', 'leaderFlipped'],
    ['rules: { players: [US] }', 'nonPlayers'],
    ['rules: { earnings: [VC] }', 'noEarnings'],
  ])('%s is not told to write its opposite', (line, opposite) => {
    expect(issues(typed(line))).toEqual([
      expect.stringMatching(new RegExp(`not a field here. There is ${opposite}, which means the opposite.$`)),
    ]);
  });

  test('a misspelt negation is still given its suggestion', () => {
    expect(issues(typed('inelegible: US'))).toEqual(saying(/Did you mean ineligible\?/));
  });

  test.each([
    ['on the first line', typed('').replace('aid: 15', 'aid:15'), 1],
    ['before a comment', typed('').replace('trail: 2', 'trail:2\n\n# Resources'), 4],
    ['on the last line', typed('leaders:125'), 11],
    [
      'on every line',
      typed('')
        .replaceAll(': ', ':')
        .replace(/cards.*/s, ''),
      1,
    ],
    ['alone in its object', typed('casualties:\n  usTroops:3'), 12],
    ['in braces', typed('casualties: {usTroops:3}'), 11],
  ])('a colon with no space after it, %s', (_, text, line) => {
    expect(issuesOf(() => readGame(text))[0]).toMatchObject({
      line,
      message: expect.stringContaining('a colon needs a space after it'),
    });
  });

  test.each([
    ['aid = 15\ntrail: 2', /parted by a colon/],
    ['note: Bob: turn 3', /second colon.*note: "Bob: turn 3"/],
    ['aid: 15, trail: 2', /give each field its own line/],
    ['aid: 15\n  trail: 2', /indented too far/],
    ['cards:\n  played: 5\n upcoming: 6', /in one column/],
    ['events:\n  - type: endCard\n - type: endCard', /dashes of one list in one column/],
    ['aid 15\ntrail: 2', /colon is missing/],
    ['cards: { played: 5 upcoming: 6 }', /comma is missing/],
    ['note: "turn 3', /quote .* is not closed/],
    ['note: @Bob', /put the value in quotes/],
    ['note: *Bob*', /put the value in quotes/],
    ['note: "C:\\games"', /use single quotes/],
    ['{\\rtf1\\ansi{\\fonttbl\\f0 Helvetica;}\n\\f0 aid: 14\\\n}', /Rich Text.*save it as plain text/],
    ['<!DOCTYPE html>\n<p>aid: 14</p>', /HTML.*save it as plain text/],
    ['{ "aid": 14, "cards": { "played": 12', /not valid JSON: close brace expected/],
  ])('%j', (text, message) => expect(issues(text)).toEqual(saying(message)));
});

describe('YAML that is not strict', () => {
  const closed = 'leaders: [\n  Ky,\n] # top first\nspaces:\n  hue: {\n    terror: 1\n  }\n';

  test('a bracket may close under the name that opened it', () => {
    expect(position(closed)).toMatchObject({ leaders: [127], spaces: { hue: { terror: 1 } } });
  });

  test('and what follows keeps its place', () => {
    expect(issuesOf(() => readGame(typed(`${closed}leaderFlipped: 7`)))).toMatchObject([
      { line: 18, column: 16 },
    ]);
  });

  test('a tab may stand between values', () => {
    expect(position('leaders: [Ky,\tKhanh]')).toMatchObject({ leaders: [127, 125] });
  });

  test('a note may hold any character', () => {
    expect(position('note: pasted \u009d\u0001 text # \u001b')).toEqual(position(''));
  });
});
