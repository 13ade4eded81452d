import type { BorrowedPhase } from '../board/borrowed-phases.js';
import { factionName, type Faction } from '../board/factions.js';
import type { PieceCounts } from '../board/pieces.js';
import { isSpace, placeName, type Place, type SpaceId } from '../board/spaces.js';
import { describePieces, listed } from '../board/phrases.js';
import type { Step } from './steps.js';

// The words for each move, which `describeEvent` and the trace share.

const ACTIONS = {
  removeTerror: 'remove 1 Terror',
  shiftSupport: 'shift toward Support',
  shiftOpposition: 'shift toward Opposition',
};

export type SupportAction = keyof typeof ACTIONS;

const ENDED: Partial<Record<Step, string>> = {
  pacifyUS: 'its Pacification',
  pacifyARVN: 'its Pacification',
  agitateVC: 'Agitation',
  redeployARVNTroops: 'the Redeploy of its Troops',
  redeployARVNPolice: 'the Redeploy of its Police',
  redeployNVA: 'its Redeploy',
  commitment: 'Commitment',
  withdrawal: 'Withdrawal',
};

const BORROWED = { desertion: 'desertion', pacification: 'Pacification', commitment: 'a Commitment Phase' };

/** Only ARVN has Police. */
const sayPieces = (pieces: PieceCounts): string =>
  describePieces(pieces).replace('ARVN Police', 'Police') || 'nothing';

export const sayStep = (faction: Faction, space: SpaceId, action: SupportAction): string =>
  `${factionName(faction)} ${faction === 'vc' ? 'agitates in' : 'pacifies'} ${placeName(space)}: ${ACTIONS[action]}`;

/** Only Rotation takes pieces from Casualties to the map. */
export const sayMove = (pieces: PieceCounts, from: Place, to: Place): string =>
  `${from === 'casualties' && isSpace(to) ? 'Rotation: move' : 'Move'} ${sayPieces(pieces)} from ${placeName(from)} to ${placeName(to)}`;

export const sayDesertion = (pieces: PieceCounts, space: SpaceId): string =>
  `Desertion: move ${sayPieces(pieces)} from ${placeName(space)} to Available`;

export const saySabotage = (space: SpaceId): string => `Place Sabotage on ${placeName(space)}`;

export const sayWithdrawal = (space: SpaceId): string =>
  `Withdrawal: VC shifts ${placeName(space)} toward Opposition`;

export const sayPass = (faction: Faction, step?: Step): string =>
  `${factionName(faction)} passes${step && ENDED[step] ? ` to end ${ENDED[step]}` : ''}`;

export const sayBorrowed = (runs: BorrowedPhase['runs'], factions: readonly Faction[]): string =>
  `${BORROWED[runs]}${factions.length ? ` by ${listed(factions.map(factionName))}` : ''}`;
