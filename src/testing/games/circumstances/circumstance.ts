import { toBoard, toPosition, type Board, type SpaceState } from '../../../board/board.js';
import type { PieceCounts } from '../../../board/pieces.js';
import { PLAIN_TABLE } from '../../../board/plain-table.js';
import type { Position, SpacePosition } from '../../../board/position.js';
import type { Rules } from '../../../board/rule-sets.js';
import type { SpaceId } from '../../../board/spaces.js';
import { shallowCopy } from '../../../board/values.js';
import type { CoupEvent, EventType } from '../../../state/events.js';
import type { Step } from '../../../trace/steps.js';
import type { Table } from '../scenes/scene.js';
import type { Path } from '../walks/paths.js';
import type { Facts } from './facts.js';

/** Where a circumstance goes among the cases of `conform`, each of which is played again under every set. */
export interface InCases {
  /** The set that it belongs to. The circumstances of one set must be able to hold at once. */
  set: number;
  /** The rules that it changes. If it spoils a case on one of those, it gets a case of its own there. */
  changes?: readonly string[];
  /** It is used only in a case that passes this rule on the way to a later one. */
  pastRule?: string;
  /** It is used only in a case that plays on past this step. */
  pastStep?: Step;
  /** The steps that it brings about, which an engine may lack. */
  opens?: readonly Step[];
  /** It ends the round before Commitment. */
  isFinal?: true;
}

/** Cards to play before a table's own, with the moves to make on them and what those need on the table. */
export interface EarlierCards {
  /** The last is an Event card. */
  cards: number[];
  tables: Table[];
  play: CoupEvent[];
}

/** Something that can hold in a game and that a rule may depend on: a card in play, a branch of the chart, or an earlier move. */
export interface Circumstance {
  /** To bring it about: the least that the table needs. It is a function where that depends on the rest of the table. */
  table?: Table | ((rest: Table, rules: Rules) => Table);
  /** Or a change to the whole table, which may take things away too. */
  edit?: (table: Table) => Table;
  /** And the moves to make. */
  play?: readonly CoupEvent[];
  /** Or the cards to play first, for a case on this table and this rule, if it can follow any. */
  earlier?: (table: Table, rule: string) => EarlierCards | undefined;
  /** To recognise it: its words in a finding, such as `after Sabotage`, if it holds in this game. */
  wordsIn?: (game: Facts) => string | false;
  /** To take it away: the same game without it. */
  without?: (game: Path) => Path;
  /** A finding lists it among the cards in play. */
  isCard?: true;
  /** The rule in which it comes about. It explains no fault in that rule, or in an earlier one. */
  rule?: string;
  /** The type of move that it is. It explains no fault in another such move. */
  move?: EventType;
  cases?: InCases;
}

const most = (one: PieceCounts = {}, other: PieceCounts = {}): PieceCounts => ({
  ...one,
  ...Object.fromEntries(
    Object.entries(other).filter(([piece, count]) => count > (one[piece as keyof PieceCounts] ?? 0)),
  ),
});

/** Two tables as one. Where both set a value, that of the first is kept. A space gets the pieces that either needs. */
export function joined(first: Table, second: Table): Table {
  const spaces = shallowCopy(first.spaces ?? {});
  for (const [id, space] of Object.entries(second.spaces ?? {}) as [SpaceId, SpacePosition][]) {
    const laid: SpacePosition | undefined = spaces[id] ?? PLAIN_TABLE.spaces[id];
    spaces[id] = { ...space, ...laid, pieces: most(laid?.pieces, space.pieces) };
  }
  const cardsIn = (list: 'momentum' | 'capabilities'): Table[typeof list] =>
    [...(first[list] ?? []), ...(second[list] ?? [])].filter(
      ({ card }, index, all) => all.findIndex((other) => other.card === card) === index,
    );
  return {
    ...second,
    ...first,
    cards: { ...second.cards, ...first.cards },
    momentum: cardsIn('momentum'),
    capabilities: cardsIn('capabilities'),
    spaces,
  };
}

/** What a circumstance needs, on top of the rest of a table. */
export const tableFor = ({ table = {} }: Circumstance, rest: Table, rules: Rules): Table =>
  typeof table === 'function' ? table(rest, rules) : table;

/** A change to the table on which a game begins. */
export const onTable =
  (change: (position: Position) => Partial<Position>) =>
  (game: Path): Path => ({ ...game, position: { ...game.position, ...change(game.position) } });

/** A position with each of these spaces changed. */
export function inSpaces(
  position: Position,
  ids: readonly SpaceId[],
  change: (space: SpaceState) => Partial<SpaceState>,
): Position {
  const board = toBoard(position);
  const changed = ids.map((id) => [id, { ...board.spaces[id], ...change(board.spaces[id]) }]);
  return toPosition({
    ...board,
    spaces: { ...board.spaces, ...Object.fromEntries(changed) } as Board['spaces'],
  });
}
