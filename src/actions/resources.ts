import { sumOver } from '../board/counts.js';
import { adjust, setField, setInSpace, type Change } from '../board/changes.js';
import type { Earner } from '../board/factions.js';
import { coinPieces, nvaBases, vcBases } from '../board/pieces.js';
import { locsDue, sabotageCause } from '../board/sabotage.js';
import { LAOS_AND_CAMBODIA, LOCS, SPACE_IDS, SPACES, type SpaceId } from '../board/spaces.js';
import type { CoupContext } from '../state/context.js';
import type { EventOf } from '../state/events.js';
import type { EntryDetails } from '../trace/details.js';
import { cite } from '../trace/phases.js';
import type { Action } from './action.js';
import { record } from './record.js';

const RESOURCES_PER_TRAIL = 2;
const AID_PER_CASUALTY = 3;

const SABOTAGE = cite('coupResources', '6.2.1');

function sabotage(context: CoupContext, space: SpaceId): CoupContext {
  const { board } = context;
  const cause = sabotageCause(board, space) ?? null;
  return record(context, SABOTAGE, { type: 'sabotage', space, cause }, [
    setInSpace(board, space, 'sabotage', true),
  ]);
}

export const sabotageAllDue: Action = {
  about: 'Sabotages every LoC that is due.',
  run: (context) => locsDue(context.board).reduce(sabotage, context),
};

export const sabotageAsPicked: Action<EventOf<'coupSabotage'>> = {
  about: 'Sabotages the LoC that VC picked.',
  run: (context, { targetSpace }) => sabotage(context, targetSpace),
};

export const sabotageNothing: Action = {
  about: 'Records that no more Sabotage is placed, and which LoCs that spares.',
  run: (context) => record(context, SABOTAGE, { type: 'noSabotage', spared: locsDue(context.board) }),
};

/** A faction under `noEarnings` gains nothing, but its `marks` are still made. */
function earn(
  context: CoupContext,
  faction: Earner,
  income: number,
  details: EntryDetails,
  ...marks: Change[]
): CoupContext {
  const { board } = context;
  const citation = cite('coupResources', faction === 'arvn' ? '6.2.3' : '6.2.4');
  return board.ruleSet.noEarnings.includes(faction)
    ? record(context, citation, { type: 'noEarnings', faction }, marks)
    : record(context, citation, details, [...marks, adjust(board, `${faction}Resources`, income)]);
}

export const payARVN: Action = {
  about: 'Marks the unsabotaged Econ as Total Econ, and gives ARVN that plus Aid.',
  run(context) {
    const { board } = context;
    const { aid } = board;
    const econ = sumOver(board, LOCS, (loc, id) => (loc.sabotage ? 0 : SPACES[id].econ));
    return earn(
      context,
      'arvn',
      aid + econ,
      { type: 'arvnEarnings', aid, econ },
      setField(board, 'totalEcon', econ),
    );
  },
};

export const payVC: Action = {
  about: 'Gives VC 1 Resource for each of its Bases on the map.',
  run(context) {
    const bases = sumOver(context.board, SPACE_IDS, vcBases);
    return earn(context, 'vc', bases, { type: 'vcEarnings', bases });
  },
};

export const payNVA: Action = {
  about: 'Gives NVA its Bases in Laos and Cambodia, plus twice the Trail.',
  run(context) {
    const { trail } = context.board;
    const bases = sumOver(context.board, LAOS_AND_CAMBODIA, nvaBases);
    const income = bases + RESOURCES_PER_TRAIL * trail;
    return earn(context, 'nva', income, { type: 'nvaEarnings', bases, trail, income });
  },
};

export const cutAid: Action = {
  about: 'Lowers Aid by 3 for each piece in Casualties.',
  run(context) {
    const casualties = coinPieces(context.board.casualties);
    const cut = AID_PER_CASUALTY * casualties;
    return record(context, cite('coupResources', '6.2.5'), { type: 'aidCut', casualties, cut }, [
      adjust(context.board, 'aid', -cut),
    ]);
  },
};
