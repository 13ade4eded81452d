import { expect, test } from 'vitest';
import { playbook, positionOf, replay, roundMachine, scenarios } from 'fitl-coup';
import { allPaths, coveringPaths, createTestModel, testPaths, withCoupCard } from 'fitl-coup/testing';
import { issuesOf, garrison, pass, table, us } from '../helpers/games.js';
import { oracleDriver } from '../helpers/referee.js';

const IDLE = { start: () => 0, send: () => 0, check: () => 0 };

// From the set-ups: each has a space to pacify, Guerrillas to agitate with, cubes to move, and US pieces to withdraw.
const EVERY_ROUND = [
  'pacifyUS.coupPacifyUS',
  'agitateVC.coupAgitateVC',
  'redeployARVNTroops.coupRedeployARVNTroops',
  'redeployARVNPolice.coupRedeployARVNPolice',
  'commitment.coupCommitTroops',
  'commitment.coupCommitBase',
  'withdrawal.coupWithdrawalShift',
  'coupReset.onDone',
];

test.each(Object.entries({ ...scenarios, playbook: playbook.position }))(
  'coveringPaths gets through a whole round of %s',
  async (_, setUp) => {
    const position = withCoupCard({ ...setUp, rules: 'second-edition' });
    const paths = coveringPaths({ position, until: 'eventCard' });
    expect(paths.map((path) => replay(path).position.cards.coupsLeft)).toEqual(
      paths.map(() => setUp.cards.coupsLeft - 1),
    );
    expect((await testPaths(paths, oracleDriver())).transitions.covered).toEqual(
      expect.arrayContaining(EVERY_ROUND),
    );
  },
);

test('coveringPaths says what a search could not settle, and nothing if it built the whole graph', async () => {
  const spaces = { hue: garrison({ terror: 1 }) };
  const walk = {
    position: table({ rules: 'second-edition', trail: 4, outOfPlay: { usTroops: 39, usBases: 6 }, spaces }),
    choose: (legal) => legal.filter(({ to = 'saigon' }) => to === 'saigon'),
  };
  const taken = async (paths) => (await testPaths(paths, IDLE)).transitions.covered;
  const [exact, searched] = [coveringPaths(walk), coveringPaths({ ...walk, maxEdges: 0 })];
  expect([exact.unsettled, await taken(exact)]).toEqual([[], await taken(allPaths(walk))]);
  expect([...(await taken(searched)), ...searched.unsettled]).toEqual(
    expect.arrayContaining(await taken(exact)),
  );
  expect(searched.unsettled).toContain('withdrawal.coupPass');
  expect(
    searched.unsettled.filter((id) =>
      /^(pacifyUS.coup|resetTrail.always.trailResetTo3|spreadSabotage|eventCard.editTable)/.test(id),
    ),
  ).toEqual([]);
});

test('a walk with no `until` is one whole round, whatever cards follow it', () => {
  const paths = coveringPaths({ position: playbook.position });
  const ends = paths.map((path) => replay(path).position.cards);
  expect(ends).toEqual(
    paths.map(() => ({ played: 75, upcoming: [17], coupsLeft: 5, consecutiveCoupRounds: 0 })),
  );
});

test('it searches on roundMachine too', () => {
  const [path] = coveringPaths({ machine: roundMachine, position: playbook.position, until: 'gameOver' });
  expect(replay(path, { machine: roundMachine })).toMatchObject({ step: 'awaitingCard' });
});

test('withCoupCard takes the next Coup card in sight, or the first that is free, or the one named', () => {
  const cards = (...given) => withCoupCard(...given).cards;
  expect(cards(scenarios.short).played).toBe(127);
  expect(cards(table({ cards: { played: 1, upcoming: [2, 130], consecutiveCoupRounds: 1 } }))).toEqual({
    played: 130,
    upcoming: [2],
    coupsLeft: 3,
    consecutiveCoupRounds: 0,
  });
  expect(cards(scenarios.short, 129).played).toBe(129);
  for (const card of [126, 7]) expect(issuesOf(() => cards(scenarios.short, card))[0].path).toBe('card');
});

test.each([
  [{ position: table({ patronage: 75 }), until: 'eventCard' }, 'the game is over'],
  [{ position: table(), after: [pass('us')], until: 'pacifyARVN' }, 'the walk starts at pacifyARVN'],
])('a walk with no move to play says why, first', async (walk, why) => {
  expect((await testPaths(coveringPaths(walk), IDLE)).text).toMatch(
    new RegExp(`^No move was played: ${why}`),
  );
});

test.each([
  [{ position: scenarios.medium, until: 'eventCard' }, 'there is no move, and no Coup card in play'],
  [{ position: table(), until: 'eventCard', choose: () => [] }, 'there are no paths'],
])('a walk with nothing at all to play fails, and says why', async (walk, why) => {
  await expect(testPaths(coveringPaths(walk), IDLE)).rejects.toThrow(`Nothing was played: ${why}`);
});

const model = () =>
  createTestModel({
    position: table({ spaces: { hue: garrison({ supportOpposition: 'passiveSupport' }) } }),
    until: 'agitateVC',
  });

test('the test model has the paths of the walk, under short names', () => {
  const names = [
    'US pacifies Hue: shift toward Support; US passes; ARVN passes → agitateVC',
    'US passes; ARVN pacifies Hue: shift toward Support; ARVN passes → agitateVC',
    'US passes; ARVN passes → agitateVC',
  ];
  for (const paths of [model().getShortestPaths(), model().getSimplePaths()])
    expect(paths.map(({ description }) => description).sort()).toEqual(names);
  expect(model().getPathsFromEvents([us('hue')])[0].description).toBe(
    'US pacifies Hue: shift toward Support → pacifyUS',
  );
});

test('its paths run their events and states, and a failure is short', async () => {
  const [path] = model().getPathsFromEvents([us('hue'), pass('us')]);
  const seen = [];
  await path.test({
    events: { coupPacifyUS: ({ event }) => seen.push(event.targetSpace) },
    states: { coupSupport: (snapshot) => seen.push(positionOf(snapshot).arvnResources) },
  });
  expect(seen).toEqual([50, 'hue', 47, 47]);
  const error = await path
    .test({ states: { pacifyARVN: () => Promise.reject(new Error('wrong')) } })
    .catch((thrown) => thrown);
  expect(error.message).toMatch(/^wrong\nPath:\n\tState: pacifyUS\n/);
  expect(error.message.length).toBeLessThan(400);
});
