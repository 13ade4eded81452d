import { button, div, element, signButton } from './element.js';
import type { Scene, SceneView } from './scene.js';

/** How long playing stays on a state, in milliseconds. With reduced motion it stays longer, and nothing is animated. */
const beat = (): number => (matchMedia('(prefers-reduced-motion: reduce)').matches ? 2000 : 1100);

/** The indexes of the first and the last visit of the move at the cursor. */
function boundsOf({ history, visit }: Scene): [number, number] {
  const isInMove = ({ move }: { move: object }): boolean => move === visit?.move;
  return [history.visits.findIndex(isInMove), history.visits.findLastIndex(isInMove)];
}

/** Steps through the states that the actor has passed, or plays those of one move. */
export function createPlayback(onGo: (index: number) => void): SceneView & { pause: () => void } {
  let scene: Scene;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function pause(): void {
    clearTimeout(timer);
    timer = undefined;
    toggle.textContent = 'Play';
  }

  function playFrom(index: number): void {
    const [, last] = boundsOf(scene);
    // Going anywhere pauses, so the next beat is set afterwards.
    onGo(index);
    if (index >= last) return;
    timer = setTimeout(() => playFrom(index + 1), beat());
    toggle.textContent = 'Pause';
  }

  function playOrPause(): void {
    const [first, last] = boundsOf(scene);
    if (timer) pause();
    else playFrom(scene.cursor < last ? scene.cursor : first);
  }

  const toggle = button('tool play', playOrPause, 'Play');
  const first = signButton('«', 'First state of the move', () => onGo(boundsOf(scene)[0]));
  const back = signButton('‹', 'Previous state', () => onGo(scene.cursor - 1));
  const forward = signButton('›', 'Next state', () => onGo(scene.cursor + 1));
  const now = button('tool', () => onGo(scene.history.visits.length - 1), 'Now');
  const count = element('span', { className: 'count', role: 'status' });

  function show(next: Scene): void {
    scene = next;
    const { cursor, visit, isNow, selection } = scene;
    const [start, end] = boundsOf(scene);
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
