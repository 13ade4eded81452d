import * as v from 'valibot';
import { toPosition, type Board } from './board.js';
import { upToDate } from './earlier-formats.js';
import { examinePosition } from './validate.js';
import type { Position, PositionInput } from './position.js';
import { check, fields, fieldsOf, listOf, oneOf } from './schema-parts.js';
import { positionSchema } from './schema.js';
import { isRecord } from './values.js';
import { listed, quoted } from './phrases.js';
import { InputError, type InputIssue } from './input-error.js';

/** The newest format of game file that this version reads, and the one that it writes. */
export const FORMAT = 3;
const FORMATS = [1, 2, FORMAT] as const;

/** What a game must be played on to go as it did. Each is left out for a plain `coupMachine`. */
export interface PlayedOn {
  /** It is one Coup card, or one borrowed phase, after which no card is drawn. */
  machine?: 'roundMachine' | 'borrowedMachine';
  /** The name of the changed chart that it was played on. */
  variant?: string;
  /** The guards and actions that were replaced. */
  houseRules?: readonly string[];
}

/** The durable save: replaying the events from the position restores any moment. */
export interface Game<Event = unknown> extends PlayedOn {
  format: (typeof FORMATS)[number];
  position: Position;
  /** Parsing does not check these, since only the machine can judge them. */
  events: Event[];
}

/** A game as a machine takes it, in which the position may be as people write it. */
export type GameInput = Omit<Game, 'position' | 'events'> & {
  position: PositionInput;
  events?: readonly unknown[];
};

/** The form of a game around the given schemas for its position and for one event. */
function gameSchema(position: v.GenericSchema, event: v.GenericSchema): v.GenericSchema {
  return fields({
    format: v.picklist(FORMATS, ({ input }) => `must be ${listed(FORMATS, 'or')}, not ${quoted(input)}`),
    machine: v.optional(oneOf(['roundMachine', 'borrowedMachine'])),
    variant: v.optional(v.string(({ input }) => `must be a chart's name, not ${quoted(input)}`)),
    houseRules: v.optional(listOf(v.string(({ input }) => `must be a guard's name, not ${quoted(input)}`))),
    position,
    events: v.optional(listOf(event)),
  });
}

/** The two forms of a file: a game, and a position that may have a game's other fields beside its own. */
export function fileSchemas(event: v.GenericSchema): Record<'nested' | 'flat', v.GenericSchema> {
  const nested = gameSchema(positionSchema, event);
  const { entries } = v.partial(v.omit(v.object(fieldsOf(nested)), ['position']));
  return { nested, flat: fields({ ...fieldsOf(positionSchema), ...entries }) };
}

const envelope = gameSchema(v.unknown(), v.unknown());

/** Whether a file with these top-level fields keeps its position under `position`, or should. */
export function isNested(keys: readonly string[]): boolean {
  if (keys.includes('position')) return true;
  const isGame = keys.includes('format') || keys.includes('events');
  return isGame && !keys.some((key) => Object.hasOwn(fieldsOf(positionSchema), key));
}

/** Data of either form as a nested game, and what leads the paths of its position's issues. */
function nest(data: unknown): { game: Record<string, unknown>; prefix: string[] } {
  if (!isRecord(data)) return { game: { format: FORMAT, position: data }, prefix: [] };
  if (isNested(Object.keys(data))) return { game: upToDate(data), prefix: ['position'] };
  const { format = FORMAT, machine, variant, houseRules, events, ...position } = data;
  return { game: { format, machine, variant, houseRules, position, events }, prefix: [] };
}

/** A newer format may mean anything by its other fields, so none of them is judged. */
export function formatIssues(format: unknown): InputIssue[] {
  if (!Number.isInteger(format) || (format as number) <= FORMAT) return [];
  const message = `is ${quoted(format)}, and this version reads up to format ${FORMAT}: upgrade fitl-coup to open this file`;
  return [{ path: 'format', message }];
}

/** A game with its position as a board. */
export interface Examined extends PlayedOn {
  board: Board;
  events: unknown[];
}

/** Every issue of a game, or of a position with or without events. The game is there only if there is none. */
export function examineGame(data: unknown): { game?: Examined; issues: InputIssue[] } {
  const { game, prefix } = nest(data);
  const tooNew = formatIssues(game.format);
  if (tooNew.length) return { issues: tooNew };
  const { issues } = check(envelope, game);
  if (!('position' in game)) return { issues };
  const { board, issues: inPosition } = examinePosition(game.position);
  for (const issue of inPosition)
    issues.push({ ...issue, path: [...prefix, issue.path].filter(Boolean).join('.') });
  const { machine, variant, houseRules, events = [] } = game as Partial<Game>;
  return issues.length ? { issues } : { issues, game: { machine, variant, houseRules, board, events } };
}

export const toGame = ({ machine, variant, houseRules, board, events }: Examined): Game => ({
  format: FORMAT,
  ...(machine && { machine }),
  ...(variant && { variant }),
  ...(houseRules?.length && { houseRules: [...houseRules] }),
  position: toPosition(board),
  events: [...events],
});

/** @throws {InputError} listing every issue. */
export function checkGame(data: unknown): Examined {
  const { game, issues } = examineGame(data);
  if (!game) throw new InputError(issues);
  return game;
}

/**
 * Checks unknown data, and gives it back as a game. A position becomes a game of the `events` beside its fields, if any.
 * @throws {InputError} listing every issue.
 */
export const parseGame = (data: unknown): Game => toGame(checkGame(data));
