import {
  applyChanges,
  cardName,
  changesBetween,
  controlName,
  describeChanges,
  describePieces,
  factionName,
  FACTIONS,
  placeName,
  SPACE_IDS,
  viewOf,
  type Change,
  type CoupSnapshot,
  type Piece,
  type Place,
} from 'fitl-coup';
import { countAt, piecePath, withValues } from '../edit/values';
import { boardStateOf, undoing, withControl, type BoardState } from './real-board';
import { pieceChangesIn, transfersOf, type Transfer } from './transfers';

/** One thing to do on the real board. */
export interface Task {
  text: string;
  /** The board with this done, or with it not done. */
  mark: (board: BoardState, isDone: boolean) => BoardState;
}

function changing(text: string, changes: readonly Change[]): Task {
  return {
    text,
    mark: (board, isDone) => ({
      ...board,
      position: applyChanges(board.position, isDone ? changes : undoing(changes)),
    }),
  };
}

function transferTask({ from, to, pieces }: Transfer): Task {
  function mark(board: BoardState, isDone: boolean): BoardState {
    const values = Object.entries(pieces).flatMap(([piece, count]) =>
      [from, to]
        .filter((place) => place !== 'available')
        .map((place): [string, number] => {
          const path = piecePath(place, piece as Piece);
          return [path, countAt(board.position, path) + (isDone === (place === to) ? count : -count)];
        }),
    );
    return { ...board, position: applyChanges(withValues(board.position, Object.fromEntries(values)), []) };
  }
  return { text: `Move ${describePieces(pieces)} from ${placeName(from)} to ${placeName(to)}`, mark };
}

/** Those of the changes that only turn Active pieces over. */
function flipsIn(changes: readonly Change[]): Change[] {
  return changes.flatMap((active) => {
    const field = active.field.replace('Active', 'Underground');
    const hidden = changes.find(
      (other) => other !== active && other.place === active.place && other.field === field,
    );
    return hidden && active.after === 0 && Number(hidden.after) - Number(hidden.before) === active.before
      ? [active, hidden]
      : [];
  });
}

/** The leader box grows long, so a card that is new to it is named alone. */
function wordsFor(changes: readonly Change[]): string {
  const { field, before, after } = changes[0] as Change;
  if (field !== 'leaders') return describeChanges(changes);
  const [was, is] = [before, after] as [number[], number[]];
  const [card] = is.filter((one) => !was.includes(one));
  return card && is.length === was.length + 1
    ? `Put ${cardName(card)} ${is[0] === card ? 'on top of' : 'at the bottom of'} the leader box`
    : describeChanges(changes);
}

function controlTasks(real: BoardState, page: BoardState): Task[] {
  return SPACE_IDS.filter((space) => real.control[space] !== page.control[space]).map((space) => ({
    text: `${placeName(space)}: ${controlName(real.control[space])} → ${controlName(page.control[space])}`,
    mark: (board, isDone) => ({
      ...board,
      control: withControl(board.control, space, (isDone ? page : real).control[space]),
    }),
  }));
}

function victoryTasks(real: BoardState, page: BoardState): Task[] {
  return FACTIONS.filter((faction) => real.scores[faction] !== page.scores[faction]).map((faction) => ({
    text: `${factionName(faction)} victory marker ${real.scores[faction]} → ${page.scores[faction]}`,
    mark: (board, isDone) => ({
      ...board,
      scores: { ...board.scores, [faction]: (isDone ? page : real).scores[faction] },
    }),
  }));
}

function resetTask(real: BoardState, page: BoardState, changes: readonly Change[]): Task {
  const { text, mark } = changing('Discard all momentum, and make every faction Eligible', changes);
  return {
    text,
    mark: (board, isDone) => ({ ...mark(board, isDone), resets: (isDone ? page : real).resets }),
  };
}

/** What makes the real board the page's: a task for each marker, and each group of pieces. Flipping is one job at a table. */
export function tasksAt(real: BoardState, snapshot: CoupSnapshot): Task[] {
  const page = boardStateOf(snapshot);
  const changes = changesBetween(real.position, page.position).filter(
    ({ place, field }) => place !== 'cards' && field !== 'rules',
  );
  const isReset = page.resets > real.resets;
  const reset = changes.filter(({ field }) => isReset && (field === 'momentum' || field === 'ineligible'));
  const flips = flipsIn(changes);
  const moved = pieceChangesIn(changes);
  const rest = changes.filter((change) => ![...reset, ...flips, ...moved].includes(change));
  const groups = [...new Set(rest.map(({ place, field }) => place ?? field))].map((key) =>
    rest.filter(({ place, field }) => (place ?? field) === key),
  );
  const flipped = [...new Set(flips.map(({ place }) => placeName(place as Place)))].join(', ');
  return [
    ...groups.map((group) => changing(wordsFor(group), group)),
    ...transfersOf(moved, viewOf(snapshot).trace).map(transferTask),
    ...controlTasks(real, page),
    ...victoryTasks(real, page),
    ...(flipped ? [changing(`Flip Active pieces Underground in ${flipped}`, flips)] : []),
    ...(isReset ? [resetTask(real, page, reset)] : []),
  ];
}
