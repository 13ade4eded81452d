// A second implementation of the Coup Round for the tests to compare the machine with. It shares no code
// with the product and trusts its input.
import { add, editSpace, has, setSpace, shift, withoutZeros } from './board.js';
import { presetOptions } from './data.js';
import {
  borrowPhase,
  continueDesertion,
  continueRotation,
  continueSabotage,
  drawCard,
  newRound,
  pass,
  playCard,
} from './flow.js';
import { move, PIECE_MOVED } from './moves.js';
import { buyStep } from './support.js';
import type { Board, Effect, Event, Input, Position, State } from './types.js';
import { scores } from './victory.js';

export { legal } from './legal.js';
export type { Event, Input, Position, State };

/** A field set to `undefined` counts as missing. */
const given = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

// Of the cards that change the round. The tests misfile no others.
const isCapability = ({ card }: Effect) => [33, 86, 116].includes(card);
const isMomentum = ({ card, side }: Effect) => (side === 'unshaded' ? [7, 15, 16] : [15, 39]).includes(card);

/** A list without the cards of the other kind, and with those of its own kind from the other list. */
const refiled = (list: Effect[], listed: Effect[], isOwn: typeof isMomentum, isOther: typeof isMomentum) => [
  ...list.filter((effect) => !isOther(effect)),
  ...listed.filter((effect) => isOwn(effect) && !has(list, effect.card, effect.side)),
];

function updateBoard(s: State, { spaces = {}, ...fields }: Board) {
  Object.assign(s, given(fields));
  const listed = [...s.momentum, ...s.capabilities];
  s.momentum = refiled(s.momentum, listed, isMomentum, isCapability);
  s.capabilities = refiled(s.capabilities, listed, isCapability, isMomentum);
  s.casualties = withoutZeros(s.casualties);
  s.outOfPlay = withoutZeros(s.outOfPlay);
  for (const [id, space] of Object.entries(spaces)) setSpace(s, id, space);
}

export function start({ rules = 'first-edition', cards, spaces, ...board }: Input): State {
  const { preset = 'first-edition', ...options } = typeof rules === 'string' ? { preset: rules } : rules;
  const s: State = {
    rules: typeof rules === 'string' ? rules : { preset, ...given(options) },
    cards: { played: null, upcoming: [], consecutiveCoupRounds: 0, ...given(cards) },
    leaders: [],
    leaderFlipped: false,
    momentum: [],
    capabilities: [],
    ineligible: [],
    casualties: {},
    outOfPlay: {},
    ...given(board),
    spaces: {},
    options: { ...presetOptions(preset), ...given(options) },
    step: 'awaitingCard',
    round: newRound(),
    lifecycle: [],
    skipped: [],
  };
  updateBoard(s, { spaces });
  if (s.cards.played === null) drawCard(s);
  else playCard(s);
  return s;
}

// Stryker disable all: `conform` never sends `editTable`.
/** RFC 7396. */
function patched(target: unknown, patch: unknown): unknown {
  if (typeof patch !== 'object' || patch === null || Array.isArray(patch)) return patch;
  const old = (typeof target === 'object' ? target : {}) as Record<string, unknown>;
  const fields = Object.entries(patch).map(([key, value]) => [key, patched(old?.[key], value) ?? undefined]);
  return given({ ...old, ...Object.fromEntries(fields) });
}

function editTable(state: State, { rules = state.rules, ...patch }: Partial<Input>): State {
  const { preset = state.rules } = state.rules;
  const edited = typeof rules === 'string' ? rules : rules ? { preset, ...given(rules) } : preset;
  const s = start({ ...(patched(observe(state).position, patch) as Input), rules: edited });
  if (s.cards.played === state.round.borrower) s.round.borrower = state.round.borrower;
  const hasMoreCoups = (patch.cards?.coupsLeft ?? 0) > state.cards.coupsLeft;
  s.skipped = [...(hasMoreCoups ? [] : state.skipped), ...s.skipped];
  return { ...s, lifecycle: [...state.lifecycle, ...s.lifecycle] };
}

// Stryker restore all

/** Takes an event from `legal(state)`, or a valid `updateBoard` or `editTable`. `state` stays as it was. */
export function next(state: State, event: Event): State {
  // Stryker disable next-line all
  if (event.type === 'editTable') return editTable(state, event.table);
  const s = { ...state, round: { ...state.round } };
  switch (event.type) {
    case 'endCard':
      drawCard(s);
      break;
    case 'revealCard':
      s.cards = { ...s.cards, upcoming: [event.card] };
      if (s.step === 'awaitingCard') drawCard(s);
      break;
    case 'updateBoard':
      updateBoard(s, event.board);
      break;
    case 'borrowPhase':
      borrowPhase(s, event.faction);
      break;
    case 'coupPass':
      pass(s);
      break;
    case 'coupDesert':
      add(s, event.targetSpace, 'arvnTroops', -event.troops);
      add(s, event.targetSpace, 'arvnPolice', -event.police);
      s.round.deserting = s.round.deserting.filter((id) => id !== event.targetSpace);
      continueDesertion(s);
      break;
    case 'coupSabotage':
      editSpace(s, event.targetSpace, { sabotage: true });
      continueSabotage(s);
      break;
    case 'coupPacifyUS':
    case 'coupPacifyARVN':
    case 'coupAgitateVC':
      buyStep(s, event);
      break;
    case 'coupWithdrawalShift':
      shift(s, event.targetSpace, -1);
      s.round.withdrawalShifts = [...s.round.withdrawalShifts, event.targetSpace];
      break;
    case 'coupCommitBase':
      move(s, { piece: 'usBases', from: event.from, to: event.to, count: 1 });
      break;
    default:
      move(s, { piece: PIECE_MOVED[event.type], from: event.from, to: event.to, count: event.count });
      if (s.step === 'rotation') continueRotation(s);
  }
  return s;
}

/** The position shares its parts with the state, so callers must not change it. */
export function observe(state: State) {
  const { step, lifecycle, result, options, round, skipped, ...position } = state;
  return {
    step,
    position,
    lifecycle,
    result,
    // Most callers compare only the board.
    get scores() {
      return scores(state);
    },
  };
}
