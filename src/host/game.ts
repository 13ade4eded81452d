import * as v from 'valibot';
import { toBoard, toPosition } from '../board/board.js';
import { positionIssues } from '../board/validate.js';
import type { Position, PositionInput } from '../board/position.js';
import { check, fields, isRecord, listOf } from '../board/schema-parts.js';
import { quoted } from '../board/words.js';
import { InputError, type InputIssue } from '../board/input-error.js';

/** The newest format of game file that this version reads, and the one that it writes. */
export const FORMAT = 1;

/** The durable save: replaying the events from the position restores any moment. */
export interface Game<Event = unknown> {
  format: typeof FORMAT;
  position: Position;
  /** Parsing leaves these as they are, since only the machine can judge them. */
  events: Event[];
}

/** The form of a game around the given schemas for its position and for one event. */
export function gameSchema(position: v.GenericSchema, event: v.GenericSchema): v.GenericSchema {
  return fields({
    format: v.literal(FORMAT, ({ input }) => `must be ${FORMAT}, not ${quoted(input)}`),
    position,
    events: v.optional(listOf(event)),
  });
}

const envelope = gameSchema(v.unknown(), v.unknown());

export const GAME_FIELDS = ['format', 'position', 'events'];

const isGame = (data: unknown): data is Record<string, unknown> =>
  isRecord(data) && GAME_FIELDS.some((field) => field in data);

/** A newer format may mean anything by its other fields, so none of them is judged. */
export function formatIssues(format: unknown): InputIssue[] {
  if (!Number.isInteger(format) || (format as number) <= FORMAT) return [];
  const message = `is ${quoted(format)}, and this version reads up to format ${FORMAT}: upgrade fitl-coup to open this file`;
  return [{ path: 'format', message }];
}

/** Every issue of a game or a bare position. */
export function gameIssues(data: unknown): InputIssue[] {
  if (!isGame(data)) return positionIssues(data);
  const tooNew = formatIssues(data.format);
  if (tooNew.length) return tooNew;
  const inPosition = 'position' in data ? positionIssues(data.position) : [];
  return [
    ...check(envelope, data).issues,
    ...inPosition.map(({ path, message }) => ({ path: path ? `position.${path}` : 'position', message })),
  ];
}

const written = (position: unknown): Position => toPosition(toBoard(position as PositionInput));

/**
 * Checks unknown data, and gives it back as a game. A bare position becomes a game with no events.
 * @throws {InputError} listing every issue.
 */
export function parseGame(data: unknown): Game {
  const issues = gameIssues(data);
  if (issues.length) throw new InputError(issues);
  return toGame(data);
}

/** For data in which `gameIssues` found nothing. */
export function toGame(data: unknown): Game {
  if (!isGame(data)) return { format: FORMAT, position: written(data), events: [] };
  return {
    format: FORMAT,
    position: written(data.position),
    events: [...((data.events ?? []) as unknown[])],
  };
}
