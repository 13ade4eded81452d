// @module-tag long
import { beforeAll, describe, expect, test } from 'vitest';
import { transition } from 'xstate';
import {
  checkGuards,
  coupMachine,
  EFFECT_CARDS,
  parsePosition,
  replay,
  resume,
  SPACE_IDS,
  stepOf,
} from 'fitl-coup';
import { cardWarnings } from 'fitl-coup/files';
import { allWays, conformanceCases, createCoverage, fewestPaths } from 'fitl-coup/testing';
import { playedCasesFor } from '../../dist/testing/games/cases.js';
import { chartOf, statesIn } from '../../src/diagram/chart.js';
import { fitl } from '../helpers/command.js';
import { issuesOf, game } from '../helpers/games.js';
import { wayOf } from '../paths/drawn.js';

const HOST_ONLY = [
  'awaitingCard.revealCard',
  'awaitingCard.editTable',
  'eventCard.revealCard',
  'eventCard.updateBoard',
  'eventCard.editTable',
];
// A pass's `step` and an `endCard`'s `card` are for hosts. The rules have no such things, so no engine is asked about them.
const isForHosts = (id, guard) =>
  guard === 'forThisCard' ||
  (id.endsWith('.coupPass') && guard.toLowerCase() === `for${id.split('.')[0]}`.toLowerCase());
const NO_ROTATION = [
  'clearCasualties.always.rotation',
  'rotation.coupCommitTroops',
  'rotation.always',
  'countWithdrawn.always.withdrawal',
  'withdrawal.coupWithdrawalShift',
  'withdrawal.coupPass',
];

const movesOf = ({ moments }) => moments.flatMap(({ send }) => send ?? []);
const momentsOf = (cases) => cases.flatMap(({ moments }) => moments);

describe.each([
  // Under base, a Coup card with no round does not act, and Terror blocks no shift.
  ['base', ['checkLimit.always.actsAnyway', 'leader.always.noRound', ...NO_ROTATION], ['terrorAllowsShift']],
  ['first-edition', ['checkLimit.always.coupCardIgnored', ...NO_ROTATION], []],
  ['second-edition', ['checkLimit.always.coupCardIgnored', 'clearCasualties.always.noRotation'], []],
])('under %s', (rules, unreachable, neverFails) => {
  let cases;
  beforeAll(() => void (cases = conformanceCases({ rules })));

  test('each case has a name of its own, and a valid position under exactly that rule set', () => {
    expect(new Set(cases.map(({ name }) => name)).size).toBe(cases.length);
    for (const { position } of cases) expect(parsePosition(position)).toEqual({ ...position, rules });
  });

  test('no case has a card on a side that does not last, or names a part that the rules lack', () => {
    expect(cases.flatMap(({ position }) => cardWarnings(position))).toEqual([]);
    const named = cases.filter(({ name }) => /rotation|withdraw|\bplace[ds]/i.test(name));
    expect(named.length > 0).toBe(rules === 'second-edition');
  });

  test.each(EFFECT_CARDS)(
    '$name has a case with no other card, and at most one move besides passes',
    ({ card }) => {
      const plain = cases.filter((one) => {
        const { momentum, capabilities, leaderFlipped } = one.position;
        const moves = movesOf(one).filter(({ type }) => type !== 'coupPass');
        return (
          !one.ruling && momentum.length + capabilities.length + leaderFlipped === 1 && moves.length <= 1
        );
      });
      const showsCard = (one) =>
        replay(game(one.position, movesOf(one))).trace.some(
          ({ because, changes, type }) =>
            because === card && (changes.length || type === 'trailKept' || type === 'pacificationCost'),
        ) ||
        (card === 86 &&
          one.moments.some(({ refuses }) => refuses.some(({ code }) => code === 'cardSpaceLimit')));
      expect(plain.some(showsCard)).toBe(true);
    },
  );

  test.each(['usTroops', 'usBases', 'usUndergroundIrregulars'])(
    '%s in Casualties are cleared in a round of passes',
    (piece) => {
      const byPasses = cases.filter(
        (one) =>
          one.position.casualties[piece] &&
          one.moments.at(-1).step === 'awaitingCard' &&
          movesOf(one).every(({ type, from }) => type === 'coupPass' || from === 'casualties'),
      );
      expect(byPasses.length).toBeGreaterThan(0);
    },
  );

  test('no event is for the host alone, or malformed, and only the first moment has no move', () => {
    const moments = momentsOf(cases);
    const events = moments.flatMap(({ send, accepts, refuses }) => [
      send,
      ...accepts,
      ...refuses.map(({ event }) => event),
    ]);
    expect(events.filter((event) => ['revealCard', 'updateBoard'].includes(event?.type))).toEqual([]);
    expect(moments.flatMap(({ refuses }) => refuses).filter(({ code }) => code === 'malformedEvent')).toEqual(
      [],
    );
    expect(cases.filter(({ moments }) => moments.some(({ send }, index) => !send !== !index))).toEqual([]);
    expect(new Set(events.map((event) => event?.to))).toEqual(
      new Set([undefined, 'available', ...SPACE_IDS]),
    );
  });

  test('the cases take every transition within reach', () => {
    const coverage = createCoverage();
    for (const one of cases) {
      const actor = coverage.start(one.position);
      movesOf(one).forEach((event) => actor.send(event));
    }
    expect(coverage.report().transitions.missed.sort()).toEqual([...HOST_ONLY, ...unreachable].sort());
  });

  test('on every event, each guard is the only one to fail for some probe, if it can be', () => {
    const alone = new Set();
    const failed = new Set();
    for (const one of cases.filter(({ name }) => !/^Victory|circumstances/.test(name))) {
      let { snapshot } = resume(game(one.position));
      for (const { send, step, refuses } of one.moments) {
        if (send) [snapshot] = transition(coupMachine, snapshot, send);
        for (const { event } of refuses.filter(({ code }) => code !== 'wrongStep')) {
          const failing = checkGuards(snapshot, event)
            .filter(({ holds }) => !holds)
            .map(({ guard }) => `${step}.${event.type} ${guard}`);
          failing.forEach((name) => (failing.length === 1 ? alone : failed).add(name));
        }
      }
    }
    const due = statesIn(chartOf(coupMachine))
      .filter(({ kind }) => kind === 'step')
      .flatMap(({ transitions }) => transitions)
      .filter(({ id, event }) => event !== 'always' && ![...HOST_ONLY, ...unreachable].includes(id))
      .flatMap(({ id, guards }) =>
        guards
          .filter((guard) => !['wellFormed', ...neverFails].includes(guard) && !isForHosts(id, guard))
          .map((guard) => `${id} ${guard}`),
      );
    // A LoC has neither Terror nor Population, and pieces that are not there are not there to move either.
    const implied = /isCityOrProvince|(?<!^rotation.*)piecesAreThere/;
    expect(due.filter((name) => !(implied.test(name) ? failed : alone).has(name))).toEqual([]);
  });
});

