import { inline } from '../files/write.js';
import type { View } from '../host/view.js';
import { movedCount } from '../state/allowances.js';
import type { CoupEvent, MoveEvent } from '../state/events.js';

/** An event to paste into a file, and what else could be written there. */
interface Line {
  event: CoupEvent;
  remark?: string;
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** One line for each origin, since a step can have hundreds of moves. */
function moveLines(moves: readonly MoveEvent[]): Line[] {
  return groupBy(moves, ({ from }) => from).map((same) => {
    const event = same.reduce((most, move) => (movedCount(move) > movedCount(most) ? move : most));
    return { event, remark: movedCount(event) > 1 ? 'or fewer' : undefined };
  });
}

/** At a step that cannot be passed, some move is forced. */
function forcing(event: CoupEvent, { legal, acts, mustMove }: View): string | undefined {
  if (acts === 'host' || legal.some(({ type }) => type === 'coupPass')) return undefined;
  if (mustMove?.length)
    return 'from' in event && mustMove.some((id) => id === event.from) ? 'forced' : undefined;
  return legal.length > 1 ? 'forced: this or another' : 'forced';
}

/** What is legal, as items of a file's `events`. With `asJson`, each item is JSON. */
export function summarise(view: View, asJson: boolean): string[] {
  function write({ event, remark }: Line): string {
    const item = asJson ? JSON.stringify(event) : inline(event);
    const comment = [forcing(event, view), remark].filter(Boolean).join('; ');
    return `- ${item}${comment && ` # ${comment}`}`;
  }

  const lines = groupBy(view.legal, ({ type }) => type).flatMap((events) => {
    const [event] = events;
    if (event.type === 'revealCard')
      return write({ event, remark: `or any of the ${events.length} cards, by number or title` });
    const moves = events.filter((move) => 'to' in move);
    if (moves.length === 0) return events.map((event) => write({ event }));
    return [...moveLines(moves).map(write), `#   to: ${[...new Set(moves.map(({ to }) => to))].join(', ')}`];
  });
  const update: Line = { event: { type: 'updateBoard', board: {} }, remark: 'with the fields that changed' };
  return view.step === 'eventCard' ? [...lines, write(update)] : lines;
}
