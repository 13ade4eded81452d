import { factionName } from '../board/factions.js';
import type { ChartState, ChartTransition } from './chart.js';

// What each state's box says, and how large that makes it. All text is monospace, so it can be measured
// with no browser.

export const CHARACTER = 6.7;
export const LINE = 15;
export const PADDING = 9;
export const TITLE = 26;
const TITLE_CHARACTER = 8;
const COLUMNS = 46;

export interface Word {
  text: string;
  role: 'event' | 'guard' | 'action' | 'target' | 'note';
  /** The name of a guard, without its brackets. */
  guard?: string;
}

/** One transition of a state, or its description and entry actions. */
export interface Row {
  transition?: ChartTransition;
  lines: Word[][];
  height: number;
}

export interface Box {
  badge: string;
  rows: Row[];
  width: number;
  height: number;
}

const lengthOf = (line: readonly Word[]): number => line.reduce((sum, { text }) => sum + text.length + 1, -1);

function wrap(words: readonly Word[]): Word[][] {
  const lines: Word[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && lengthOf([...line, word]) <= COLUMNS) line.push(word);
    else lines.push([word]);
  }
  return lines;
}

const row = (lines: Word[][], transition?: ChartTransition): Row => ({
  transition,
  lines,
  height: lines.length * LINE + 7,
});

function actionWords(lead: string, actions: readonly string[]): Word[] {
  return actions.map((name, index) => ({
    text: `${index ? '' : `${lead}/ `}${name}${index < actions.length - 1 ? ',' : ''}`,
    role: 'action',
  }));
}

function transitionWords({ id, event, guards, actions, target }: ChartTransition): Word[] {
  const isFallback = guards.length === 0 && /\.\d+$/.test(id);
  return [
    { text: isFallback ? 'else' : event, role: 'event' },
    ...guards.map((guard, index): Word => ({
      text: `${index ? '' : '['}${guard}${index < guards.length - 1 ? ',' : ']'}`,
      role: 'guard',
      guard,
    })),
    ...actionWords('', actions),
    ...(target ? [{ text: `→ ${target}`, role: 'target' } as const] : []),
  ];
}

/** A compound state's transitions are written on their arrows, and any other's in its box. */
export function boxOf(state: ChartState): Box {
  const { id, kind, rule, text, acts, entry, exit, transitions } = state;
  const isOpen = state.states.length > 0;
  const about = isOpen ? [] : wrap(text.split(' ').map((word) => ({ text: word, role: 'note' })));
  const lines = [...about, ...wrap(actionWords('entry ', entry)), ...wrap(actionWords('exit ', exit))];
  const rows = [
    ...(lines.length ? [row(lines)] : []),
    ...(kind === 'compound'
      ? []
      : transitions.map((transition) => row(wrap(transitionWords(transition)), transition))),
  ];
  const badge = acts ? `${acts === 'host' ? acts : factionName(acts)} · ${rule}` : rule;
  const titleWidth = (id.length + 2) * TITLE_CHARACTER + badge.length * CHARACTER;
  const longest =
    kind === 'step' || kind === 'automatic'
      ? COLUMNS
      : Math.max(0, ...rows.flatMap((one) => one.lines.map(lengthOf)));
  return {
    badge,
    rows,
    width: Math.ceil(Math.max(titleWidth, longest * CHARACTER)) + 2 * PADDING,
    height: rows.reduce((sum, { height }) => sum + height, TITLE),
  };
}
