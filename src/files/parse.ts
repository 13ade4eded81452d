import * as v from 'valibot';
import { toBoard, toPosition } from '../board/board.js';
import { positionFaults } from '../board/faults.js';
import type { Position, PositionInput } from '../board/position.js';
import { check, fields, isRecord, listOf, type Fault } from '../board/schema-parts.js';
import { quoted } from '../board/words.js';
import { InputError } from './input-error.js';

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
export function formatFaults(format: unknown): Fault[] {
  if (!Number.isInteger(format) || (format as number) <= FORMAT) return [];
  const message = `is ${quoted(format)}, and this version reads up to format ${FORMAT}: upgrade fitl-coup to open this file`;
  return [{ path: 'format', message }];
}

/** Every fault of a game or a bare position. */
export function gameFaults(data: unknown): Fault[] {
  if (!isGame(data)) return positionFaults(data);
  const tooNew = formatFaults(data.format);
  if (tooNew.length) return tooNew;
  const inPosition = 'position' in data ? positionFaults(data.position) : [];
  return [
    ...check(envelope, data).faults,
    ...inPosition.map(({ path, message }) => ({ path: path ? `position.${path}` : 'position', message })),
  ];
}

function refuse(faults: Fault[]): void {
  if (faults.length) throw new InputError(faults);
}

const written = (position: unknown): Position => toPosition(toBoard(position as PositionInput));

/**
 * Checks unknown data, and gives it back as a position in the written form.
 * @throws {InputError} listing every fault.
 */
export function parsePosition(data: unknown): Position {
  if (isGame(data) && 'position' in data)
    refuse([{ path: '', message: 'this is a game, not a position: use parseGame' }]);
  refuse(positionFaults(data));
  return written(data);
}

/**
 * Checks unknown data, and gives it back as a game. A bare position becomes a game with no events.
 * @throws {InputError} listing every fault.
 */
export function parseGame(data: unknown): Game {
  refuse(gameFaults(data));
  return toGame(data);
}

/** For data in which `gameFaults` found nothing. */
export function toGame(data: unknown): Game {
  if (!isGame(data)) return { format: FORMAT, position: written(data), events: [] };
  return {
    format: FORMAT,
    position: written(data.position),
    events: [...((data.events ?? []) as unknown[])],
  };
}
