import assert from 'node:assert/strict';
import { legalEvents, positionOf, stepOf, traceOf, viewOf, whyNot } from 'fitl-coup';
import * as oracle from '../oracle/index.js';
import { lifecycle } from './games.js';

// Expectations that owe nothing to the machine's guards and actions: the oracle, and invariants from the rules.

// The oracle's `endCard` names no card. repeats.test.ts checks ours.
const named = (e) =>
  e.type === 'endCard'
    ? e.type
    : `${e.type} ${e.card ?? e.faction ?? e.targetSpace ?? e.from} ${e.action ?? e.troops ?? e.to} ${e.police ?? e.count}`;

/** The oracle keeps no note of how far a card has got. saves.test.ts checks those. */
export const unmarked = ({ cards: { borrowers, underWay, ...cards }, ...position }) => ({
  ...position,
  cards,
});

export function assertSameBoard(state, snapshot) {
  const { step, position } = oracle.observe(state);
  assert.equal(stepOf(snapshot), step);
  assert.deepEqual(unmarked(positionOf(snapshot)), position);
}

export function assertSameMoves(state, legal) {
  assert.deepEqual(legal.map(named).sort(), oracle.legal(state).map(named).sort());
}

export function assertSameView(state, view) {
  const expected = oracle.observe(state);
  assert.deepEqual(
    [
      view.step,
      unmarked(view.position),
      view.scores,
      lifecycle(view),
      view.result?.reason,
      view.result?.ranking,
    ],
    [
      expected.step,
      expected.position,
      expected.scores,
      expected.lifecycle,
      expected.result?.reason,
      expected.result?.ranking,
    ],
  );
  assertSameMoves(state, view.legal);
}

const POOLS = [
  ['US Troops', 40, /^usTroops/],
  ['US Bases', 6, /^usBases/],
  ['US Irregulars', 6, /Irregulars/],
  ['ARVN Troops', 30, /arvnTroops/],
  ['ARVN Police', 30, /Police/],
  ['ARVN Bases', 3, /arvnBases/],
  ['ARVN Rangers', 6, /Rangers/],
  ['NVA Troops', 40, /nvaTroops/],
  ['NVA Guerrillas', 20, /nva.*Guerrillas/],
  ['NVA Bases', 9, /nva.*Bases/],
  ['VC Guerrillas', 30, /vc.*Guerrillas/],
  ['VC Bases', 9, /vc.*Bases/],
];

const total = (counts, pattern) =>
  counts.reduce((sum, [piece, count]) => sum + (pattern.test(piece) ? count : 0), 0);
const within = (value, low, high, what) =>
  assert.ok(Number.isInteger(value) && value >= low && value <= high, `${what} is ${value}`);

function assertBoardInvariants({ position, available, ruleSet }) {
  const spaces = Object.entries(position.spaces);
  within(
    spaces.reduce((sum, [, { terror = 0, sabotage }]) => sum + terror + (sabotage ? 1 : 0), 0),
    0,
    15,
    'markers',
  );
  for (const track of ['patronage', 'arvnResources', 'nvaResources', 'vcResources'])
    within(position[track], 0, 75, track);
  within(position.aid, ruleSet.negativeAid ? -Infinity : 0, 75, 'aid');
  within(position.trail, 0, 4, 'trail');
  within(position.totalEcon, 0, 15, 'totalEcon');

  const totals = {};
  for (const pieces of [
    position.casualties,
    position.outOfPlay,
    ...spaces.map(([, space]) => space.pieces ?? {}),
  ]) {
    for (const piece in pieces) {
      within(pieces[piece], 1, 40, piece);
      totals[piece] = (totals[piece] ?? 0) + pieces[piece];
    }
  }
  for (const [pool, size, pattern] of POOLS) {
    within(available[pool], 0, size, `Available ${pool}`);
    assert.equal(total(Object.entries(totals), pattern) + available[pool], size, pool);
  }
  for (const [id, { pieces = {} }] of spaces) {
    within(total(Object.entries(pieces), /Bases/), 0, id.startsWith('loc-') ? 0 : 2, `Bases in ${id}`);
  }
}

