import { isCoupCard } from './cards.js';
import { fieldsOf } from './schema-parts.js';
import { positionSchema } from './schema.js';
import { isRecord } from './values.js';

// Earlier formats have today's fields, but the versions that wrote them played some things otherwise:
// - In format 1, a rule set that named no preset was `base`, in the position and in an edit.
// - In format 1, a Coup card that had not entered the leader box could be revealed again.
// - In formats 1 and 2, an edit of the rule set dropped every option that it did not name.
// - In format 2, a house rule that was written into a copy of the chart was named by the number of its branch.

type Data = Record<string, unknown>;

const inside = (data: unknown, key: string): unknown => (isRecord(data) ? data[key] : undefined);

/** Every version has written every field. A position that lacks one was typed, and gets today's meanings. */
export const wasSaved = (position: unknown): position is Data =>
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

function fromFormat1(saved: Data, made: unknown[]): [position: Data, events: unknown[]] {
  const position = overBase(saved);
  const events = made.map((event: unknown) =>
    isRecord(event) && isRecord(event.table) ? { ...event, table: overBase(event.table) } : event,
  );
  const tables = [position, ...events.map((event) => inside(event, 'table'))];
  return [position, tables.some(letsCardsReturn) ? withRepeatsAsEdits(position, events) : events];
}

/** The part of a merge patch that removes from `old` whatever `given` does not name. */
function removals(old: unknown, given: unknown): Data {
  const fields = Object.entries(isRecord(old) ? old : {}).flatMap(([key, value]): [string, unknown][] => {
    const kept = inside(given, key);
    if (key === 'preset' || value === null) return [];
    if (kept === undefined) return [[key, null]];
    return isRecord(kept) ? [[key, { ...kept, ...removals(value, kept) }]] : [];
  });
  return Object.fromEntries(fields);
}

function withDroppedOptionsRemoved(position: Data, events: unknown[]): unknown[] {
  let inForce = position.rules;
  return events.map((event) => {
    const table = inside(event, 'table');
    if (!isRecord(table) || table.rules === undefined) return event;
    const { rules } = table;
    const dropped = removals(inForce, rules);
    inForce = rules;
    if (rules === null || Object.keys(dropped).length === 0) return event;
    const named = isRecord(rules) ? rules : { preset: rules };
    return { ...(event as Data), table: { ...table, rules: { ...named, ...dropped } } };
  });
}

/** A game that plays today as this one did when it was saved. It has not been checked yet. */
export function upToDate(game: Data): Data {
  const { format, position: saved, events: made = [] } = game;
  if ((format !== 1 && format !== 2) || !wasSaved(saved) || !Array.isArray(made)) return game;
  const [position, events] = format === 1 ? fromFormat1(saved, made) : [saved, made];
  const houseRules = Array.isArray(game.houseRules)
    ? game.houseRules.map((name: unknown) => (typeof name === 'string' ? name.replace(/\.\d+$/, '') : name))
    : game.houseRules;
  return { ...game, houseRules, position, events: withDroppedOptionsRemoved(position, events) };
}
