// [6.3] Pacification and Agitation.
import { add, control, count, countAll, editSpace, has, level, shift, terror } from './board.js';
import { APC, CITIES_AND_PROVINCES, KY, population, VC, VC_GUERRILLAS } from './data.js';
import type { State, SupportEvent } from './types.js';

type Type = SupportEvent['type'];

const spacesUsed = (s: State, type: Type) =>
  new Set(s.round.bought.filter((e) => e.type === type).map((e) => e.targetSpace));
const cadres = (s: State) => has(s.capabilities, 116, 'unshaded');

function pacifyCost(s: State) {
  if (s.round.borrower === APC) return 0;
  if (has(s.momentum, 16, 'unshaded') && !s.round.borrower && s.cards.played !== KY) return 1; // Blowtorch Komer
  return s.leaders[0] === KY && !s.leaderFlipped ? s.options.kyCost : s.options.pacificationCost;
}

function stepsIn(s: State, type: Type, targetSpace: string) {
  const [action, goal] = type === 'coupAgitateVC' ? ['shiftOpposition', -2] : ['shiftSupport', 2];
  // US and ARVN buy the same action, so this counts their shifts together.
  const shifts = s.round.bought.filter((e) => e.targetSpace === targetSpace && e.action === action).length;
  const terrorized = terror(s, targetSpace) > 0;
  const blocked = terrorized && s.options.terrorBlocksShift;
  const events: SupportEvent[] = [];
  if (terrorized) events.push({ type, targetSpace, action: 'removeTerror' });
  const most = s.round.borrower === APC ? 1 : s.options.levelsPerSpace;
  if (population(targetSpace) > 0 && level(s, targetSpace) !== goal && shifts < most && !blocked) {
    events.push({ type, targetSpace, action });
  }
  return events;
}

/** [6.3.1] */
export function pacifications(s: State, type: 'coupPacifyUS' | 'coupPacifyARVN') {
  const isUS = type === 'coupPacifyUS';
  if (s.arvnResources - pacifyCost(s) < (isUS && s.round.borrower !== APC ? s.totalEcon : 0)) return [];
  return CITIES_AND_PROVINCES.filter((id) => {
    if (!count(s, id, 'arvnPolice') || !count(s, id, isUS ? 'usTroops' : 'arvnTroops')) return false;
    if (control(s, id) !== 'coin') return false;
    // The limits are checked on the spaces as they would be after this step.
    const us = spacesUsed(s, 'coupPacifyUS');
    const arvn = spacesUsed(s, 'coupPacifyARVN');
    (isUS ? us : arvn).add(id);
    if (has(s.capabilities, 86, 'shaded') && arvn.size > 1) return false; // Mandate of Heaven
    const used = s.options.sharedSpaceCountsTwice ? us.size + arvn.size : new Set([...us, ...arvn]).size;
    return used <= s.options.pacifiedSpaces;
  }).flatMap((id) => stepsIn(s, type, id));
}

/** [6.3.2] */
export function agitations(s: State) {
  if (s.vcResources < s.options.agitationCost) return [];
  const used = spacesUsed(s, 'coupAgitateVC');
  return CITIES_AND_PROVINCES.filter((id) => {
    if (used.has(id)) return true;
    if (cadres(s) && countAll(s, id, VC_GUERRILLAS) < 2) return false;
    return used.size < s.options.agitatedSpaces && countAll(s, id, VC) > 0 && control(s, id) !== 'coin';
  }).flatMap((id) => stepsIn(s, 'coupAgitateVC', id));
}

export function buyStep(s: State, event: SupportEvent) {
  const id = event.targetSpace;
  if (event.type === 'coupAgitateVC') {
    s.vcResources -= s.options.agitationCost;
    if (cadres(s) && !spacesUsed(s, event.type).has(id)) {
      const active = Math.min(2, count(s, id, 'vcActiveGuerrillas'));
      add(s, id, 'vcActiveGuerrillas', -active);
      add(s, id, 'vcUndergroundGuerrillas', active - 2);
    }
  } else {
    s.arvnResources -= pacifyCost(s);
  }
  if (event.action === 'removeTerror') editSpace(s, id, { terror: terror(s, id) - 1 });
  else shift(s, id, event.action === 'shiftSupport' ? 1 : -1);
  s.round.bought = [...s.round.bought, { ...event }];
}
