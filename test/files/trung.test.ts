import { describe, expect, test } from 'vitest';
import { playbook, replay } from 'fitl-coup';
import { readGame } from 'fitl-coup/files';
import { issuesOf, pass, readJson, readText, shaded, unshaded } from '../helpers/games.js';

// The example is the Playbook position put into the program's format, not a file that the program wrote.
const example = readJson('fixtures/trung-save-example');
const read = (state = {}, top = {}) =>
  readGame(
    JSON.stringify({ ...example, 'game-state': { ...example['game-state'], ...state }, ...top }, null, 1),
  );

test('the example is the Playbook position, under the second edition', () => {
  const { game, warnings } = read();
  const rules = { preset: 'second-edition', earlyVictory: ['us', 'arvn', 'nva', 'vc'] };
  expect([game.position, warnings]).toEqual([
    { ...playbook.position, rules, cards: { ...playbook.position.cards, upcoming: [75] } },
    [],
  ]);
  expect(replay(game).step).toBe('pacifyUS');
});

test('cards, leaders, eligibility and Sabotage carry over', () => {
  const { position } = read({
    currentCard: 0,
    onDeckCard: 0,
    prevCardWasCoup: true,
    coupCardsPlayed: 2,
    rvnLeaders: ['Nguyen Cao Ky', 'Failed Coup (#130)', 'Duong Van Minh'],
    rvnLeaderFlipped: true,
    momentum: ['#16 Blowtorch Komer', '#15 Medevac (unshaded)', '#39 Oriskany', '#15 Medevac (shaded)'],
    capabilities: [{ name: '#33 MiGs', shaded: false, faction: 'NVA' }],
    sequence: { eligibleThisTurn: ['US', 'VC'] },
    spaces: [
      { name: 'LOC Saigon -- An Loc -- Ban Me Thuot', support: 'Neutral', terror: 1, pieces: [] },
      { name: 'Quang Tin Quang Ngai', support: 'Neutral', terror: 2, pieces: ['NVA Tunneled Base'] },
    ],
  }).game;
  expect(position).toMatchObject({
    cards: { played: null, upcoming: [], coupsLeft: 4, consecutiveCoupRounds: 1 },
    leaders: [127, 130],
    leaderFlipped: true,
    momentum: [...unshaded(16, 15), ...shaded(39, 15)],
    capabilities: unshaded(33),
    ineligible: ['arvn', 'nva'],
    spaces: {
      'loc-saigon-an-loc-ban-me-thuot': { sabotage: true },
      'quang-tin': { terror: 2, pieces: { nvaTunneledBases: 1 } },
    },
  });
});

test.each([
  [['US'], ['arvn', 'nva', 'vc'], ['nva', 'vc'], false],
  [['VC'], ['us', 'arvn', 'nva'], ['nva'], true],
  [['US', 'NVA', 'VC'], ['arvn'], [], false],
])('with %s human, the rest are bots', (humanFactions, bots, noEarnings, warnsOfDie) => {
  const { game, warnings } = read({ humanFactions, humanWinInVictoryPhase: false });
  expect(game.position.rules).toEqual({
    preset: 'second-edition',
    earlyVictory: bots,
    nonPlayers: bots,
    noEarnings,
  });
  expect(warnings.join().includes('a die limits their Pacification')).toBe(warnsOfDie);
  expect(warnings.join()).not.toContain('vcResources');
});

test('a missing field is named', () => {
  expect(() => read({ usAid: undefined })).toThrow("game-state.usAid: this Tru'ng save lacks this field");
});

describe('where that program differs, the import says so', () => {
  const komer = { momentum: ['#16 Blowtorch Komer'] };
  const ky = { currentCard: 129, coupCardsPlayed: 1, rvnLeaders: ['Nguyen Cao Ky', 'Duong Van Minh'] };

  test.each([
    [{ humanFactions: ['US', 'ARVN', 'NVA'] }, /rolls a new Agitate Total/, true],
    [{ humanFactions: ['US', 'ARVN', 'VC'] }, /Agitate Total/, false],
    [{ ...ky, ...komer }, /Ky leads, Tru'ng charges 4.*Komer makes it 1/, true],
    [{ ...ky, ...komer, rvnLeaderFlipped: true }, /charges 4/, false],
    [ky, /charges 4/, false],
    [komer, /charges 4/, false],
  ])('%j: %s is %s', (state, words, isSaid) => expect(words.test(read(state).warnings.join())).toBe(isSaid));
});

test('a VC bot agitates from its Agitate Total alone', () => {
  const { position } = read({ humanFactions: ['US', 'ARVN', 'NVA'], vcResources: 1 }).game;
  const [first, second] = playbook.events.filter(({ type }) => type === 'coupAgitateVC');
  const report = replay({ ...position, events: [pass('us'), pass('arvn'), first, second] });
  expect(report).toMatchObject({ position: { vcResources: 0 }, refused: { index: 3 } });
});

test('a faction that has acted or passed is still Eligible', () => {
  const sequence = {
    eligibleThisTurn: ['VC'],
    actors: [{ faction: 'US', action: 'Event' }],
    passed: ['NVA'],
  };
  expect(read({ sequence }).game.position.ineligible).toEqual(['arvn']);
});

test('ongoing events lose nothing, so they get no warning', () => {
  expect(read({ ongoingEvents: ['#101 Booby Traps'] }).warnings).toEqual([]);
});

test('a log names the save to open', () => {
  const log = JSON.stringify({ 'file-version': 1, 'software-version': '1.52', log: [] });
  expect(() => readGame(log, { file: 'games/mine/log-042' })).toThrow('open save-042 beside it');
});

test('an issue points into the save', () => {
  const text = readText('fixtures/trung-save-example').replace('"usAid": 14', '"usAid": 99');
  const [{ line }] = issuesOf(() => readGame(text));
  expect(text.split('\n')[line - 1]).toContain('usAid');
});

test.each([
  [{ gameOver: true }, {}, 'game is over'],
  [{}, { 'file-version': 2 }, 'is 2, and only version 1'],
  [{ usAid: undefined }, {}, 'lacks this field'],
  [{ sequence: {} }, {}, 'lacks this field'],
  [{ spaces: [{ name: 'Hue', support: 'Neutral', pieces: [] }] }, {}, 'lacks this field'],
  [{}, { 'file-version': undefined }, 'lacks this field'],
  [{ currentCard: 'x' }, {}, 'has number here, not "x"'],
  [{ rvnLeaders: ['Nguyen Khanh', 'Duong Van Minh'] }, {}, 'open the save before it'],
  [{ currentCard: 129, rvnLeaders: ['Failed Coup (#129)', 'Duong Van Minh'] }, {}, 'open the save before it'],
  [{ casualties: ['US Tank'] }, {}, '"US Tank" is not a piece'],
])('a save that cannot be used says why: %#', (state, top, words) => {
  expect(issuesOf(() => read(state, top))).toMatchObject([{ message: expect.stringContaining(words) }]);
});
