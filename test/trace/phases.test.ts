import { expect, test } from 'vitest';
import { playbook, replay } from 'fitl-coup';
import { game, PASSES, table } from '../helpers/games.js';

// Sections 6.1 to 6.6 of the rulebook are the six phases. All else happens between rounds.
const SECTIONS = {
  6.1: 'coupVictory',
  6.2: 'coupResources',
  6.3: 'coupSupport',
  6.4: 'coupRedeploy',
  6.5: 'coupCommitment',
  6.6: 'coupReset',
};

test.each([
  ['the Playbook round', playbook, 'eventCard'],
  ['a win at the check', game(table({ patronage: 75 })), 'gameOver'],
  ['the final round', game(table({ cards: { coupsLeft: 1 } }), PASSES.slice(0, 6)), 'gameOver'],
  [
    'a final card with no round',
    game(table({ cards: { coupsLeft: 1, consecutiveCoupRounds: 1 } })),
    'gameOver',
  ],
  [
    'a round with desertion, a Ranger in Laos and a Casualty',
    game(
      table({
        cards: { played: 129 },
        casualties: { usTroops: 1 },
        spaces: { hue: { pieces: { arvnPolice: 3 } }, 'central-laos': { pieces: { arvnActiveRangers: 1 } } },
      }),
      PASSES,
    ),
    'eventCard',
  ],
])('in %s, each entry is under the phase of its rule', (_, played, end) => {
  const { step, trace } = replay(played);
  expect(step).toBe(end);
  expect(trace.map(({ rule, phase }) => [rule, phase])).toEqual(
    trace.map(({ rule }) => [rule, SECTIONS[rule.slice(0, 3)] ?? 'cardBoundary']),
  );
});
