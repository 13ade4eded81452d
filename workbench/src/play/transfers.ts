import {
  PIECE_IDS,
  PIECES,
  type Change,
  type Piece,
  type PieceCounts,
  type Place,
  type TraceEntry,
} from 'fitl-coup';

interface Route {
  from: Place;
  to: Place;
}

/** Pieces that go from one place to another. */
export interface Transfer extends Route {
  pieces: PieceCounts;
}

/** The name of a piece whichever side is up. */
const sideless = (field: string): string | undefined =>
  PIECES[field as Piece]?.name.replace(/Active |Underground |Tunneled /, '');

/** Those of the changes in which pieces come or go. Where both sides of a piece change, it may only have been turned over. */
export const pieceChangesIn = (changes: readonly Change[]): Change[] =>
  changes.filter(
    (change) =>
      change.field in PIECES &&
      !changes.some(
        (other) =>
          other !== change &&
          other.place === change.place &&
          sideless(other.field) === sideless(change.field),
      ),
  );

function routesIn(trace: readonly TraceEntry[]): Route[] {
  return trace.flatMap((entry): Route | [] => {
    if (entry.type === 'desertion') return { from: entry.space, to: 'available' };
    return entry.type === 'move' ? { from: entry.from, to: entry.to } : [];
  });
}

/** How many of a piece each place gains. Available makes up the difference. */
function gainsOf(piece: Piece, changes: readonly Change[]): Map<Place, number> {
  const gains = changes
    .filter(({ field }) => field === piece)
    .map(({ place, before, after }): [Place, number] => [place as Place, Number(after) - Number(before)]);
  return new Map([...gains, ['available', -gains.reduce((sum, [, gain]) => sum + gain, 0)]]);
}

/**
 * Pairs the places that lose pieces with those that gain them, as the latest moves did where it can. The pairs are tried
 * in a fixed order, so that making one transfer leaves the others as they are.
 */
export function transfersOf(changes: readonly Change[], trace: readonly TraceEntry[]): Transfer[] {
  const tallies = PIECE_IDS.map((piece) => ({ piece, gains: gainsOf(piece, changes) }));
  const places = [...new Set(changes.map(({ place }) => place as Place)), 'available' as const];
  const routes = [
    ...routesIn(trace).reverse(),
    ...places.flatMap((from) => places.map((to) => ({ from, to }))),
  ];
  const transfers: Transfer[] = [];
  for (const { from, to } of routes) {
    const pieces: PieceCounts = {};
    for (const { piece, gains } of tallies) {
      const [spare, wanted] = [-(gains.get(from) ?? 0), gains.get(to) ?? 0];
      const count = Math.min(spare, wanted);
      if (count <= 0) continue;
      gains.set(from, count - spare).set(to, wanted - count);
      pieces[piece] = count;
    }
    if (Object.keys(pieces).length) transfers.unshift({ from, to, pieces });
  }
  return transfers;
}
