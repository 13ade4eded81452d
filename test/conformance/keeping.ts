import { buildOracle, plant } from './circumstances.js';

// The oracle, made to keep one part of its state from an earlier card. `kept` gives a list from each of those cards.

const BOTH = ['round', 'borrowed phase'];
const [ROUND, BORROWED] = BOTH.map((one) => [one]);

const spacesOf = (type) => `new Set([...spacesUsed(s, '${type}'), ...keptSpaces(s, '${type}')])`;
const keptMoves = (test) => `sum(kept(s, 'moves').filter((m) => ${test}), (m) => m.count)`;
const shiftsBy = (action) => [
  'support',
  's.round.bought.filter((e) => e.targetSpace === targetSpace && e.action === action).length',
  `[...s.round.bought, ...kept(s, 'bought').filter((e) => e.action === '${action}')].filter((e) => e.targetSpace === targetSpace && e.action === action).length`,
];
const arrivalsOf = (kind) => [
  'moves',
  "moved(s, (m) => m.piece === piece && m.to === place && m.from !== 'casualties')",
  `moved(s, (m) => m.piece === piece && m.to === place && m.from !== 'casualties') + ${keptMoves(`piece === '${kind}' && m.piece === piece && m.to === place && m.from !== 'casualties'`)}`,
];
const troopsUsed = (test) => [
  'moves',
  's.options.committedTroops',
  `s.options.committedTroops - ${keptMoves(`m.piece === 'usTroops' && ${test}`)}`,
];
const frozenFor = (text) => [
  'moves',
  text,
  text.replace('s.round', "(past(s).find((r) => 'hue' in r.frozen) ?? s.round)"),
];
const once = (file, text, was = 'true', instead = 'undefined') => [
  file,
  text,
  `past(s).some((r) => ${was}) ? ${instead} : ${text}`,
];
const byBorrower = (text) => [
  'support',
  text,
  text.replace('s.round.borrower', '(s.round.borrower ?? past(s).at(-1)?.borrower)'),
];

