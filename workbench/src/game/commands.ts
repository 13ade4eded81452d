import { legalEvents, parsePosition, type CoupEvent, type Preset, type Rules } from 'fitl-coup';
import type { Correction } from '../edit/correct';
import { reachOf, recordOf, timelineOf, snapshotAt, type GameRecord, type Timeline } from './timeline';
import { valueSetBy } from '../edit/patch';
import { valueAt, withValues } from '../edit/values';
import { describeMove } from '../words/moves';
import { lineOf, type KeptGame, type Line, type SpotOnLine } from './game';
import { withCorrection, withRecord } from './lines';
import { withUndoEntry } from './undo';

// All that a player can do to a game and take back. These may leave the cursor past a move that is refused: `showing`
// then puts it just before that move.

function rewrite(game: KeptGame, words: string, record: GameRecord, to: Partial<SpotOnLine>): KeptGame {
  const { lines, line } = withCorrection(game, record, words);
  return withUndoEntry({ ...game, lines }, words, { line, ...to }, line !== game.spot.line);
}

/** Plays events as one thing to undo. */
export function play(game: KeptGame, events: readonly CoupEvent[], words: string): KeptGame {
  const { cursor } = game.spot;
  const present = lineOf(game);
  const record = recordOf(present, { events: [...present.events.slice(0, cursor), ...events] });
  const { lines, line } = withRecord(game, record, words);
  return withUndoEntry({ ...game, lines }, words, { line, cursor: record.events.length, since: cursor + 1 });
}

/** What a seat plays by itself is part of the move that it follows, in the news and for Undo. */
export function playAfter(game: KeptGame, events: readonly CoupEvent[], words: string): KeptGame {
  const next = play(game, events, words);
  const last = game.past.at(-1);
  // Undoing a correction renames the line that it leaves, and the seat may have branched from that.
  const past = last && !last.isCorrection ? game.past : next.past;
  return { ...next, past, spot: { ...next.spot, since: game.spot.since } };
}

/** The passes that follow while nothing else is legal. */
export function idlePasses(timeline: Timeline, cursor: number, after: readonly CoupEvent[]): CoupEvent[] {
  const events = [...timeline.events.slice(0, cursor), ...after];
  const [only, ...others] = legalEvents(
    snapshotAt(timelineOf({ ...timeline, events }, timeline), events.length),
  );
  return only?.type === 'coupPass' && others.length === 0
    ? [only, ...idlePasses(timeline, cursor, [...after, only])]
    : [];
}

export function goTo(game: KeptGame, cursor: number): KeptGame {
  if (cursor === game.spot.cursor) return game;
  const isNext = cursor === game.spot.cursor + 1;
  const words = isNext
    ? describeMove(lineOf(game).events[cursor - 1])
    : `Go to ${cursor ? `move ${cursor}` : 'the start'}`;
  return withUndoEntry(game, words, { cursor });
}

export const correct = (game: KeptGame, words: string, { timeline, cursor, since }: Correction): KeptGame =>
  rewrite(game, words, recordOf(timeline, { events: timeline.events.slice(0, reachOf(timeline)) }), {
    cursor,
    since,
  });

/** Options that a game sets for itself, such as its partners, stay. */
export const underPreset = (rules: Rules, preset: Preset): Rules =>
  typeof rules === 'string' ? preset : { ...rules, preset };

/**
 * Replays the whole line under another preset.
 * @throws {InputError} if the starting table is not possible under it.
 */
export function changePreset(game: KeptGame, preset: Preset): KeptGame {
  const line = lineOf(game);
  const position = parsePosition({ ...line.position, rules: underPreset(line.position.rules, preset) });
  const events = line.events.map((event) => {
    if (!valueSetBy(event, 'rules.preset')) return event;
    return withValues(event, { 'table.rules': underPreset(valueAt(event, 'table.rules') as Rules, preset) });
  });
  return rewrite(game, `Play under ${preset}`, recordOf(line, { position, events }), {
    cursor: game.spot.cursor,
  });
}

/** Makes a whole game of one Coup card that `roundMachine` saved. */
export const playOn = (game: KeptGame): KeptGame =>
  rewrite(game, 'Play on', recordOf(lineOf(game), { machine: undefined }), { cursor: game.spot.cursor });

export function switchLine(game: KeptGame, line: number): KeptGame {
  const { name, events } = game.lines[line] as Line;
  return withUndoEntry(game, `Switch to “${name}”`, { line, cursor: events.length });
}

export function deleteLine(game: KeptGame, line: number): KeptGame {
  return withUndoEntry(game, `Delete “${(game.lines[line] as Line).name}”`, {
    deleted: [...game.spot.deleted, line],
  });
}
