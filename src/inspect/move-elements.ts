import { describeEvent } from '../host/describe-event.js';
import type { CoupEvent } from '../state/events.js';
import { traceIn } from '../trace/entries.js';
import { button, element, span, type Child } from './element.js';
import type { ActorHistory } from './feed.js';

export const code = (text: string, className = ''): HTMLElement => element('code', { className }, text);

/** A move by its event's type, which is on the chart, and in words. */
export const moveWords = (event: CoupEvent): Child[] => [
  code(String(event.type), 'event'),
  ` ${describeEvent(event)}`,
];

/** The trace entries of the visit at `index`, each of which leads to it. */
export function entryButtons(
  { visits }: ActorHistory,
  index: number,
  onGo: (index: number) => void,
): HTMLElement[] {
  const visit = visits[index];
  const log = (visit?.hop?.after ?? visit?.snapshot)?.context.log;
  if (!visit || !log) return [];
  return traceIn(log, visit.start)
    .slice(0, visit.end - visit.start)
    .map(({ rule, text }) => button('entry', () => onGo(index), span('rule', rule), ' ', span('text', text)));
}
