import type { Board } from '../board/board.js';
import { markersLeft } from '../board/census.js';
import { setField, setInSpace, type Change } from '../board/changes.js';
import { activePieces } from '../board/pieces.js';
import { CITIES_AND_PROVINCES, LOCS, SPACE_IDS, type SpaceId } from '../board/spaces.js';
import { MARKERS } from '../board/tracks.js';
import type { CoupContext } from '../state/context.js';
import { chargeNVA, record } from './record.js';

const FLIPS = [
  ['usActiveIrregulars', 'usUndergroundIrregulars'],
  ['arvnActiveRangers', 'arvnUndergroundRangers'],
  ['nvaActiveGuerrillas', 'nvaUndergroundGuerrillas'],
  ['vcActiveGuerrillas', 'vcUndergroundGuerrillas'],
] as const;

export const chargeResetCost = (context: CoupContext): CoupContext => chargeNVA(context, '6.6', 'resetCost');

export function removeMarkers(context: CoupContext): CoupContext {
  const { board } = context;
  return record(context, '6.6', { type: 'markersRemoved', markers: MARKERS - markersLeft(board) }, [
    ...CITIES_AND_PROVINCES.filter((id) => board.spaces[id].terror).map((id) =>
      setInSpace(board, id, 'terror', 0),
    ),
    ...LOCS.filter((id) => board.spaces[id].sabotage).map((id) => setInSpace(board, id, 'sabotage', false)),
  ]);
}

function flipsIn(board: Board, id: SpaceId): Change[] {
  const space = board.spaces[id];
  return FLIPS.filter(([active]) => space[active]).flatMap(([active, underground]) => [
    setInSpace(board, id, active, 0),
    setInSpace(board, id, underground, space[underground] + space[active]),
  ]);
}

export function flipUnderground(context: CoupContext): CoupContext {
  const { board } = context;
  return SPACE_IDS.filter((id) => activePieces(board.spaces[id])).reduce(
    (next, space) => record(next, '6.6', { type: 'underground', space }, flipsIn(board, space)),
    context,
  );
}

export function resetCards(context: CoupContext): CoupContext {
  const { board } = context;
  const lists = (['momentum', 'ineligible'] as const).filter((list) => board[list].length);
  return record(
    context,
    '6.6',
    { type: 'cardsReset' },
    lists.map((list) => setField(board, list, [])),
  );
}
