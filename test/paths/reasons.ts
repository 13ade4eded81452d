import { ruleSetOf } from 'fitl-coup';
import { chartOf, statesIn } from '../../dist/diagram/chart.js';

// Why no table takes some of the ways that the chart draws. These come from the rules, and not from the machine.

/** Each is given how often a way takes each transition, and the rule set, and holds for the ways that it rules out. */
// prettier-ignore
export const REASONS = {
  'a card has a round just if it was due one before it acted': (way) => (way.roundDue && way.noRound) || (way.actsAnyway && way.round),
  'the rule set says whether a card with no round acts': (way, rules) => (rules.skippedCoupActs ? way.coupCardIgnored : way.actsAnyway),
  'somebody must be allowed to win early': (way, rules) => way.earlyWin && rules.earlyVictory.length === 0,
  'a new leader is not flipped': (way) => way.newLeader && way.flippedKy,
  'no faction sits out of a Coup Round': (way) => way.round && (way.arvnAlone || way.usAlone || way['agitateVC.always']),
  'the rule set says whether there are Rotation and Withdrawal': (way, rules) => (rules.rotation ? way.noRotation : way.rotation || way.withdrawal),
  'Withdrawal needs two pieces that US may move': (way, rules) => way.withdrawal && rules.committedTroops + rules.committedBases < 2,
  'a Trail at 0 in Resources is at 0 in Reset': (way) => way.trailAt0 && (way.trailKeptAt4 || way.trailResetTo3 || way.trailNotReset),
  'a Trail that stays above 0 in Resources is not at 0 in Reset': (way) => (way.trailHeld || way.trailNotLowered) && way.trailResetTo1,
  'a Trail lowered in Resources is not at 4 in Reset': (way) => way.trailLowered && (way.trailKeptAt4 || way.trailResetTo3),
  'a card that holds the Trail in Resources holds it in Reset': (way) => way.trailHeld && way.trailResetTo3,
  'no Event card borrows Agitation': (way) => way['eventCard.borrowPhase'] && way['agitateVC.coupPass'],
  'APC is free and for both US and ARVN, and Honolulu Conference is paid and for one': (way) => way.pacification && way.arvnAlone + way.usAlone !== (way.discount ? 0 : 1),
  'a reveal between cards puts just one card in play': (way) => way['awaitingCard.revealCard'] && way.coupCard + way.eventCard !== 1,
  'the deck has six Coup cards, and the last ends the game': (way) => way['coupCard.onDone'] >= 6,
};

/** A branch goes by its name in the chart, and any other transition by its id. */
const nameIn = (id) => id.split('.')[2] ?? id;

const NAMES = new Set(
  statesIn(chartOf()).flatMap(({ transitions }) => transitions.map(({ id }) => nameIn(id))),
);

/** A reason that asks for a name which the chart lacks would rule out nothing, or everything. */
const COUNTS = {
  get(times, name) {
    if (!NAMES.has(name)) throw new Error(`The chart has no branch ${name}.`);
    return times[name] ?? 0;
  },
};

/** Gives the reasons that rule a way out under this rule set. */
export function reasonsUnder(rules, reasons = REASONS) {
  const ruleSet = ruleSetOf(rules);
  return (way) => {
    const times = {};
    for (const name of way.map(nameIn)) times[name] = (times[name] ?? 0) + 1;
    return Object.keys(reasons).filter((reason) => reasons[reason](new Proxy(times, COUNTS), ruleSet));
  };
}

/** The drawn ways that are neither walked nor ruled out, and the walked ways that are ruled out or not drawn. */
export function unaccounted(drawn, walked, reasonsAgainst) {
  const possible = new Set(drawn.filter((way) => reasonsAgainst(way).length === 0).map(String));
  const taken = new Set(walked.map(String));
  return {
    missed: [...possible].filter((way) => !taken.has(way)),
    impossible: [...taken].filter((way) => !possible.has(way)),
  };
}

export const ALL_ACCOUNTED = { missed: [], impossible: [] };
