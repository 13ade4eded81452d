import type { ChartState, ChartTransition } from '../diagram/chart.js';
import type { GuardCheck } from '../host/why-not.js';
import { element } from './element.js';

const heading = (name: string, rule: string): HTMLElement =>
  element('p', {}, element('strong', {}, name), ` · rule ${rule}`);

function names(label: string, list: readonly string[]): HTMLElement[] {
  return list.length ? [element('p', {}, `${label}: `, element('code', {}, list.join(', ')))] : [];
}

export function stateDetails({ id, rule, text, kind, entry, exit }: ChartState): HTMLElement[] {
  const note = kind === 'automatic' ? ' The machine passes through this state without waiting.' : '';
  return [
    heading(id, rule),
    element('p', {}, text + note),
    ...names('On entry', entry),
    ...names('On exit', exit),
  ];
}

/** `checks` are those of the chosen move, if this is its transition. */
export function transitionDetails(
  transition: ChartTransition,
  source: ChartState,
  checks?: readonly GuardCheck[],
): HTMLElement[] {
  const { event, target, guards, actions } = transition;
  const title = heading(`${source.id}: ${event}${target ? ` → ${target}` : ''}`, source.rule);
  if (!checks)
    return [title, element('p', {}, source.text), ...names('Guards', guards), ...names('Actions', actions)];
  const failing = checks.flatMap(({ guard, refusal }) =>
    refusal
      ? element(
          'p',
          { className: 'fails' },
          element('code', {}, `✗ ${guard}`),
          ` ${refusal.message} [${refusal.rule}]`,
        )
      : [],
  );
  const holding = checks.filter(({ holds }) => holds).map(({ guard }) => `✓\u00A0${guard}`);
  return [title, ...failing, element('p', { className: 'holds' }, element('code', {}, holding.join(' ')))];
}
