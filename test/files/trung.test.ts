import { expect, test } from 'vitest';
import { playbook, replay } from 'fitl-coup';
import { readGame } from 'fitl-coup/files';
import { faultsOf, readJson, shaded, unshaded } from '../helpers/games.js';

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
  [['US'], ['arvn', 'nva', 'vc'], ['nvaResources', 'vcResources']],
  [['VC'], ['us', 'arvn', 'nva'], ['arvnResources', 'nvaResources']],
])(
  'with %s human, only the bots win early, and untracked Resources are warned of',
  (humanFactions, earlyVictory, untracked) => {
    const { game, warnings } = read({ humanFactions, humanWinInVictoryPhase: false });
    expect(game.position.rules.earlyVictory).toEqual(earlyVictory);
    expect(warnings.join().match(/\w+Resources/g)).toEqual(untracked);
  },
);

test.each([
  [{ gameOver: true }, {}, 'game is over'],
  [{}, { 'file-version': 2 }, 'is 2, and only version 1'],
  [{ usAid: undefined }, {}, "must be a number in a Tru'ng save, not nothing"],
  [{ casualties: ['US Tank'] }, {}, '"US Tank" is not a piece'],
])('a save that cannot be used says why: %#', (state, top, words) => {
  expect(faultsOf(() => read(state, top))).toMatchObject([{ message: expect.stringContaining(words) }]);
});
