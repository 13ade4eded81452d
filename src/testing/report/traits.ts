import { controlName, controlOf } from '../../board/control.js';
import { countsOf } from '../../board/pieces.js';
import { isSpace, placeName, SPACES, type Place } from '../../board/spaces.js';
import { describePieces } from '../../board/phrases.js';
import type { CoupSnapshot } from '../../machines/index.js';
import type { CoupEvent } from '../../state/events.js';
import { itemsOf } from '../../trace/log.js';

// What sets a move apart from the plainest one. A fault that shows only with some of these is told with them.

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

/** A refusal has no code to tell its cause by, so what is unusual in the move stands in for one. */
export function traitsOf(event: CoupEvent): string[] {
  return [
    ...('to' in event ? [...traitsOfPlace('from', event.from), ...traitsOfPlace('to', event.to)] : []),
    ...('count' in event && event.count > 1 ? ['several'] : []),
    ...('action' in event && event.action === 'removeTerror' ? ['Terror'] : []),
  ];
}

/** Which of a step's limits a move has to keep to: none as its first, those of the step later, and of a space as a second there. */
export function limitsOn(event: CoupEvent, { context: { events } }: CoupSnapshot): string[] {
  const earlier = itemsOf(events).filter(({ type }) => type === event.type && type !== 'coupPass');
  const isAgain = (other: CoupEvent): boolean =>
    'targetSpace' in other && 'targetSpace' in event && other.targetSpace === event.targetSpace;
  return earlier.some(isAgain) ? ['step', 'space'] : earlier.length ? ['step'] : [];
}
