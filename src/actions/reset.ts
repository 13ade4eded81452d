import type { Board } from '../board/board.js';
import { markersLeft } from '../board/counts.js';
import { setField, setInSpace, type Change } from '../board/changes.js';
import { activePieces } from '../board/pieces.js';
import { CITIES_AND_PROVINCES, LOCS, SPACE_IDS, type SpaceId } from '../board/spaces.js';
import { MARKERS } from '../board/tracks.js';
import { cite } from '../trace/phases.js';
import type { Action } from './action.js';
import { chargeNVA, record } from './record.js';

const RESET = cite('coupReset', '6.6');

const FLIPS = [
  ['usActiveIrregulars', 'usUndergroundIrregulars'],
  ['arvnActiveRangers', 'arvnUndergroundRangers'],
  ['nvaActiveGuerrillas', 'nvaUndergroundGuerrillas'],
  ['vcActiveGuerrillas', 'vcUndergroundGuerrillas'],
] as const;

export const chargeResetCost: Action = {
  about: 'Takes the Resources that a card, such as MiGs, costs NVA in Reset.',
  run: (context) => chargeNVA(context, RESET, 'resetCost'),
};

export const removeMarkers: Action = {
  about: 'Removes all Terror and Sabotage.',
  run(context) {
    const { board } = context;
    return record(context, RESET, { type: 'markersRemoved', markers: MARKERS - markersLeft(board) }, [
      ...CITIES_AND_PROVINCES.filter((id) => board.spaces[id].terror).map((id) =>
        setInSpace(board, id, 'terror', 0),
      ),
      ...LOCS.filter((id) => board.spaces[id].sabotage).map((id) => setInSpace(board, id, 'sabotage', false)),
    ]);
  },
};

function flipsIn(board: Board, id: SpaceId): Change[] {
  const space = board.spaces[id];
  return FLIPS.filter(([active]) => space[active]).flatMap(([active, underground]) => [
    setInSpace(board, id, active, 0),
    setInSpace(board, id, underground, space[underground] + space[active]),
  ]);
}

export const flipUnderground: Action = {
  about: 'Flips Active Guerrillas, Irregulars and Rangers Underground.',
  run(context) {
    const { board } = context;
    return SPACE_IDS.filter((id) => activePieces(board.spaces[id])).reduce(
      (next, space) => record(next, RESET, { type: 'underground', space }, flipsIn(board, space)),
      context,
    );
  },
};

export const resetCards: Action = {
  about: 'Discards all momentum, and makes every faction Eligible.',
  run(context) {
    const { board } = context;
    const lists = (['momentum', 'ineligible'] as const).filter((list) => board[list].length);
    return record(
      context,
      RESET,
      { type: 'cardsReset' },
      lists.map((list) => setField(board, list, [])),
    );
  },
};
