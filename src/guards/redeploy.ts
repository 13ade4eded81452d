import type { Board } from '../board/board.js';
import { coinBases, nvaBases } from '../board/pieces.js';
import { isLoC, placeName, SPACE_IDS, SPACES, type SpaceId } from '../board/spaces.js';
import { listed } from '../board/phrases.js';
import { frozenControlOf } from '../state/allowances.js';
import type { EventOf, RedeployEvent } from '../state/events.js';
import type { Condition } from './guard.js';

const isCity = (id: SpaceId): boolean => SPACES[id].kind === 'city';

function strandedTroops({ spaces }: Board): SpaceId[] {
  return SPACE_IDS.filter((id) => spaces[id].arvnTroops > 0 && !isCity(id) && coinBases(spaces[id]) === 0);
}

export const toCityOrCoinBase: Condition<RedeployEvent> = {
  about: 'The Troops go to Saigon, a City without NVA Control, or a US or ARVN Base.',
  code: 'badDestination',
  holds: (context, { to }) =>
    to === 'saigon' ||
    coinBases(context.board.spaces[to]) > 0 ||
    (isCity(to) && frozenControlOf(context, to) !== 'nva'),
  why: (_, { to }) =>
    'ARVN Troops go to a City without NVA Control, a US or ARVN Base, or Saigon. ' +
    `${placeName(to)} has no such Base, and ${isCity(to) ? 'had NVA Control when Redeploy began' : 'is not a City'}.`,
};

export const noTroopsAreStranded: Condition<EventOf<'coupPass'>> = {
  about: 'No ARVN Troops are left on a LoC, or in a Province with no US or ARVN Base.',
  limits: ({ board }) => ({ mustMove: strandedTroops(board) }),
  code: 'troopsMustRedeploy',
  holds: ({ board }) => strandedTroops(board).length === 0,
  why: ({ board }) =>
    'ARVN must first move its Troops off LoCs and out of Provinces with no US or ARVN Base: ' +
    `${listed(strandedTroops(board).map((id) => `${board.spaces[id].arvnTroops} in ${placeName(id)}`))}.`,
};

export const toLoCOrCoinControl: Condition<RedeployEvent> = {
  about: 'The Police go to a LoC, or a space in South Vietnam with COIN Control.',
  code: 'badDestination',
  holds: (context, { to }) =>
    isLoC(to) || (SPACES[to].country === 'South Vietnam' && frozenControlOf(context, to) === 'coin'),
  why: (_, { to }) =>
    'Police go to a LoC, or a space in South Vietnam with COIN Control. ' +
    `${placeName(to)} ${SPACES[to].country === 'South Vietnam' ? 'had no COIN Control when Redeploy began' : 'is outside South Vietnam'}.`,
};

export const toNVABase: Condition<RedeployEvent> = {
  about: 'The Troops go to a space with an NVA Base.',
  code: 'badDestination',
  holds: ({ board }, { to }) => nvaBases(board.spaces[to]) > 0,
  why: (_, { to }) => `NVA Troops go to a space with an NVA Base, and ${placeName(to)} has none.`,
};
