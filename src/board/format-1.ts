import { isCoupCard } from './cards.js';
import { fieldsOf } from './schema-parts.js';
import { positionSchema } from './schema.js';
import { isRecord } from './values.js';

// Format 1 has the fields of format 2, but the versions that wrote it played two things otherwise:
// - A rule set that named no preset was `base`, in the position and in an edit.
// - A Coup card that had not entered the leader box could be revealed again.

type Data = Record<string, unknown>;

const inside = (data: unknown, key: string): unknown => (isRecord(data) ? data[key] : undefined);

/** Those versions wrote every field. A position that lacks one was typed, and gets today's defaults. */
const wasSaved = (position: unknown): position is Data =>
  Object.keys(fieldsOf(positionSchema)).every((field) => inside(position, field) !== undefined);

function overBase(table: Data): Data {
  const { rules } = table;
  if (rules === null) return { ...table, rules: 'base' };
  return isRecord(rules) ? { ...table, rules: { ...rules, preset: rules.preset ?? 'base' } } : table;
}

function letsCardsReturn(table: unknown): boolean {
  const rules = inside(table, 'rules');
  return [rules, inside(rules, 'preset')].includes('base') || inside(rules, 'skippedCoupActs') === false;
}

/** A card that is revealed again becomes an edit, by which a host may deal any card. */
function withRepeatsAsEdits(position: Data, events: unknown[]): unknown[] {
  const dealtIn = (table: unknown): unknown[] =>
    ['played', 'upcoming'].flatMap((field) => inside(inside(table, 'cards'), field));
  const dealt = new Set(dealtIn(position));
  return events.map((event) => {
    const card = inside(event, 'type') === 'revealCard' && inside(event, 'card');
    if (typeof card === 'number' && isCoupCard(card) && dealt.has(card))
      return { type: 'editTable', table: { cards: { upcoming: [card] } } };
    [card, ...dealtIn(inside(event, 'table'))].forEach((one) => dealt.add(one));
    return event;
  });
}

/** The position and events that play today as these did when they were saved. Neither has been checked yet. */
export function fromFormat1({ position: saved, events: made = [] }: Data): Data {
  if (!wasSaved(saved) || !Array.isArray(made)) return {};
  const position = overBase(saved);
  const events = made.map((event: unknown) =>
    isRecord(event) && isRecord(event.table) ? { ...event, table: overBase(event.table) } : event,
  );
  const tables = [position, ...events.map((event) => inside(event, 'table'))];
  return { position, events: tables.some(letsCardsReturn) ? withRepeatsAsEdits(position, events) : events };
}
