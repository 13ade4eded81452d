import { ruleSetOf } from 'fitl-coup';

// Why no table takes some of the ways that the chart draws. These come from the rules, and not from the machine.

const BRANCHES = {
  coupCard: 'drawCard.always.1',
  eventCard: 'drawCard.always.2',
  roundDue: 'checkLimit.always.1',
  tooSoonActs: 'checkLimit.always.2',
  tooSoonIgnored: 'checkLimit.always.3',
  newLeader: 'failedAttempt.always.2',
  round: 'leader.always.1',
  noRound: 'leader.always.2',
  earlyWin: 'checkVictory.always.1',
  trailAt0: 'degradeTrail.always.1',
  trailHeld: 'degradeTrail.always.2',
  trailLowered: 'degradeTrail.always.3',
  trailLeft: 'degradeTrail.always.4',
  discount: 'pacificationCost.always.1',
  flippedKy: 'pacificationCost.always.2',
  usSitsOut: 'pacifyUS.always',
  arvnSitsOut: 'pacifyARVN.always',
  vcSitsOut: 'agitateVC.always',
  vcAgitates: 'agitateVC.coupPass',
  rotation: 'clearCasualties.always.2',
  noRotation: 'clearCasualties.always.3',
  withdrawal: 'countWithdrawn.always.1',
  resetFrom0: 'resetTrail.always.1',
  resetHeldAt4: 'resetTrail.always.2',
  resetFrom4: 'resetTrail.always.3',
  resetLeft: 'resetTrail.always.4',
  borrowed: 'eventCard.borrowPhase',
  borrowedSupport: 'pickPhase.always.3',
  reveal: 'awaitingCard.revealCard',
  coupFinished: 'coupCard.onDone',
};

/** Each is given how often a way takes each branch, and the rule set, and holds for the ways that it rules out. */
// prettier-ignore
export const REASONS = {
  'a card has a round just if it was due one before it acted': (way) => (way.roundDue && way.noRound) || (way.tooSoonActs && way.round),
  'the rule set says whether a card with no round acts': (way, rules) => (rules.skippedCoupActs ? way.tooSoonIgnored : way.tooSoonActs),
  'somebody must be allowed to win early': (way, rules) => way.earlyWin && rules.earlyVictory.length === 0,
  'a new leader is not flipped': (way) => way.newLeader && way.flippedKy,
  'no faction sits out of a Coup Round': (way) => way.round && (way.usSitsOut || way.arvnSitsOut || way.vcSitsOut),
  'the rule set says whether there are Rotation and Withdrawal': (way, rules) => (rules.rotation ? way.noRotation : way.rotation || way.withdrawal),
  'a Trail at 0 in Resources is at 0 in Reset': (way) => way.trailAt0 && (way.resetHeldAt4 || way.resetFrom4 || way.resetLeft),
  'a Trail that stays above 0 in Resources is not at 0 in Reset': (way) => (way.trailHeld || way.trailLeft) && way.resetFrom0,
  'a Trail lowered in Resources is not at 4 in Reset': (way) => way.trailLowered && (way.resetHeldAt4 || way.resetFrom4),
  'a card that holds the Trail in Resources holds it in Reset': (way) => way.trailHeld && way.resetFrom4,
  'no Event card borrows Agitation': (way) => way.borrowed && way.vcAgitates,
  'APC is free and for both US and ARVN, and Honolulu Conference is paid and for one': (way) => way.borrowedSupport && way.usSitsOut + way.arvnSitsOut !== (way.discount ? 0 : 1),
  'a reveal between cards puts just one card in play': (way) => way.reveal && way.coupCard + way.eventCard !== 1,
  'the deck has six Coup cards, and the last ends the game': (way) => way.coupFinished >= 6,
};

const NAMES = new Map(Object.entries(BRANCHES).map(([name, id]) => [id, name]));
const NONE = Object.fromEntries(Object.keys(BRANCHES).map((name) => [name, 0]));

/** Gives the reasons that rule a way out under this rule set. */
export function reasonsUnder(rules, reasons = REASONS) {
  const ruleSet = ruleSetOf(rules);
  return (way) => {
    const times = { ...NONE };
    for (const id of way) if (NAMES.has(id)) times[NAMES.get(id)]++;
    return Object.keys(reasons).filter((reason) => reasons[reason](times, ruleSet));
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
