import assert from 'node:assert/strict';
import { run } from '../../dist/testing/run/runner.js';
import { buildOracle, CIRCUMSTANCES, plant } from './circumstances.js';
import { allCases } from './made.js';

// The oracle with faults to switch on. Each is a file, an expression in it, and what takes that expression's place.

// prettier-ignore
export const FAULTS = {
  'desertion rounds up': ['flow', 'Math.floor(countAll(s, id, ARVN_CUBES) / 3)', 'Math.floor((countAll(s, id, ARVN_CUBES) + 1) / 3)'],
  'a Failed Attempt goes on top': ['flow', '[...s.leaders, card]', '[card, ...s.leaders]'],
  'a Coup card with no round does not act': ['flow', 's.options.skippedCoupActs', 'false'],
  'the final round is not played': ['flow', '!getsRound(s)', '!getsRound(s) || isFinal(s)'],
  'Available Bases do not score': ['victory', "available(s, 'usBases')", '0'],
  'NVA wins at its threshold': ['victory', 'nva - 18', 'nva - 17'],
  'Tunnels do not score for VC': ['victory', 'onMap(VC_BASES)', "onMap(['vcBases'])"],
  'a final tie goes to US': ['victory', "{ reason: 'finalCoup', ranking: botsFirst(s, TIE_ORDER).toSorted((a, b) => m[b] - m[a]) }", "{ ranking: TIE_ORDER.toReversed().toSorted((a, b) => m[b] - m[a]) }"],
  'NVA Troops sabotage': ['phases', '[...NVA_GUERRILLAS, ...VC_GUERRILLAS]', "[...NVA_GUERRILLAS, ...VC_GUERRILLAS, 'nvaTroops']"],
  'Cambodia does not lower the Trail': ['phases', "LAOS_AND_CAMBODIA.some((id) => control(s, id) === 'coin')", "LAOS_AND_CAMBODIA.some((id) => /laos/.test(id) && control(s, id) === 'coin')"],
  'Oriskany is forgotten': ['phases', "has(s.momentum, 39, 'shaded')", 'false'],
  'ADSID is forgotten': ['phases', "has(s.momentum, 7, 'unshaded')", 'false'],
  'ARVN earns past 75': ['phases', 'onTrack(s.arvnResources + s.aid + s.totalEcon)', 's.arvnResources + s.aid + s.totalEcon'],
  'NVA earns the Trail once': ['phases', '2 * s.trail', 's.trail'],
  'Tunnels do not earn for VC': ['phases', 'countAll(s, id, VC_BASES)', "count(s, id, 'vcBases')"],
  'only Troops cut Aid': ['phases', 'sum(Object.values(s.casualties), (n) => n ?? 0)', 's.casualties.usTroops ?? 0'],
  'MiGs charges in Resources': ['phases', 'sum(LAOS_AND_CAMBODIA, (id) => countAll(s, id, NVA_BASES))', "sum(LAOS_AND_CAMBODIA, (id) => countAll(s, id, NVA_BASES)) - 6 * has(s.capabilities, 33, 'unshaded')"],
  'Ky costs 3': ['support', 's.leaders[0] === KY', 'false'],
  'Komer is forgotten': ['support', "has(s.momentum, 16, 'unshaded')", 'false'],
  'US spends below Total Econ': ['support', 'isUS && s.round.borrower !== APC', 'false'],
  'Pacification needs no Police': ['support', "!count(s, id, 'arvnPolice')", 'false'],
  'Terror blocks no shift': ['support', 's.options.terrorBlocksShift', 'false'],
  'Mandate of Heaven is forgotten': ['support', "has(s.capabilities, 86, 'shaded')", 'false'],
  'APC shifts two levels': ['support', 's.round.borrower === APC ? 1 : s.options.levelsPerSpace', '2'],
  'VC agitates in five spaces': ['support', 'used.size < s.options.agitatedSpaces', 'used.size < 5'],
  'a VC Base cannot agitate': ['support', 'countAll(s, id, VC) > 0', 'countAll(s, id, VC_GUERRILLAS) > 0'],
  'US Troops leave Laos for Available': ['phases', "count(s, id, 'usTroops')", '0'],
  'Control is not frozen in Redeploy': ['moves', "s.round.frozen[id] !== 'nva'", "control(s, id) !== 'nva'"],
  'Troops may stay on a LoC': ['moves', '!CITIES.includes(id)', '!CITIES.includes(id) && !LOCS.includes(id)'],
  'Police cannot go to a LoC': ['moves', "LOCS.includes(id) || (SOUTH.includes(id) && s.round.frozen[id] === 'coin')", "SOUTH.includes(id) && s.round.frozen[id] === 'coin'"],
  'NVA cannot go to a Tunnel': ['moves', 'countAll(s, id, NVA_BASES) > 0', "count(s, id, 'nvaBases') > 0"],
  'Casualties round up': ['phases', 'Math.floor(troops / 3)', 'Math.ceil(troops / 3)'],
  'Medevac is forgotten': ['phases', "has(s.momentum, 15, 'unshaded')", 'false'],
  'US moves 11 Troops': ['moves', "s.options.committedTroops - moved(s, (m) => m.piece === 'usTroops')", "11 - moved(s, (m) => m.piece === 'usTroops')"],
  'a space holds three Bases': ['moves', 'countAll(s, to, BASES) < 2', 'countAll(s, to, BASES) < 3'],
  'Withdrawal shifts a space twice': ['moves', '!s.round.withdrawalShifts.includes(id)', 'true'],
  'the Trail stays at 0': ['phases', 'if (s.trail === 0', 'if (false'],
  'Irregulars stay Active': ['phases', "piece.replace('Active', 'Underground')", "/^us/.test(piece) ? piece : piece.replace('Active', 'Underground')"],
};

