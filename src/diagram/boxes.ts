import { factionName } from '../board/factions.js';
import type { Seat } from '../machines/plumbing/states.js';
import { eventLabel, isSent, type ChartState, type ChartTransition } from './chart.js';

// What each state's box says, and how large that makes it. Text is measured by its length, with no browser.

/** The width of a character: of code, of a sentence on average, and of a state's name. */
export const CHARACTER = 6.7;
const NOTE_CHARACTER = 5.9;
const NAME_CHARACTER = 7.9;
export const LINE = 14;
export const PADDING = 10;
export const TITLE = 26;
export const CORNER = 8;
/** Final and folded states often stand side by side. */
const SMALL_BOX = 270;

/** From least to most. */
export const DETAILS = ['names', 'events', 'guards'] as const;
export type Detail = (typeof DETAILS)[number];

/** How a part of the chart is to be drawn. */
export interface Look {
  detail: Detail;
  /** The width at which a box's text wraps. */
  wrapAt: number;
  /** Whether the part itself has a box, around its states. */
  isFramed: boolean;
  /** The width at which a branch's label wraps. Without it, branches have none. */
  labelsAt?: number;
  /** The most states that may stand side by side. */
  abreast?: number;
}

export interface Word {
  text: string;
  role: 'event' | 'guard' | 'action' | 'target' | 'note';
  /** The name of a guard or an action, without its punctuation. */
  name?: string;
}

/** One transition of a state, or its description and its entry and exit actions. */
export interface Row {
  transition?: ChartTransition;
  lines: Word[][];
  height: number;
}

export interface Box {
  rule: string;
  seat?: { text: string; width: number };
  rows: Row[];
  width: number;
  height: number;
}

export const seatName = (seat: Seat): string => (seat === 'host' ? 'Host' : factionName(seat));

export const widthOf = (line: readonly Word[]): number =>
  line.reduce(
    (sum, { text, role }) => sum + (text.length + 1) * (role === 'note' ? NOTE_CHARACTER : CHARACTER),
    0,
  );

export function wrap(words: readonly Word[], width: number): Word[][] {
  const lines: Word[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && widthOf([...line, word]) <= width) line.push(word);
    else lines.push([word]);
  }
  return lines;
}

function listWords(role: Word['role'], names: readonly string[], opening: string, closing = ''): Word[] {
  return names.map((name, index) => ({
    text: `${index ? '' : opening}${name}${index < names.length - 1 ? ',' : closing}`,
    role,
    name,
  }));
}

export function transitionWords(transition: ChartTransition, detail: Detail): Word[] {
  const { guards, actions, target } = transition;
  return [
    { text: eventLabel(transition), role: 'event' },
    ...(detail === 'guards'
      ? [...listWords('guard', guards, '[', ']'), ...listWords('action', actions, '/ ')]
      : []),
    { text: target ? `→ ${target}` : '(stays)', role: 'target' },
  ];
}

/** An open state's transitions are written on their arrows, and any other's in its box. */
function rowsOf(state: ChartState, { detail, wrapAt }: Look): Row[] {
  if (detail === 'names') return [];
  const { kind, text, entry, exit, transitions } = state;
  const isOpen = state.states.length > 0;
  const width = !isOpen && (kind === 'final' || kind === 'compound') ? Math.min(wrapAt, SMALL_BOX) : wrapAt;
  const note = text.split(' ').map((word): Word => ({ text: word, role: 'note' }));
  const actions = [listWords('action', entry, 'entry / '), listWords('action', exit, 'exit / ')];
  const about = [note, ...(detail === 'guards' ? actions : [])].flatMap((words) => wrap(words, width));
  const shown = isOpen ? [] : transitions.filter((transition) => detail === 'guards' || isSent(transition));
  return [
    { lines: about, height: about.length * LINE + 4 },
    ...shown.map((transition) => {
      const lines = wrap(transitionWords(transition, detail), width);
      return { transition, lines, height: lines.length * LINE + 6 };
    }),
  ];
}

export function boxOf(state: ChartState, look: Look): Box {
  const rows = rowsOf(state, look);
  const rule = look.detail === 'names' ? '' : state.rule;
  const who = state.acts && seatName(state.acts);
  const seat = who ? { text: who, width: who.length * 8 + 10 } : undefined;
  const title = state.id.length * NAME_CHARACTER + (seat ? seat.width + 8 : 0) + (rule ? 40 : 0);
  return {
    rule,
    seat,
    rows,
    width: Math.ceil(Math.max(title, ...rows.flatMap(({ lines }) => lines.map(widthOf)))) + 2 * PADDING,
    height: rows.reduce((sum, { height }) => sum + height, TITLE + (state.kind === 'final' ? 4 : 2)),
  };
}
