import { censusOf, legalEvents, positionOf, ruleSetOf, SPACES, stepOf } from 'fitl-coup';
import { suggest } from 'fitl-coup/advice';
import { isPlain, keyOf, take, TooManyStates } from './brute-force.js';
import { playLine } from './lines.js';

// The manual's table of aims, read off the board. It shares no code with the advice.

const census = (snapshot) => censusOf(positionOf(snapshot));
const population = (snapshot, side) =>
  Object.entries(census(snapshot).control).reduce(
    (sum, [id, by]) => sum + (by === side ? SPACES[id].population : 0),
    0,
  );

/** What is worth having at the end of a step, where more is better. The cost, or the pieces moved, comes last. */
function worthAt(start) {
  const step = stepOf(start);
  const before = census(start).scores;
  const { partners } = ruleSetOf(positionOf(start).rules);
  return (end) => {
    if (step === 'redeployNVA') return [population(end, 'nva'), 0 - population(end, 'coin')];
    if (step.startsWith('redeploy')) return [population(end, 'coin')];
    const { scores } = census(end);
    const [us, vc] = [scores.us - before.us, scores.vc - before.vc];
    if (!step.startsWith('pacify')) return [vc - us, vc];
    return step === 'pacifyUS' || partners.includes('coin') ? [us - vc, us] : [0 - us, 0 - vc];
  };
}

const purse = (snapshot) => positionOf(snapshot).arvnResources + positionOf(snapshot).vcResources;
const priceOf = (from, event, to) => event.count ?? (event.action ? purse(from) - purse(to) : 0);
const endsThePlan = (snapshot, { type }) => type === 'coupPass' && stepOf(snapshot) !== 'redeployARVNTroops';
const figures = (start, worth, price) => (stepOf(start) === 'withdrawal' ? worth : [...worth, 0 - price]);

/** What `suggest` achieves from here, in the form of `best`. ARVN's Troops are followed by its Police. */
export function suggested(start) {
  let [snapshot, price] = [start, 0];
  for (;;) {
    for (const event of suggest(snapshot).events) {
      const next = playLine(snapshot, [event]);
      if (endsThePlan(snapshot, event)) return figures(start, worthAt(start)(snapshot), price);
      price += priceOf(snapshot, event, next);
      snapshot = next;
    }
  }
}

const better = (a, b) => ((a.map((value, index) => value - b[index]).find(Boolean) ?? 0) >= 0 ? a : b);

/** The best that any line of legal moves achieves. */
export function bestByBruteForce(start, maxStates) {
  const worthOf = worthAt(start);
  const known = new Map();

  function bestFrom(snapshot) {
    const key = keyOf(snapshot);
    if (known.has(key)) return known.get(key);
    if (maxStates-- === 0) throw new TooManyStates();
    const best = legalEvents(snapshot)
      .filter(isPlain)
      .map((event) => {
        if (endsThePlan(snapshot, event)) return [...worthOf(snapshot), 0];
        const next = take(snapshot, event);
        const rest = bestFrom(next);
        return rest.with(-1, rest.at(-1) - priceOf(snapshot, event, next));
      })
      .reduce(better);
    known.set(key, best);
    return best;
  }

  const best = bestFrom(start);
  return figures(start, best.slice(0, -1), 0 - best.at(-1));
}
