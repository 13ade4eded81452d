import { expect, test } from 'vitest';
import { legalEvents, resume, stepOf, traceOf, viewOf } from 'fitl-coup';
import { at, borrow, readJson } from '../helpers/games.js';
import { bestByBruteForce, suggested } from './aims.js';
import { finalRound } from './boards.js';
import { take, TooManyStates } from './brute-force.js';

// For a longer run: ADVICE_BOARDS=300 ADVICE_STATES=5000, and ADVICE_SEED for other boards.
const { ADVICE_BOARDS = 24, ADVICE_STATES = 300, ADVICE_SEED = 0 } = process.env;

test.each(readJson('cases/aims.json').map((round, index) => [index + 1, round]))(
  'every best of recorded round %i is met',
  (_, { position, events, moments }) => {
    const found = moments.map(({ after }) => {
      const snapshot = at(position, events.slice(0, after));
      return { after, step: stepOf(snapshot), best: suggested(snapshot) };
    });
    expect(found).toEqual(moments);
  },
);

const AIMED = [
  'pacifyUS',
  'pacifyARVN',
  'agitateVC',
  'redeployARVNTroops',
  'redeployARVNPolice',
  'redeployNVA',
  'withdrawal',
];

/** The moments of one random way through an earlier round, or through a Pacification that a card borrows. */
function* momentsOf({ position, die }, isBorrowed) {
  const played = isBorrowed ? die.one([64, 96]) : position.cards.played;
  const events = isBorrowed ? [borrow(played === 64 && die.one(['us', 'arvn']))] : [];
  let { snapshot } = resume({ ...position, cards: { played, coupsLeft: 2 }, events });
  while (!snapshot.hasTag('host')) {
    if (AIMED.includes(stepOf(snapshot))) yield snapshot;
    const legal = legalEvents(snapshot);
    const pass = legal.find(({ type }) => type === 'coupPass');
    const home = legal.filter(({ to }) => to === 'available');
    const goesOn = !pass || die.chance(0.7);
    snapshot = take(snapshot, goesOn ? die.one(home.length ? home : legal) : pass);
  }
}

function featuresOf(snapshot) {
  const { step, ruleSet, position, mustMove, borrowedBy } = viewOf(snapshot);
  const holds = (card) => position.capabilities.some((held) => held.card === card);
  const features = {
    [step]: true,
    [`mid-step at ${step}`]: ['pacify', 'agitate', 'move', 'withdrawalShift'].includes(
      traceOf(snapshot).at(-1).type,
    ),
    [`card ${borrowedBy}`]: true,
    'coin partners': step === 'pacifyARVN' && ruleSet.partners.includes('coin'),
    'Mandate of Heaven': step === 'pacifyARVN' && holds(86),
    Cadres: step === 'agitateVC' && holds(116),
    'forced moves': mustMove?.length > 0,
  };
  return Object.keys(features).filter((name) => features[name]);
}

const FEATURES = [
  ...AIMED.flatMap((step) => [step, `mid-step at ${step}`]),
  ...['card 64', 'card 96', 'coin partners', 'Mandate of Heaven', 'Cadres', 'forced moves'],
];

test('the aims agree with brute force, at every kind of moment', { tags: 'long', timeout: 3_600_000 }, () => {
  const seen = {};
  for (let seed = Number(ADVICE_SEED); seed < Number(ADVICE_SEED) + Number(ADVICE_BOARDS); seed++) {
    for (const snapshot of [false, true].flatMap((isBorrowed) => [
      ...momentsOf(finalRound(seed), isBorrowed),
    ])) {
      try {
        const best = bestByBruteForce(snapshot, Number(ADVICE_STATES));
        expect(suggested(snapshot), `Seed ${seed} at ${stepOf(snapshot)}`).toEqual(best);
        for (const feature of featuresOf(snapshot)) seen[feature] = (seen[feature] ?? 0) + 1;
      } catch (error) {
        if (!(error instanceof TooManyStates)) throw error;
      }
    }
  }
  if (process.env.ADVICE_BOARDS) console.log(seen);
  expect(FEATURES.filter((feature) => !seen[feature])).toEqual([]);
});
