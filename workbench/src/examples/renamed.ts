/** Links from 0.4 gave a branch by its number. These are the branches that were numbered then, in that order. */
const NUMBERED: Record<string, string[]> = {
  'drawCard.always': ['coupCard', 'eventCard', 'nextCard', 'noCard'],
  'pickPhase.always': ['toQuoc', 'greatSociety', 'pacification'],
  'coupCard.onDone': ['gameOver'],
  'checkLimit.always': ['roundDue', 'actsAnyway', 'coupCardIgnored'],
  'failedAttempt.always': ['failedAttempt', 'newLeader'],
  'leader.always': ['round', 'noRound'],
  'coupRound.onDone': ['gameOver'],
  'coupVictory.onDone': ['gameOver'],
  'checkVictory.always': ['earlyWin', 'noWinner'],
  'spreadSabotage.always': ['noneDue', 'sabotage', 'markersShort'],
  'degradeTrail.always': ['trailAt0', 'trailHeld', 'trailLowered', 'trailNotLowered'],
  'pacificationCost.always': ['discount', 'flippedKy', 'ky', 'usualCost'],
  'coupRedeploy.onDone': ['gameOver'],
  'checkGameEnd.always': ['finalRound', 'notFinal'],
  'clearCasualties.always': ['medevac', 'rotation', 'noRotation'],
  'countWithdrawn.always': ['withdrawal', 'noWithdrawal'],
  'resetTrail.always': ['trailResetTo1', 'trailKeptAt4', 'trailResetTo3', 'trailNotReset'],
  'noRound.always': ['finalCard', 'notFinal'],
};

/** Each name that such a link may hold, with today's. The last two had neither a number nor a name. */
export const RENAMED = new Map([
  ...Object.entries(NUMBERED).flatMap(([id, names]) =>
    names.map((name, index) => [`${id}.${index + 1}`, `${id}.${name}`] as const),
  ),
  ['pacifyUS.always', 'pacifyUS.always.arvnAlone'],
  ['pacifyARVN.always', 'pacifyARVN.always.usAlone'],
]);
