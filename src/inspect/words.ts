import { cardName } from '../board/cards.js';
import { isSpace, placeName } from '../board/spaces.js';
import type { CoupEvent } from '../state/events.js';
import { traceIn } from '../trace/entries.js';
import { button, element, span, type Child } from './element.js';
import type { Run } from './feed.js';

export const code = (text: string, className = ''): HTMLElement => element('code', { className }, text);

function fieldText(field: string, value: unknown): string {
  if (typeof value === 'object') return field;
  if (field === 'card' && typeof value === 'number') return cardName(value);
  const text = typeof value === 'string' && isSpace(value) ? placeName(value) : String(value);
  return ['targetSpace', 'action', 'faction'].includes(field) ? text : `${field} ${text}`;
}

/** Names a move by its event, such as "coupPacifyUS Hue, removeTerror". A weighed one may be malformed. */
export function moveWords({ type, ...fields }: CoupEvent): Child[] {
  const texts = Object.entries(fields).map(([field, value]) => fieldText(field, value));
  return [code(String(type), 'event'), ` ${texts.join(', ')}`];
}

/** The trace entries of the visit at `index`, each of which leads to it. */
export function entryButtons({ visits }: Run, index: number, onGo: (index: number) => void): HTMLElement[] {
  const visit = visits[index];
  const log = (visit?.hop?.after ?? visit?.snapshot)?.context.log;
  if (!visit || !log) return [];
  return traceIn(log, visit.start)
    .slice(0, visit.end - visit.start)
    .map(({ rule, text }) => button('entry', () => onGo(index), span('rule', rule), ' ', span('text', text)));
}
