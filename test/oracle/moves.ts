// [6.4] Redeploy and [6.5] Commitment.
import { add, available, count, countAll, level, sum } from './board.js';
import { BASES, CITIES, COIN_BASES, LOCS, NVA_BASES, population, SOUTH, SPACES } from './data.js';
import type { CubeMove, Event, Round, State } from './types.js';

export const PIECE_MOVED = {
  coupRedeployARVNTroops: 'arvnTroops',
  coupRedeployARVNPolice: 'arvnPolice',
  coupRedeployNVATroops: 'nvaTroops',
  coupCommitTroops: 'usTroops',
};

type Move = Round['moves'][number];

export function move(s: State, m: Move) {
  add(s, m.from, m.piece, -m.count);
  add(s, m.to, m.piece, m.count);
  s.round.moves = [...s.round.moves, m];
}

const moved = (s: State, test: (m: Move) => boolean) => sum(s.round.moves.filter(test), (m) => m.count);

/** Each piece moves once, and being placed by Rotation is not that move. */
const arrived = (s: State, place: string, piece: string) =>
  moved(s, (m) => m.piece === piece && m.to === place && m.from !== 'casualties');
const unmoved = (s: State, place: string, piece: string) => count(s, place, piece) - arrived(s, place, piece);
const unmovedUS = (s: State, place: string, piece: 'usTroops' | 'usBases') =>
  place === 'available' ? available(s, piece) - arrived(s, place, piece) : unmoved(s, place, piece);

function movesFrom(type: CubeMove, from: string, most: number, targets: string[]) {
  const events: Event[] = [];
  for (let count = 1; count <= most; count++) {
    for (const to of targets) if (to !== from) events.push({ type, from, to, count });
  }
  return events;
}

function redeployments(s: State, type: CubeMove, isTarget: (id: string) => boolean) {
  const targets = SPACES.filter(isTarget);
  return SPACES.flatMap((from) => movesFrom(type, from, unmoved(s, from, PIECE_MOVED[type]), targets));
}

const hasCoinBase = (s: State, id: string) => countAll(s, id, COIN_BASES) > 0;

/** [6.4.2] A LoC never holds a Base, so one test covers LoCs and Provinces. */
export const troopsMustMove = (s: State) =>
  SPACES.some((id) => count(s, id, 'arvnTroops') > 0 && !CITIES.includes(id) && !hasCoinBase(s, id));

export const arvnTroopMoves = (s: State) =>
  redeployments(
    s,
    'coupRedeployARVNTroops',
    (id) => id === 'saigon' || hasCoinBase(s, id) || (CITIES.includes(id) && s.round.frozen[id] !== 'nva'),
  );

export const policeMoves = (s: State) =>
  redeployments(
    s,
    'coupRedeployARVNPolice',
    (id) => LOCS.includes(id) || (SOUTH.includes(id) && s.round.frozen[id] === 'coin'),
  );

export const nvaTroopMoves = (s: State) =>
  redeployments(s, 'coupRedeployNVATroops', (id) => countAll(s, id, NVA_BASES) > 0);

const openSpaces = (s: State) =>
  SPACES.filter((id) => id === 'saigon' || LOCS.includes(id) || s.round.frozen[id] === 'coin');

export const rotations = (s: State) =>
  movesFrom('coupCommitTroops', 'casualties', s.casualties.usTroops ?? 0, openSpaces(s));

export function commitments(s: State) {
  const places = [...openSpaces(s), 'available'];
  // Troops placed by Rotation count toward the limit too.
  const troopsLeft = s.options.committedTroops - moved(s, (m) => m.piece === 'usTroops');
  const events = places.flatMap((from) =>
    movesFrom('coupCommitTroops', from, Math.min(troopsLeft, unmovedUS(s, from, 'usTroops')), places),
  );
  if (moved(s, (m) => m.piece === 'usBases') >= s.options.committedBases) return events;
  const sites = places.filter(
    (to) => to === 'available' || (!LOCS.includes(to) && countAll(s, to, BASES) < 2),
  );
  for (const from of places.filter((place) => unmovedUS(s, place, 'usBases') > 0)) {
    for (const to of sites) if (to !== from) events.push({ type: 'coupCommitBase', from, to });
  }
  return events;
}

export const withdrawalBudget = (s: State) =>
  Math.floor(moved(s, (m) => m.to === 'available') / 2) - sum(s.round.withdrawalShifts, population);

export const withdrawalShifts = (s: State) =>
  SOUTH.filter((id) => population(id) > 0 && population(id) <= withdrawalBudget(s))
    .filter((id) => level(s, id) > -2 && !s.round.withdrawalShifts.includes(id))
    .map((targetSpace): Event => ({ type: 'coupWithdrawalShift', targetSpace }));
