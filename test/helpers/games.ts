import { readFileSync } from 'node:fs';
import { createActor } from 'xstate';
import { coupMachine, parsePosition, replay, resume, viewOf, whyNot } from 'fitl-coup';

export const readText = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
export const readJson = (path) => JSON.parse(readText(path));

export const PRESET_NAMES = ['base', 'first-edition', 'second-edition'];
export const CITIES = ['hue', 'da-nang', 'kontum', 'qui-nhon', 'cam-ranh', 'an-loc', 'saigon', 'can-tho'];

/**
 * A quiet table under Thieu and `base`. A Ranger or Irregular holds each City, so nothing is sabotaged and nothing can
 * move. ARVN enters Support with 20 + Aid 15 + Econ 15 = 50 Resources.
 */
export function table({ cards = {}, spaces = {}, ...fields } = {}) {
  const guard = (index) => ({
    pieces: { [index < 4 ? 'arvnUndergroundRangers' : 'usUndergroundIrregulars']: 1 },
  });
  return {
    rules: 'base',
    cards: { played: 128, upcoming: [40], coupsLeft: 3, ...cards },
    aid: 15,
    patronage: 10,
    totalEcon: 15,
    trail: 2,
    arvnResources: 20,
    nvaResources: 10,
    vcResources: 10,
    outOfPlay: { usTroops: 15 },
    ...fields,
    spaces: { ...Object.fromEntries(CITIES.map((city, index) => [city, guard(index)])), ...spaces },
  };
}

/** A space that both US and ARVN can pacify. */
export const garrison = (fields = {}) => ({
  pieces: { usTroops: 1, arvnTroops: 1, arvnPolice: 1 },
  ...fields,
});
export const cell = (fields = {}) => ({ pieces: { vcUndergroundGuerrillas: 1 }, ...fields });
export const inEach = (spaces, space) => Object.fromEntries(spaces.map((id) => [id, space]));
export const unshaded = (...cards) => cards.map((card) => ({ card, side: 'unshaded' }));
export const shaded = (...cards) => cards.map((card) => ({ card, side: 'shaded' }));

export const pass = (faction) => ({ type: 'coupPass', faction });
/** A pass as the library hands it out. */
export const passAt = (step, faction) => ({ ...pass(faction), step });
export const us = (targetSpace, action = 'shiftSupport') => ({ type: 'coupPacifyUS', targetSpace, action });
export const arvn = (targetSpace, action = 'shiftSupport') => ({
  type: 'coupPacifyARVN',
  targetSpace,
  action,
});
export const vc = (targetSpace, action = 'shiftOpposition') => ({
  type: 'coupAgitateVC',
  targetSpace,
  action,
});
const mover =
  (type) =>
  (from, to, count = 1) => ({ type, from, to, count });
export const troops = mover('coupRedeployARVNTroops');
export const police = mover('coupRedeployARVNPolice');
export const nva = mover('coupRedeployNVATroops');
export const commit = mover('coupCommitTroops');
export const base = (from, to) => ({ type: 'coupCommitBase', from, to });
export const withdraw = (targetSpace) => ({ type: 'coupWithdrawalShift', targetSpace });
export const sabotage = (targetSpace) => ({ type: 'coupSabotage', targetSpace });
export const desert = (targetSpace, troops, police) => ({ type: 'coupDesert', targetSpace, troops, police });
export const reveal = (card) => ({ type: 'revealCard', card });
export const update = (board) => ({ type: 'updateBoard', board });
export const edit = (table) => ({ type: 'editTable', table });
export const borrow = (faction) => ({ type: 'borrowPhase', ...(faction && { faction }) });
export const END_CARD = { type: 'endCard' };

/** A round in which everyone passes. */
export const PASSES = ['us', 'arvn', 'vc', 'arvn', 'arvn', 'nva', 'us'].map(pass);

/** The passes that lead from the start of a round to each step. */
export const TO = {
  pacifyARVN: PASSES.slice(0, 1),
  agitateVC: PASSES.slice(0, 2),
  redeployARVNTroops: PASSES.slice(0, 3),
  redeployARVNPolice: PASSES.slice(0, 4),
  redeployNVA: PASSES.slice(0, 5),
  commitment: PASSES.slice(0, 6),
};

export const game = (position, ...events) => ({ format: 3, position, events: events.flat() });

/** The machine after these events, all of which must be legal. */
export function at(position, ...events) {
  const { snapshot, refused } = resume(game(position, ...events));
  if (refused) throw new Error(`Event ${refused.index} was refused: ${refused.message}`);
  return snapshot;
}

export const play = (position, ...events) => viewOf(at(position, ...events));
export const refusalOf = (position, ...events) =>
  whyNot(at(position, ...events.flat().slice(0, -1)), events.flat().at(-1));
export const start = (position) => createActor(coupMachine, { input: parsePosition(position) }).start();
export const entries = ({ trace }, type) => trace.filter((entry) => entry.type === type);

export function lifecycle({ trace }) {
  return trace
    .map(({ type }) => type)
    .filter((type) => ['coupToLeader', 'coupHandoff', 'coupSkipped'].includes(type));
}

/** The issues of the `InputError` that a call throws. */
export function issuesOf(call) {
  try {
    call();
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    return error.issues;
  }
  throw new Error('The input was accepted.');
}

export const report = (position, ...events) => replay(game(position, ...events));
