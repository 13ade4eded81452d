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

/** A press on a label goes to its field. */
const reachedBy = (pressed: Element): Element => (pressed as HTMLLabelElement).control ?? pressed;

/** The control that a press on these elements reaches, innermost first, if the rule covers it. */
function controlIn(path: readonly Element[]): Element | undefined {
  const pressed = path.find((node) => node.matches(CONTROLS)) ?? path[0];
  return pressed && path.some((node) => node.matches(OURS)) ? reachedBy(pressed) : undefined;
}

const hasStayed = (control: Element, tap: Tap): boolean =>
  control === tap.control && wordsOf(control) === tap.words;

/** For as long as a tap is recent, any plain control that has come under it says that it is waiting, as a `TapButton` does. */
function markWaiting(tap: Tap, marked: Element[] = []): void {
  if (recent !== tap) return marked.forEach((control) => control.removeAttribute('aria-disabled'));
  const outer = document.elementFromPoint(tap.x, tap.y);
  const pressed = (outer?.shadowRoot?.elementFromPoint(tap.x, tap.y) ?? outer)?.closest(CONTROLS);
  const control = pressed && reachedBy(pressed);
  if (control && outer?.closest(OURS) && !hasStayed(control, tap) && !control.hasAttribute('aria-disabled')) {
    control.setAttribute('aria-disabled', 'true');
    marked.push(control);
  }
  requestAnimationFrame(() => markWaiting(tap, marked));
}

function onPress(event: MouseEvent): void {
  const control = controlIn(event.composedPath().filter((node) => node instanceof Element));
  // A key or a script has no count of clicks.
  if (!control || event.detail === 0) return;
  const tap = { x: event.clientX, y: event.clientY, control, words: wordsOf(control) };
  // A testing library's clicks are not trusted, and all have one spot.
  const isRepeat =
    recent?.control === control
      ? control.matches('[data-once]') || !hasStayed(control, recent)
      : recent && event.isTrusted && isNear(tap, recent);
  if (isRepeat) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === 'click') {
    noteTap(tap);
    if (event.isTrusted) markWaiting(tap);
  }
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
