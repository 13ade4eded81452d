// One rule for every control: a second tap at the same spot does not press what was not there for the first. A `TapButton`
// does not take the second tap even if it was there.

/** Longer than the gap in a double tap, in ms, and further than a finger strays between the two, in pixels. */
const GAP = 450;
const STRAY = 20;

const CONTROLS = 'button, a, input, select, textarea, summary, label, [role=button]';
/** What the rule covers. Any other part of a host's page is left alone. */
const OURS = '.fitl-ui, .fitl-taps, [data-once]';

/** A press that a second one may follow. A key has no spot, so it has the middle of its button. */
export interface Tap {
  x: number;
  y: number;
  control: Element;
  /** React gives an element other words and another job, so the element alone does not tell a control. */
  words: string | null;
}

let recent: Tap | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

export const recentTap = (): Tap | undefined => recent;

export function noteTap(tap: Tap | undefined): void {
  recent = tap;
  clearTimeout(timer);
  if (tap) timer = setTimeout(() => noteTap(undefined), GAP);
  listeners.forEach((listener) => listener());
}

const isNear = (one: Pick<Tap, 'x' | 'y'>, other: Tap): boolean =>
  Math.hypot(one.x - other.x, one.y - other.y) <= STRAY;

const wordsOf = (control: Element): string | null =>
  control.getAttribute('aria-label') ?? control.textContent;

export function middleOf(control: Element): Tap {
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, control, words: wordsOf(control) };
}

/** Whether a button is where a second tap would land. */
export function isUnder(tap: Tap, button: Element): boolean {
  const { left, right, top, bottom, width } = button.getBoundingClientRect();
  const holdsSpot = left <= tap.x && tap.x <= right && top <= tap.y && tap.y <= bottom;
  return button === tap.control || (width > 0 && (holdsSpot || isNear(middleOf(button), tap)));
}

function onPress(event: MouseEvent): void {
  // A key or a script has no count of clicks.
  if (event.detail === 0) return;
  const path = event.composedPath().filter((node) => node instanceof Element);
  const pressed = path.find((node) => node.matches(CONTROLS)) ?? path[0];
  if (!pressed || !path.some((node) => node.matches(OURS))) return;
  const control = (pressed as HTMLLabelElement).control ?? pressed;
  const tap = { x: event.clientX, y: event.clientY, control, words: wordsOf(control) };
  const isRepeat =
    recent?.control === control
      ? control.matches('[data-once]') || recent.words !== tap.words
      : // A testing library's clicks all have one spot.
        recent && event.isTrusted && isNear(tap, recent);
  if (isRepeat) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === 'click') noteTap(tap);
}

/** Keeps the rule for as long as anything listens. A field takes the focus, and a list opens, before the click. */
export function watchTaps(listener: () => void): () => void {
  const types = ['mousedown', 'click'] as const;
  types.forEach((type) => addEventListener(type, onPress, true));
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) types.forEach((type) => removeEventListener(type, onPress, true));
  };
}