/** The other side of each ruling in docs/reference/rules.md. */
// prettier-ignore
export const OTHER_RULINGS = {
  'Ky overrides Komer only': ['support', 's.cards.played !== KY', 's.leaders[0] !== KY || s.leaderFlipped'],
  'Komer does not discount Honolulu': ['support', '!s.round.borrower', 'true'],
  'uses two of their spaces': ['support', 's.options.sharedSpaceCountsTwice', 'false'],
  'a piece moves once': ['moves', "m.piece === piece && m.to === place", 'false'],
  'being placed by Rotation': ['moves', "m.from !== 'casualties'", 'true'],
  'Active Guerrillas first': ['support', "Math.min(2, count(s, id, 'vcActiveGuerrillas'))", "2 - Math.min(2, count(s, id, 'vcUndergroundGuerrillas'))"],
  'stays open to Agitation': ['support', 'if (used.has(id)', "if (used.has(id) && countAll(s, id, VC) > 0 && control(s, id) !== 'coin'"],
  'a US Base in Laos': ['phases', 'for (const piece of COIN', "for (const piece of (add(s, 'outOfPlay', 'usBases', count(s, id, 'usBases')), COIN)"],
  'not the net change': ['moves', "moved(s, (m) => m.to === 'available')", "moved(s, (m) => m.to === 'available') - moved(s, (m) => m.from === 'available')"],
  'where Population is 0': ['support', 'if (terrorized', 'if (terrorized && population(targetSpace) > 0'],
};

/** Engines that skip a step, or add one. */
// prettier-ignore
export const STRAYINGS = {
  'it picks deserters itself': ['flow', '[...s.round.deserting, id]', "(add(s, id, count(s, id, 'arvnTroops') < desertersDue(s, id) ? 'arvnPolice' : 'arvnTroops', -desertersDue(s, id)), s.round.deserting)"],
  'it picks the LoCs itself': ['flow', 'sabotageDue(s)', 'sabotageDue(s).slice(0, markersLeft(s))'],
  'ARVN never pacifies': ['flow', "s.step = 'pacifyARVN'", "s.step = 'agitateVC'"],
  'Police never redeploy': ['flow', "s.step = 'redeployARVNPolice'", "s.step = 'redeployNVA'"],
  'Troops never redeploy': ['flow', "s.step = 'redeployARVNTroops'", "s.step = 'redeployARVNPolice'"],
  'it has no Rotation': ['phases', 'if (s.options.rotation', 'if (false'],
  'it has no Withdrawal': ['flow', 'withdrawalBudget(s) > 0', 'false'],
  'it asks for deserters with no choice': ['flow', "count(s, id, 'arvnPolice') === 0", 'false'],
  'it always asks for the LoCs': ['flow', 'markers < due.length', 'due.length > 0'],
  'it always has a Withdrawal': ['flow', 'withdrawalBudget(s)', 'withdrawalBudget(s) + 1'],
};

/** A fault that needs two cards, and so is left out of the draws from `FAULTS`. */
const RARE = { 'a flipped Ky costs 4': ['support', '!s.leaderFlipped', 'true'] };

const load = await buildOracle((source, file) =>
  plant(
    { ...FAULTS, ...RARE, ...OTHER_RULINGS, ...STRAYINGS },
    source.replace('{ add, available,', '{ add, available, control,'),
    file,
  ),
);

export const oracleWith = (...names) => load((name) => names.includes(name));

/** The oracle with one fault, which shows only in this circumstance. */
export const oracleWithOnly = (fault, circumstance) =>
  load((name, state) => name === fault && CIRCUMSTANCES[circumstance](state));

export const onePhaseWith = (phase, fault) => load((name) => name === fault, phase);

/**
 * For each of these faults, the cases in which the oracle comes to its expression, in its circumstance if it has one. In any
 * other case the faulty oracle is the sound one.
 */
export async function casesReaching(faults) {
  const reached = faults.map(([fault, circumstance]) => ({ fault, circumstance, cases: new Set() }));
  let played;
  const watched = load((name, state) => {
    for (const { fault, circumstance, cases } of reached)
      if (fault === name && (!circumstance || CIRCUMSTANCES[circumstance](state))) cases.add(played);
    return false;
  });
  for (played of allCases()) assert.deepEqual(await run(watched, played.moments, {}), [], played.name);
  return new Map(reached.map(({ fault, cases }) => [fault, [...cases]]));
}
