import { button, div, element, signButton } from './element.js';
import type { Display, PanelPart } from './display.js';

/** How long playing stays on a state, in milliseconds. With reduced motion it stays longer, and nothing is animated. */
const beat = (): number => (matchMedia('(prefers-reduced-motion: reduce)').matches ? 2000 : 1100);

/** The indexes of the first and the last visit of the move at the cursor. */
function boundsOf({ history, visit }: Display): [number, number] {
  const isInMove = ({ move }: { move: object }): boolean => move === visit?.move;
  return [history.visits.findIndex(isInMove), history.visits.findLastIndex(isInMove)];
}

/** Steps through the states that the actor has passed, or plays those of one move. */
export function createPlayback(onGo: (index: number) => void): PanelPart & { pause: () => void } {
  let display: Display;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function pause(): void {
    clearTimeout(timer);
    timer = undefined;
    toggle.textContent = 'Play';
  }

  function playFrom(index: number): void {
    const [, last] = boundsOf(display);
    // Going anywhere pauses, so the next beat is set afterwards.
    onGo(index);
    if (index >= last) return;
    timer = setTimeout(() => playFrom(index + 1), beat());
    toggle.textContent = 'Pause';
  }

  function playOrPause(): void {
    const [first, last] = boundsOf(display);
    if (timer) pause();
    else playFrom(display.cursor < last ? display.cursor : first);
  }

  const toggle = button('tool play', playOrPause, 'Play');
  const first = signButton('«', 'First state of the move', () => onGo(boundsOf(display)[0]));
  const back = signButton('‹', 'Previous state', () => onGo(display.cursor - 1));
  const forward = signButton('›', 'Next state', () => onGo(display.cursor + 1));
  const now = button('tool', () => onGo(display.history.visits.length - 1), 'Now');
  const count = element('span', { className: 'count', role: 'status' });

  function show(next: Display): void {
    display = next;
    const { cursor, visit, isNow, selection } = display;
    const [start, end] = boundsOf(display);
    count.textContent = visit ? `State ${cursor - start + 1} of ${end - start + 1}` : '';
    // A disabled button would drop the keyboard's focus.
    first.ariaDisabled = String(cursor === start);
    back.ariaDisabled = String(cursor < 1);
    toggle.ariaDisabled = String(start === end);
    forward.ariaDisabled = String(isNow);
    now.ariaDisabled = String(isNow && !selection);
  }

  return { root: div('bar player', first, back, toggle, forward, now, count), show, pause };
}