test('the same options give the same cases, as plain JSON', () => {
  const options = { until: 'agitateVC', effects: false };
  expect(JSON.parse(JSON.stringify(conformanceCases(options)))).toStrictEqual(conformanceCases(options));
});

test('without effects there is no card effect and no borrowed phase', () => {
  const cases = conformanceCases({ effects: false });
  expect(JSON.stringify(cases)).not.toMatch(/borrowPhase|"side"|"leaderFlipped":true/);
  expect(cases.length).toBeGreaterThan(500);
});

test.each([
  ['redeployARVNTroops', /redeploy|rotation|commitment|withdrawal/, 'agitateVC'],
  ['commitment', /rotation|commitment|withdrawal/, 'redeployNVA'],
  [['desertion', 'gameOver'], /desertion|gameOver/, 'withdrawal'],
])('until %s, no case comes to that step or a later one', (until, lacking, present) => {
  const steps = new Set();
  for (const { moments } of playedCasesFor({ rules: 'second-edition', until }))
    moments.forEach(({ snapshot }) => steps.add(stepOf(snapshot)));
  expect([...steps].filter((step) => lacking.test(step))).toEqual([]);
  expect(steps).toContain(present);
});

test('until pacifyUS, the table after Resources is compared, and nothing is asked there', () => {
  const there = momentsOf(conformanceCases({ until: 'pacifyUS' })).filter(({ step }) => step === 'pacifyUS');
  expect(there.length).toBeGreaterThan(100);
  expect(there.flatMap(({ accepts, refuses }) => [...accepts, ...refuses])).toEqual([]);
});

test('an unknown rule set or step is named', () => {
  expect(issuesOf(() => conformanceCases({ rules: 'third-edition' }))[0].path).toBe('rules');
  expect(issuesOf(() => conformanceCases({ until: 'support' }))[0].path).toBe('until');
});

test('at each step, the cases ask about moves after every branch and kind of move that a way has before it', () => {
  const rules = 'second-edition';
  const gather = (games) => {
    const before = {};
    for (const [position, events, step] of games) {
      // The earlier card of a case would supply every branch and move.
      if (events.some(({ type }) => type === 'endCard')) continue;
      const earlier = [...wayOf(game(position, events)), ...events.map(({ type }) => type)];
      before[step] = new Set([...(before[step] ?? []), ...earlier]);
    }
    return before;
  };
  const byWays = gather(
    fewestPaths(allWays({ rules }).filter(({ position }) => position.cards.played > 124)).flatMap(
      ({ position, events }) =>
        events.flatMap(({ step }, index) => (step ? [[position, events.slice(0, index), step]] : [])),
    ),
  );
  const byCases = gather(
    conformanceCases({ rules, only: /^(Pacification|Agitation|\w+ Redeploy|Commitment)/ }).flatMap((one) => {
      const last = one.moments.findLastIndex(({ refuses }) => refuses.length);
      return last < 0 ? [] : [[one.position, movesOf(one).slice(0, last), one.moments[last].step]];
    }),
  );
  expect(Object.keys(byWays)).toHaveLength(8);
  for (const [step, earlier] of Object.entries(byWays))
    expect(
      [...earlier].filter((one) => !byCases[step].has(one)),
      step,
    ).toEqual([]);
});

test('the command sets an option over the preset', async () => {
  const { stdout } = await fitl([
    'cases',
    '--rules',
    'base',
    '--set',
    'noEarnings=nva',
    '--until',
    'pacifyUS',
  ]);
  const { position, moments } = JSON.parse(stdout).cases.find(
    ({ name }) => name === 'Trail: The Trail is at 2',
  );
  expect(position.rules).toEqual({ preset: 'base', noEarnings: ['nva'] });
  expect(moments[0].position.nvaResources).toBe(position.nvaResources);
  expect(stdout).toContain('(circumstances 1)');
  expect(stdout).not.toMatch(/"coupPass","faction":"\w+","step"/);
});
