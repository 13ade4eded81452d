import { available, control, countAll, level, sum } from './board.js';
import { NVA_BASES, population, SOUTH, SPACES, VC_BASES } from './data.js';
import type { Faction, State } from './types.js';

const TIE_ORDER: Faction[] = ['vc', 'arvn', 'nva', 'us'];

/** [7] All Population is in South Vietnam. */
export function scores(s: State) {
  const leaning = (sign: number) => sum(SOUTH, (id) => population(id) * Math.max(0, sign * level(s, id)));
  const controlled = (side: string) => sum(SOUTH, (id) => (control(s, id) === side ? population(id) : 0));
  const onMap = (pieces: string[]) => sum(SPACES, (id) => countAll(s, id, pieces));
  return {
    us: leaning(1) + available(s, 'usTroops') + available(s, 'usBases'),
    arvn: controlled('coin') + s.patronage,
    nva: controlled('nva') + onMap(NVA_BASES),
    vc: leaning(-1) + onMap(VC_BASES),
  };
}

/** [1.5] `insurgentPick` chooses the margin that insurgent partners share. */
function margins(s: State, insurgentPick: (a: number, b: number) => number) {
  const { us, arvn, nva, vc } = scores(s);
  const m = { us: us - 50, arvn: arvn - 50, nva: nva - 18, vc: vc - 35 };
  if (s.options.partners.includes('coin')) m.us = m.arvn = Math.min(m.us, m.arvn);
  if (s.options.partners.includes('insurgent')) m.nva = m.vc = insurgentPick(m.nva, m.vc);
  return m;
}

/** [7.1] */
const botsFirst = (s: State, factions: Faction[]) => [
  ...factions.filter((faction) => s.options.nonPlayers.includes(faction)),
  ...factions.filter((faction) => !s.options.nonPlayers.includes(faction)),
];

/** [6.1] Ends the game if a faction has won, and says whether it did. */
export function victoryCheck(s: State) {
  const m = margins(s, Math.max);
  const byMargin = botsFirst(s, TIE_ORDER).toSorted((a, b) => m[b] - m[a]);
  const winners = byMargin.filter((faction) => s.options.earlyVictory.includes(faction) && m[faction] > 0);
  if (winners.length === 0) return false;
  s.step = 'gameOver';
  s.result = {
    reason: 'victoryCheck',
    ranking: [...botsFirst(s, winners), ...byMargin.filter((f) => !winners.includes(f))],
  };
  return true;
}

export function finalCoup(s: State) {
  const m = margins(s, Math.min);
  s.step = 'gameOver';
  s.result = { reason: 'finalCoup', ranking: botsFirst(s, TIE_ORDER).toSorted((a, b) => m[b] - m[a]) };
}
