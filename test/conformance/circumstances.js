import { basename, join } from 'node:path';
import { build } from 'vite';

// The oracle, built so that a fault can ask what has happened on the card so far.

const noted = (words) => (s) => !!s.round.notes?.includes(words);
const after = (step, move) => (s) => noted(move)(s) && noted(`pass ${step}`)(s);
const holds = (list, card, side) => (s) => s[list].some((one) => one.card === card && one.side === side);

/** Each is a test of the oracle's state, at the very point where a fault would act. */
export const CIRCUMSTANCES = {
  'final round': (s) => s.cards.coupsLeft === 1,
  'Failed Attempt': (s) => s.cards.played > 128,
  desertion: noted('desertion'),
  'deserters picked': noted('coupDesert'),
  Ky: (s) => s.leaders[0] === 127 && !s.leaderFlipped,
  'flipped Ky': (s) => s.leaders[0] === 127 && s.leaderFlipped,
  ADSID: holds('momentum', 7, 'unshaded'),
  Medevac: holds('momentum', 15, 'unshaded'),
  Komer: holds('momentum', 16, 'unshaded'),
  Oriskany: holds('momentum', 39, 'shaded'),
  MiGs: holds('capabilities', 33, 'unshaded'),
  'Mandate of Heaven': holds('capabilities', 86, 'shaded'),
  Cadres: holds('capabilities', 116, 'unshaded'),
  Sabotage: noted('Sabotage'),
  'markers short': noted('coupSabotage'),
  'Trail at 0': noted('Trail at 0'),
  'Trail held': noted('Trail held'),
  'Trail lowered': noted('Trail lowered'),
  'US has pacified': after('pacifyUS', 'coupPacifyUS'),
  'ARVN has pacified': after('pacifyARVN', 'coupPacifyARVN'),
  'VC has agitated': after('agitateVC', 'coupAgitateVC'),
  'ARVN Troops have redeployed': after('redeployARVNTroops', 'coupRedeployARVNTroops'),
  'Police have redeployed': after('redeployARVNPolice', 'coupRedeployARVNPolice'),
  'NVA Troops have redeployed': after('redeployNVA', 'coupRedeployNVATroops'),
  Rotation: (s) => s.round.moves.some(({ from }) => from === 'casualties') && !s.casualties.usTroops,
  'US has moved Troops': after('commitment', 'coupCommitTroops'),
  'US has moved a Base': after('commitment', 'coupCommitBase'),
  Withdrawal: after('withdrawal', 'coupWithdrawalShift'),
};

/** A file, the text that follows a branch in it, and the note to make there. */
// prettier-ignore
const NOTES = [
  ['index', 'switch (event.type)', "event.type === 'coupPass' ? `pass ${s.step}` : event.type"],
  ['flow', 'for (const id of SPACES.filter(', "SPACES.some((id) => countAll(s, id, ARVN_CUBES) > 2) && 'desertion'"],
  ['flow', 'earn(s);', "markers > 0 && due.length > 0 && 'Sabotage'"],
  ['flow', 'earn(s);', "(s.round.trail = s.trail) === 0 && 'Trail at 0'"],
  ['phases', 's.totalEcon = ', "s.trail < s.round.trail ? 'Trail lowered' : s.trail > 0 && LAOS_AND_CAMBODIA.find((id) => control(s, id) === 'coin') && 'Trail held'"],
];

function withNotes(source, name) {
  return NOTES.filter(([file]) => file === name).reduce((code, [, text, note]) => {
    if (!code.includes(text)) throw new Error(`The oracle has no “${text}”.`);
    return code.replace(text, () => `s.round.notes = [...(s.round.notes ?? []), ${note}]; ${text}`);
  }, source);
}

/** Makes each fault's expression in this file a choice. Words before it only say which one is meant. */
export function plant(faults, source, fileName) {
  let code = source;
  for (const [name, [file, ...texts]] of Object.entries(faults)) {
    if (fileName !== file) continue;
    const lead = /^(if \(|for \(const piece of )?/.exec(texts[0])[0];
    const [good, bad] = texts.map((text) => text.slice(lead.length));
    if (!code.includes(texts[0])) throw new Error(`The oracle has no place for “${name}”.`);
    // The sound expression comes first, so that another fault in the same one is planted there.
    code = code.replace(texts[0], () => `${lead}(!isOn("${name}", s) ? (${good}) : (${bad}))`);
  }
  return code;
}

/** Builds the oracle with each file changed by `change`, whose code may call `isOn(fault, s)`. It gives a maker of engines, whole or of one phase. */
export async function buildOracle(change) {
  const transform = (source, path) => withNotes(change(source, basename(path, '.ts')), basename(path, '.ts'));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [{ name: 'faults', enforce: 'pre', transform }],
    build: {
      lib: { entry: join(import.meta.dirname, '../oracle/one-phase.ts'), name: 'oracle', formats: ['iife'] },
      write: false,
      minify: false,
    },
  });
  return new Function(
    'isOn',
    'phase',
    `${output[0].code}; return phase ? oracle.onePhaseOracle(phase) : oracle.oracleEngine;`,
  );
}