/** Each part, the rule that reads it, the cards that can leave it behind, and the fault of keeping it. */
// prettier-ignore
export const KEPT = {
  'the spaces that US pacified': ['6.3.1', BOTH, ['support', "spacesUsed(s, 'coupPacifyUS')", spacesOf('coupPacifyUS')]],
  'the spaces that ARVN pacified': ['6.3.1', BOTH, ['support', "spacesUsed(s, 'coupPacifyARVN')", spacesOf('coupPacifyARVN')]],
  'ARVN’s one space under Mandate of Heaven': ['6.3.1', BOTH, ['support', 'arvn.size > 1', "new Set([...arvn, ...keptSpaces(s, 'coupPacifyARVN')]).size > 1"]],
  'the count of spaces that VC agitated': ['6.3.2', ROUND, ['support', 'used.size', "used.size + keptSpaces(s, 'coupAgitateVC').length"]],
  'the spaces that are open to VC': ['6.3.2', ROUND, ['support', 'used.has(id)', "used.has(id) || keptSpaces(s, 'coupAgitateVC').includes(id)"]],
  'the spaces that have paid Cadres': ['6.3.2', ROUND, ['support', '!spacesUsed(s, event.type).has(id)', `!${spacesOf('coupAgitateVC')}.has(id)`]],
  'the levels that were pacified': ['6.3.1', BOTH, shiftsBy('shiftSupport')],
  'the levels that were agitated': ['6.3.2', ROUND, shiftsBy('shiftOpposition')],
  'the price of a step': ['6.3.1', BOTH, ['support', 's.arvnResources -= pacifyCost(s)', 's.arvnResources -= s.round.price = past(s).find((r) => r.price >= 0)?.price ?? pacifyCost(s)']],
  'the level limit of APC': ['6.3.1', BORROWED, byBorrower('s.round.borrower === APC ? 1 : s.options.levelsPerSpace')],
  'the spending floor of APC': ['6.3.1', BORROWED, byBorrower('s.round.borrower !== APC')],
  'the mark that Komer gives no discount': ['6.3.1', BORROWED, byBorrower('!s.round.borrower')],
  'the ARVN Troops that moved': ['6.4.2', ROUND, arrivalsOf('arvnTroops')],
  'the Police that moved': ['6.4.2', ROUND, arrivalsOf('arvnPolice')],
  'the NVA Troops that moved': ['6.4.3', ROUND, arrivalsOf('nvaTroops')],
  'the US Troops that moved': ['6.5', BOTH, arrivalsOf('usTroops')],
  'the US Bases that moved': ['6.5', BOTH, arrivalsOf('usBases')],
  'the count of Troops committed': ['6.5', BOTH, troopsUsed("m.from !== 'casualties'")],
  'the count of Troops rotated': ['6.5', BOTH, troopsUsed("m.from === 'casualties'")],
  'the count of Bases committed': ['6.5', BOTH, ['moves', 's.options.committedBases', `s.options.committedBases - ${keptMoves("m.piece === 'usBases'")}`]],
  'the count of pieces withdrawn': ['6.5', BOTH, ['moves', "moved(s, (m) => m.to === 'available')", `moved(s, (m) => m.to === 'available') + ${keptMoves("m.to === 'available'")}`]],
  'the Population that VC spent': ['6.5', BOTH, ['moves', 'sum(s.round.withdrawalShifts, population)', "sum([...s.round.withdrawalShifts, ...kept(s, 'withdrawalShifts')], population)"]],
  'the spaces that VC shifted in Withdrawal': ['6.5', BOTH, ['moves', 's.round.withdrawalShifts.includes(id)', "[...s.round.withdrawalShifts, ...kept(s, 'withdrawalShifts')].includes(id)"]],
  'frozen Control, for ARVN Troops': ['6.4.2', BOTH, frozenFor("s.round.frozen[id] !== 'nva'")],
  'frozen Control, for Police': ['6.4.2', BOTH, frozenFor("SOUTH.includes(id) && s.round.frozen[id] === 'coin'")],
  'frozen Control, for US': ['6.5', BOTH, frozenFor("LOCS.includes(id) || s.round.frozen[id] === 'coin'")],
  'frozen Control, for the scores': ['6.1', BOTH, ['victory', 'control(s, id)', "(past(s).findLast((r) => 'hue' in r.frozen)?.frozen ?? { [id]: control(s, id) })[id]"]],
  'the mark that ARVN has deserted': ['2.4', BOTH, once('flow', 'desertersDue(s, id) > 0', "r.card > 128 || r.borrower === 84", 'false')],
  'the mark that victory was checked': ['6.1', ROUND, once('flow', 'victoryCheck(s)')],
  'the mark that Sabotage was spread': ['6.2.1', ROUND, once('flow', 'sabotageDue(s)', 'true', '[]')],
  'the mark that earnings were paid': ['6.2.3', ROUND, once('phases', '!s.options.noEarnings.includes(faction)', 'true', 'false')],
  'the mark that Withdrawal was played': ['6.5', BOTH, once('flow', 'withdrawalBudget(s) > 0', 'r.withdrawalShifts.length')],
  'the mark that the table was reset': ['6.6', ROUND, once('flow', 'reset(s)')],
  'the mark that MiGs has charged': ['6.6', ROUND, once('phases', "has(s.capabilities, 33, 'unshaded')")],
  'the mark that a phase was borrowed': ['6.3.1', BORROWED, once('legal', 'borrowings(s)', 'true', '[]')],
  'the card that borrowed': ['6.3.1', BORROWED, ['flow', 'newRound()', '{ ...newRound(), borrower: s.round.borrower }']],
};

const HELPERS = `
const past = (s) => (s.round.past ?? []).filter((r) => isOn(r.borrower ? 'borrowed phase' : r.isRound ? 'round' : ''));
const kept = (s, list) => past(s).flatMap((r) => r[list]);
const keptSpaces = (s, type) => [...new Set(kept(s, 'bought').filter((e) => e.type === type).map((e) => e.targetSpace))];
`;

const faults = Object.fromEntries(Object.entries(KEPT).map(([part, [, , fault]]) => [part, fault]));

/** Each new card's state starts with a list of the earlier ones. */
const remembering = (source) =>
  source
    .replace(
      /s\.round = (.*newRound.*);/,
      's.round = { ...$1, card, past: [...(s.round.past ?? []), s.round] };',
    )
    .replace("s.lifecycle = [...s.lifecycle, 'coupHandoff'];", '$& s.round.isRound = true;');

const load = await buildOracle((source, file) => remembering(plant(faults, source, file)) + HELPERS);

/** The oracle, which keeps this part from an earlier `round` or `borrowed phase`. */
export const oracleKeeping = (part, from) => load((name) => name === part || name === from);