function assertSupportInvariants({ trace, position }, { pacifiedSpaces, agitatedSpaces, levelsPerSpace }) {
  const round = trace.slice(
    trace.findLastIndex(({ type }) => ['coupHandoff', 'phaseBorrowed'].includes(type)) + 1,
  );
  for (const type of ['pacify', 'agitate']) {
    const steps = round.filter((entry) => entry.type === type);
    within(
      new Set(steps.map(({ space }) => space)).size,
      0,
      type === 'pacify' ? pacifiedSpaces : agitatedSpaces,
      `spaces to ${type}`,
    );
    const shifts = steps
      .flatMap(({ changes }) => changes)
      .filter(({ field }) => field === 'supportOpposition');
    for (const { place } of shifts)
      within(shifts.filter((shift) => shift.place === place).length, 1, levelsPerSpace, `levels in ${place}`);
  }
  const lastByUS = round.findLast(({ type, faction }) => type === 'pacify' && faction === 'us');
  if (lastByUS?.cost && !round.some(({ type }) => type === 'boardUpdated')) {
    const { after } = lastByUS.changes.find(({ field }) => field === 'arvnResources');
    within(after, position.totalEcon, 75, 'ARVN Resources after US paid');
  }
}

/** `can`, `whyNot` and `legalEvents` give one answer on each of these events. */
export function assertAgreement(snapshot, events, legal = legalEvents(snapshot)) {
  const listed = new Set(legal.map(named));
  assert.equal(listed.size, legal.length, 'an event is listed twice');
  for (const event of events) {
    const isListed = listed.has(named(event));
    assert.deepEqual([snapshot.can(event), !whyNot(snapshot, event)], [isListed, isListed], named(event));
  }
}

/** Events that are close to legal at one step or another. */
const STRAYS = [
  ...['us', 'arvn', 'nva', 'vc'].map((faction) => ({ type: 'coupPass', faction })),
  { type: 'endCard' },
  ...[undefined, 'us', 'arvn'].map((faction) => ({ type: 'borrowPhase', faction })),
  { type: 'coupPacifyUS', targetSpace: 'hue', action: 'shiftSupport' },
  { type: 'coupPacifyARVN', targetSpace: 'hue', action: 'removeTerror' },
  { type: 'coupAgitateVC', targetSpace: 'tay-ninh', action: 'shiftOpposition' },
  { type: 'coupCommitTroops', from: 'available', to: 'saigon', count: 1 },
];

/** Checks one state against the oracle and every invariant. */
export function assertSound(state, snapshot) {
  const view = viewOf(snapshot);
  assertSameView(state, view);
  assertBoardInvariants(view);
  assertSupportInvariants(view, state.options);
  assert.equal(view.legal.length === 0, view.step === 'gameOver', `dead end at ${view.step}`);
  const stride = Math.ceil(view.legal.length / 30);
  assertAgreement(
    snapshot,
    [...view.legal.filter((_, index) => index % stride === 0), ...STRAYS],
    view.legal,
  );
  return view;
}

/** Someone who follows the trace's changes from the start ends with the machine's board. */
export function assertTraceIsComplete(startingPosition, snapshot) {
  const flatten = ({ cards, casualties, outOfPlay, spaces, ...top }) => {
    const inSpaces = Object.entries(spaces).map(([id, { pieces, ...markers }]) => [
      id,
      { ...markers, ...pieces },
    ]);
    const places = [['', top], ...Object.entries({ cards, casualties, outOfPlay }), ...inSpaces];
    return new Map(
      places.flatMap(([place, values]) =>
        Object.entries(values).map(([field, value]) => [`${place}.${field}`, value]),
      ),
    );
  };
  const said = (value) => JSON.stringify(value && value !== 'neutral' && value.length !== 0 ? value : 0);
  const values = flatten(startingPosition);
  for (const { changes, text } of traceOf(snapshot)) {
    assert.doesNotMatch(text, /undefined|NaN|null|\[object/);
    for (const { place = '', field, before, after } of changes) {
      assert.equal(said(before), said(values.get(`${place}.${field}`)), text);
      values.set(`${place}.${field}`, after);
    }
  }
  const final = flatten(positionOf(snapshot));
  for (const key of new Set([...values.keys(), ...final.keys()]))
    assert.equal(said(values.get(key)), said(final.get(key)), key);
}

/** The oracle as a driver for `testPaths`. It compares the step, the table, the legal moves and the result. */
export const oracleDriver = () => ({
  start: (position) => ({ state: oracle.start(position) }),
  send: (subject, event) => (subject.state = oracle.next(subject.state, event)),
  check({ state }, snapshot) {
    assertSameBoard(state, snapshot);
    assertSameMoves(state, legalEvents(snapshot));
    assert.deepEqual(snapshot.output?.ranking, state.result?.ranking);
  },
});
