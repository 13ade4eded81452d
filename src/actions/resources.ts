import { sumOver } from '../board/census.js';
import { adjust, setField, setInSpace, type Change } from '../board/changes.js';
import type { Earner } from '../board/factions.js';
import { coinPieces, nvaBases, vcBases } from '../board/pieces.js';
import { locsDue, sabotageCause } from '../board/sabotage.js';
import { LAOS_AND_CAMBODIA, LOCS, SPACE_IDS, SPACES, type SpaceId } from '../board/spaces.js';
import type { CoupContext } from '../state/context.js';
import type { EventOf } from '../state/events.js';
import type { Fact } from '../trace/facts.js';
import { record } from './record.js';

const RESOURCES_PER_TRAIL = 2;
const AID_PER_CASUALTY = 3;

function sabotage(context: CoupContext, space: SpaceId): CoupContext {
  const { board } = context;
  const cause = sabotageCause(board, space) as 'guerrillas' | SpaceId;
  return record(context, '6.2.1', { type: 'sabotage', space, cause }, [
    setInSpace(board, space, 'sabotage', true),
  ]);
}

export const sabotageAllDue = (context: CoupContext): CoupContext =>
  locsDue(context.board).reduce(sabotage, context);

export function sabotageAsPicked(
  context: CoupContext,
  { targetSpace }: EventOf<'coupSabotage'>,
): CoupContext {
  return sabotage(context, targetSpace);
}

export function sabotageNothing(context: CoupContext): CoupContext {
  return record(context, '6.2.1', { type: 'noSabotage', spared: locsDue(context.board) });
}

/** A bot with no income gains nothing, but what is marked along the way still is. */
function earn(
  context: CoupContext,
  rule: string,
  faction: Earner,
  income: number,
  fact: Fact,
  marks: Change[] = [],
): CoupContext {
  const { board } = context;
  return board.ruleSet.noEarnings.includes(faction)
    ? record(context, rule, { type: 'noEarnings', faction }, marks)
    : record(context, rule, fact, [...marks, adjust(board, `${faction}Resources`, income)]);
}

export function payARVN(context: CoupContext): CoupContext {
  const { board } = context;
  const econ = sumOver(board, LOCS, (loc, id) => (loc.sabotage ? 0 : SPACES[id].econ));
  return earn(context, '6.2.3', 'arvn', board.aid + econ, { type: 'arvnEarnings', aid: board.aid, econ }, [
    setField(board, 'totalEcon', econ),
  ]);
}

export function payVC(context: CoupContext): CoupContext {
  const bases = sumOver(context.board, SPACE_IDS, vcBases);
  return earn(context, '6.2.4', 'vc', bases, { type: 'vcEarnings', bases });
}

export function payNVA(context: CoupContext): CoupContext {
  const { trail } = context.board;
  const bases = sumOver(context.board, LAOS_AND_CAMBODIA, nvaBases);
  return earn(context, '6.2.4', 'nva', bases + RESOURCES_PER_TRAIL * trail, {
    type: 'nvaEarnings',
    bases,
    trail,
  });
}

export function cutAid(context: CoupContext): CoupContext {
  const casualties = coinPieces(context.board.casualties);
  const cut = AID_PER_CASUALTY * casualties;
  return record(context, '6.2.5', { type: 'aidCut', casualties, cut }, [adjust(context.board, 'aid', -cut)]);
}
