import { toBoard, toPosition } from '../../board/board.js';
import { boardChanges, withChanges, type Change } from '../../board/changes.js';
import { markersLeft, piecesIn } from '../../board/counts.js';
import type { PieceCounts } from '../../board/pieces.js';
import type { Position, SpacePosition } from '../../board/position.js';
import type { SpaceId } from '../../board/spaces.js';
import { MARKERS, TRACK_IDS } from '../../board/tracks.js';
import { gameOf, positionOf, stepOf } from '../../host/step.js';
import type { CoupSnapshot } from '../../machines/index.js';
import type { CoupContext } from '../../state/context.js';
import { endsStep, type CoupEvent } from '../../state/events.js';
import { lengthOf } from '../../trace/log.js';
import { playWhatIsLegal, type Playthrough } from './playthrough.js';
import { circumstancesAt } from './circumstances/index.js';
import { ROWS } from './circumstances/rows.js';
import { inRuns } from './scenes/scene.js';
import { layTable } from './scenes/table.js';
import type { Path } from './walks/paths.js';

// A game shrinks by small edits, each kept if what is looked for still shows. They are written here, and not left to a library
// of generators, since the game may be anyone's: a move has to go together with the pieces that it needs.

/** Copies of a list, each with one stretch cut out: first the long stretches, and at last each item alone. */
function* lessEachRun<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let length = items.length; length > 0; length = length > 1 ? Math.ceil(length / 2) : 0)
    for (const run of inRuns([...items.keys()], length))
      yield items.filter((_, index) => !run.includes(index));
}

const lower = (count: number): number[] =>
  [...new Set([0, 1, count >> 1, count - 1])].filter((less) => less < count);

const fewerPieces = (pieces: PieceCounts = {}): PieceCounts[] =>
  Object.entries(pieces).flatMap(([piece, count]) =>
    lower(count).map((less) => ({ ...pieces, [piece]: less })),
  );

/** The table as if a move had been made before the card began, so that what it spent stays spent. */
function withMoveMade(position: Position, before: CoupSnapshot, after: CoupSnapshot): Position {
  const start = toBoard(position);
  const sinceStart = boardChanges(start, before.context.board);
  const changes = boardChanges(before.context.board, after.context.board).map((change) => {
    const earlier = sinceStart.find(({ place, field }) => place === change.place && field === change.field);
    const isCount = earlier && typeof change.after === 'number';
    return isCount
      ? { ...change, after: Number(earlier.before) + Number(change.after) - Number(change.before) }
      : change;
  });
  return toPosition(withChanges(start, changes as Change[]));
}

function* fewerMoves(game: Path, moments: Playthrough): Generator<Path> {
  const { position, events } = game;
  for (const [index, { snapshot }] of moments.entries())
    if (index && stepOf(snapshot) === 'eventCard')
      yield { ...game, position: positionOf(snapshot), events: events.slice(index) };
  // A pass is the only way to a later step, so the other moves go first.
  const moves = [...events.keys()].filter((index) => !endsStep(events[index] as CoupEvent));
  for (const kept of lessEachRun(moves))
    yield { ...game, events: events.filter((event, index) => endsStep(event) || kept.includes(index)) };
  for (const [index, event] of events.entries()) {
    const [before, after] = moments.slice(index).map(({ snapshot }) => snapshot) as [
      CoupSnapshot,
      CoupSnapshot,
    ];
    if (stepOf(before) === stepOf(after))
      yield { ...game, position: withMoveMade(position, before, after), events: events.toSpliced(index, 1) };
    if ('count' in event)
      for (const count of lower(event.count).slice(1))
        yield { ...game, events: events.with(index, { ...event, count }) };
  }
}

const plainerSpaces = ({
  supportOpposition,
  terror = 0,
  sabotage,
  pieces,
}: SpacePosition): SpacePosition[] => [
  ...(supportOpposition ? [{ supportOpposition: 'neutral' as const }] : []),
  ...lower(terror).map((less) => ({ terror: less })),
  ...(sabotage ? [{ sabotage: false }] : []),
  ...fewerPieces(pieces).map((fewer) => ({ pieces: fewer })),
];

function* plainerTables(position: Position): Generator<Partial<Position>> {
  const spaces = Object.entries(position.spaces) as [SpaceId, SpacePosition][];
  const quiet = layTable({});
  // With Support on the map, US would win as its pieces became Available.
  yield { spaces: Object.fromEntries(spaces.map(([id, { pieces }]) => [id, { pieces }])) };
  for (const kept of lessEachRun(spaces)) yield { spaces: Object.fromEntries(kept) };
  for (const [id, space] of spaces)
    for (const change of plainerSpaces(space))
      yield { spaces: { ...position.spaces, [id]: { ...space, ...change } } };
  for (const box of ['casualties', 'outOfPlay'] as const)
    for (const pieces of [{}, ...fewerPieces(position[box])]) yield { [box]: pieces };
  for (const list of ['momentum', 'capabilities', 'leaders', 'ineligible'] as const)
    for (const kept of lessEachRun<unknown>(position[list])) yield { [list]: kept };
  yield { cards: { ...position.cards, upcoming: [] } };
  for (const track of TRACK_IDS) yield { [track]: quiet[track] };
}

function smallerGames(snapshot: CoupSnapshot): Path[] {
  const game = gameOf(snapshot);
  return [
    ...fewerMoves(game, playWhatIsLegal(game, snapshot)),
    // These two can often go only together: emptied Cities use up the markers, and freed markers let more LoCs be
    // sabotaged.
    ROWS.noLoCIsDue.without(ROWS.markersSuffice.without(game)),
    ...circumstancesAt(snapshot).map(({ without }) => without(game)),
    ...[...plainerTables(game.position)].map((change) => ({
      ...game,
      position: { ...game.position, ...change },
    })),
  ];
}

const sizeOf = ({ start }: CoupContext): number => piecesIn(start) + MARKERS - markersLeft(start);

/** The fewest moves, then the fewest pieces and markers. */
const isLarger = ({ context: one }: CoupSnapshot, { context: than }: CoupSnapshot): boolean =>
  (lengthOf(one.events) - lengthOf(than.events) || sizeOf(one) - sizeOf(than)) > 0;

/** Plays a playthrough, and gives the snapshot at which what is looked for shows, if it does. */
export type Test = (moments: Playthrough) => Promise<CoupSnapshot | undefined>;

/**
 * Shrinks a game until no edit leaves one that passes the test, or until the tries are used up. It gives that game's
 * last snapshot.
 */
export async function shrink(
  first: CoupSnapshot,
  test: Test,
  tries: number,
): Promise<{ snapshot: CoupSnapshot; isSmallest: boolean }> {
  let snapshot = first;
  let games = smallerGames(snapshot);
  const tried = new Set([JSON.stringify(gameOf(first))]);
  // After a success the search goes on from the same place in the list, so that it does not first retry the edits that
  // have just failed.
  for (let index = 0, failed = 0; failed < games.length; index++, failed++) {
    const moments = playWhatIsLegal(games[(index %= games.length)] as Path, first);
    const end = moments.at(-1)?.snapshot;
    if (!end || isLarger(end, snapshot)) continue;
    const key = JSON.stringify(gameOf(end));
    if (tried.has(key)) continue;
    if (tried.add(key).size > tries + 1) return { snapshot, isSmallest: false };
    const found = await test(moments);
    if (!found || isLarger(found, snapshot)) continue;
    snapshot = found;
    games = smallerGames(snapshot);
    [index, failed] = [index - 1, -1];
  }
  return { snapshot, isSmallest: true };
}
