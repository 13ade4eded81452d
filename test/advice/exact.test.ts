import { expect, test } from 'vitest';
import {
  coupMachine,
  FACTIONS,
  legalEvents,
  resume,
  roundMachine,
  stepOf,
  STEPS,
  traceOf,
  viewOf,
} from 'fitl-coup';
import { mostPoints, outlook } from 'fitl-coup/advice';
import { figuresBy } from '../helpers/figures.js';
import { dice, finalRound } from './boards.js';
import { actorOf, bruteForce, mostByBruteForce, take, TooManyStates } from './brute-force.js';
import { expectBestLines, playLine, standingsOf } from './lines.js';

// For a longer run: ADVICE_BOARDS=300 ADVICE_STATES=5000, and ADVICE_SEED for other boards.
const { ADVICE_BOARDS = 24, ADVICE_STATES = 400, ADVICE_SEED = 0 } = process.env;

/** The moments of one random way through the round. */
function* momentsOf({ position, die }) {
  let { snapshot } = resume(position, { machine: die.one([coupMachine, roundMachine]) });
  while (stepOf(snapshot) !== 'gameOver') {
    if (stepOf(snapshot) !== 'desertion') yield snapshot;
    const legal = legalEvents(snapshot);
    const pass = legal.find(({ type }) => type === 'coupPass');
    snapshot = take(
      snapshot,
      pass && die.chance(stepOf(snapshot).startsWith('redeploy') ? 0.4 : 0.25) ? pass : die.one(legal),
    );
  }
}

function expectExact(snapshot, solve) {
  const expected = solve(snapshot);
  const solved = outlook(snapshot);
  expect(standingsOf(solved)).toEqual(expected);
  expectBestLines(snapshot, solved);

  const actor = actorOf(snapshot);
  expect(stepOf(playLine(snapshot, solved.next.slice(0, -1)))).toBe(stepOf(snapshot));
  const next = playLine(snapshot, solved.next);
  expect(stepOf(next)).not.toBe(stepOf(snapshot));
  expect(solve(next)[actor].guaranteed).toEqual(expected[actor].guaranteed);

  if (['pacifyUS', 'agitateVC'].includes(stepOf(snapshot))) {
    const { events, gain, cost } = mostPoints(snapshot);
    const { most, outcomeOf } = mostByBruteForce(snapshot);
    expect([{ gain, cost }, outcomeOf(playLine(snapshot, events))]).toEqual([most, most]);
  }
  return expected;
}

/** What a moment puts to the test. */
function featuresOf(snapshot, standings) {
  const { step, ruleSet, position, control, mustMove, cost, spacesLeft } = viewOf(snapshot);
  const trace = traceOf(snapshot);
  const holds = (card) => position.capabilities.some((held) => held.card === card);
  const isTied = FACTIONS.some((faction) => standings[faction].guaranteed.lead === 0);
  const features = {
    [step]: true,
    [ruleSet.preset]: true,
    [`mid-step at ${step}`]: ['sabotage', 'pacify', 'agitate', 'move'].includes(trace.at(-1).type),
    [`cost ${cost}`]: step === 'pacifyUS',
    [`${ruleSet.partners} partners`]: ruleSet.partners.length > 0,
    'a tie with Non-players': isTied && ruleSet.nonPlayers.length > 0,
    'no earnings': step === 'pacifyUS' && ruleSet.noEarnings.includes('arvn'),
    'Mandate of Heaven': step === 'pacifyARVN' && holds(86),
    'Cadres changes Control': trace.some(({ type, rule }) => type === 'controlChanged' && rule === '6.3.2'),
    'no spaces left': spacesLeft === 0,
    'forced moves': mustMove?.length > 0,
    'Saigon under NVA Control': step === 'redeployARVNTroops' && control.saigon === 'nva',
  };
  return Object.keys(features).filter((name) => features[name]);
}

const SOLVED_STEPS = STEPS.slice(STEPS.indexOf('sabotage'), STEPS.indexOf('redeployNVA') + 1);
const FEATURES = [
  ...SOLVED_STEPS.flatMap((step) => [step, `mid-step at ${step}`]),
  ...['base', 'first-edition', 'second-edition', 'cost 1', 'cost 3', 'cost 4'],
  ...['coin partners', 'insurgent partners', 'a tie with Non-players', 'no earnings', 'no spaces left'],
  ...['Mandate of Heaven', 'Cadres changes Control', 'forced moves', 'Saigon under NVA Control'],
];

/** Checks each board at as many moments as brute force can solve, and counts what they put to the test. */
function checkBoards(count, boardOf) {
  const seen = {};
  for (let seed = Number(ADVICE_SEED); seed < Number(ADVICE_SEED) + count; seed++) {
    const board = boardOf(seed);
    const solve = bruteForce({ maxStates: Number(ADVICE_STATES), settled: board.settled });
    // Last first, so that each search builds on the one before, until one is too large.
    for (const snapshot of [...momentsOf(board)].reverse()) {
      try {
        for (const feature of featuresOf(snapshot, expectExact(snapshot, solve)))
          seen[feature] = (seen[feature] ?? 0) + 1;
      } catch (error) {
        if (error instanceof TooManyStates) break;
        error.message = `Seed ${seed} at ${stepOf(snapshot)}: ${error.message}`;
        throw error;
      }
    }
  }
  if (process.env.ADVICE_BOARDS) console.log(seen);
  return seen;
}

const LONG = { tags: 'long', timeout: 3_600_000 };

test('the solver agrees with brute force, at every kind of moment', LONG, () => {
  const seen = checkBoards(Number(ADVICE_BOARDS), finalRound);
  expect(FEATURES.filter((feature) => !seen[feature])).toEqual([]);
});

test('it agrees under random figures', LONG, () => {
  const seen = checkBoards(ADVICE_BOARDS / 2, (seed) => {
    const { int } = dice(-seed);
    return finalRound(
      seed,
      figuresBy(({ min, max }) => int(min, max)),
    );
  });
  expect(SOLVED_STEPS.filter((step) => !seen[step])).toEqual([]);
});
