import { controlName, controlOf } from '../../board/control.js';
import { countsOf } from '../../board/pieces.js';
import { isSpace, placeName, SPACES, type Place } from '../../board/spaces.js';
import { describePieces } from '../../board/phrases.js';
import type { CoupSnapshot } from '../../machines/index.js';
import type { CoupEvent } from '../../state/events.js';
import { itemsOf } from '../../trace/log.js';

// A trait is something unusual about a move, such as its going to a LoC. Failures with different traits are kept apart
// as findings.

/** A sentence for each space of a move whose Control marker lags behind its pieces. */
export function frozenControlIn({ context: { board, tally } }: CoupSnapshot, event: CoupEvent): string[] {
  const { frozenControl } = tally;
  if (!frozenControl || !('to' in event)) return [];
  return [event.from, event.to].filter(isSpace).flatMap((id) => {
    const [marked, live] = [frozenControl[id], controlOf(board.spaces[id])];
    return marked === live || SPACES[id].kind === 'loc'
      ? []
      : `Control is frozen in this phase, so ${placeName(id)} still has ${controlName(marked)}, though its pieces would now give it ${controlName(live)}.`;
  });
}

/** What a legal move's space holds, since that is most often what the engine has misjudged. */
export function contentsFor({ context: { board } }: CoupSnapshot, event: CoupEvent): string | undefined {
  const place = 'to' in event ? event.to : 'targetSpace' in event ? event.targetSpace : undefined;
  if (!place || !isSpace(place)) return undefined;
  return `${placeName(place)} holds ${describePieces(countsOf(board.spaces[place])) || 'no pieces'}.`;
}

/** Anything but a City or a Province of South Vietnam is out of the ordinary. */
function traitsOfPlace(role: string, place: Place): string[] {
  if (!isSpace(place) || place === 'saigon') return [`${role} ${place}`];
  const { kind, country } = SPACES[place];
  if (country !== 'South Vietnam') return [`${role} abroad`];
  return kind === 'loc' ? [`${role} a LoC`] : [];
}

/** The traits of a move. An engine does not say why it refuses one, so these are the only clue to the cause. */
export function traitsOf(event: CoupEvent): string[] {
  return [
    ...('to' in event ? [...traitsOfPlace('from', event.from), ...traitsOfPlace('to', event.to)] : []),
    ...('count' in event && event.count > 1 ? ['several'] : []),
    ...('action' in event && event.action === 'removeTerror' ? ['Terror'] : []),
  ];
}

/**
 * The limits that could have stopped a move: none for the first of its type, those of the `step` for a later one, and
 * also those of the `space` for a second one there.
 */
export function limitsOn(event: CoupEvent, { context: { events } }: CoupSnapshot): string[] {
  const earlier = itemsOf(events).filter(({ type }) => type === event.type && type !== 'coupPass');
  const isAgain = (other: CoupEvent): boolean =>
    'targetSpace' in other && 'targetSpace' in event && other.targetSpace === event.targetSpace;
  return earlier.some(isAgain) ? ['step', 'space'] : earlier.length ? ['step'] : [];
}
