import { movedCount } from '../state/allowances.js';
import type { CoupEvent } from '../state/events.js';

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups];
}

/** The options of one event type in a few lines, however many there are. */
function optionsOf(events: readonly CoupEvent[]): string[] {
  const moves = events.filter((event) => 'to' in event);
  if (moves.length) {
    const origins = groupBy(moves, ({ from }) => from).map(
      ([from, same]) => `${from} (up to ${Math.max(...same.map(movedCount))})`,
    );
    return [`from: ${origins.join(', ')}`, `to: ${[...new Set(moves.map(({ to }) => to))].join(', ')}`];
  }
  const desertions = events.filter((event) => event.type === 'coupDesert');
  if (desertions.length) {
    return groupBy(desertions, ({ targetSpace }) => targetSpace).map(
      ([space, picks]) =>
        `${space}: ${picks.map(({ troops, police }) => `troops ${troops} + police ${police}`).join(', or ')}`,
    );
  }
  const targeted = events.filter((event) => 'targetSpace' in event);
  return groupBy(targeted, (event) => ('action' in event ? event.action : 'targetSpace')).map(
    ([action, same]) => `${action}: ${same.map(({ targetSpace }) => targetSpace).join(', ')}`,
  );
}

/** The legal events by type, in the names that a game file takes. */
export function summarise(legal: readonly CoupEvent[]): { heading: string; options: string[] }[] {
  return groupBy(legal, ({ type }) => type).map(([type, events]) => {
    const [first] = events;
    if (first?.type === 'coupPass') return { heading: `${type} (faction: ${first.faction})`, options: [] };
    return {
      heading: type === 'revealCard' ? `${type} (any of ${events.length} cards)` : type,
      options: optionsOf(events),
    };
  });
}
