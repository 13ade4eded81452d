import { applyChanges, type Position } from 'fitl-coup';
import { issuesOf } from '../edit/issues';
import { originOf, withOrigin } from '../edit/origin';
import { entriesOf, isMidRound, reachOf, timelineOf, type GameRecord, type Timeline } from '../game/timeline';
import { editOf, valueAt, withValues, type Values } from '../edit/values';
import { realBoardBefore, type RealBoard } from '../play/real-board';
import { freeName } from '../words/names';
import { withSteps, type Draft, type KeptGame, type Line, type SpotOnLine } from '../game/game';
import { startsWith } from '../game/lines';
import { fromFormat1, overBase } from './library-2';

// Migrates a game of library version 1, which version 0.2 of the page stored. It differs in these ways:
// - Its lines are games of format 1.
// - An edit was a move of its own kind, and is now an `editTable` event.
// - The checklist was stored as the numbers of its ticked items, and is now the real board as last confirmed.

type OldMove = { event: unknown } | { edit: Values };
type OldSpot = SpotOnLine & { ticked: readonly number[] };
type OldUndoEntry = { words: string; spot: OldSpot };

interface OldLine {
  name: string;
  parent?: number;
  position: Position;
  moves: readonly OldMove[];
}

export interface Library1Game {
  version?: undefined;
  lines: readonly OldLine[];
  spot: OldSpot;
  past: readonly OldUndoEntry[];
  future: readonly OldUndoEntry[];
  draft?: Draft;
}

/** `withOrigin` for a record that is read as format 1, where an edit holds the whole rule set. */
function withOldOrigin(played: Timeline, cursor: number, values: Values): GameRecord {
  const origin = originOf(played, cursor);
  const record = withOrigin(played, origin, values);
  const { rules } = withValues(origin.table, values);
  const events = record.events.map((event, index) =>
    index === origin.at && valueAt(event, 'table.rules')
      ? withValues(event, { 'table.rules': rules })
      : event,
  );
  return { ...record, events };
}

/** A line as a record after each of its moves. An edit that began a round, or followed one that did, changed its origin. */
function recordsOf({ position, moves }: OldLine): GameRecord[] {
  const records: GameRecord[] = [fromFormat1({ position, events: [] })];
  let timeline: Timeline | undefined;
  for (const move of moves) {
    const last = records.at(-1) as GameRecord;
    let next: GameRecord = {
      ...last,
      events: [...last.events, 'edit' in move ? editOf(move.edit) : move.event],
    };
    if ('edit' in move) {
      const played = (timeline = timelineOf(last, timeline));
      const end = reachOf(played);
      if (!played.refusal && isMidRound(played, end))
        issuesOf(() => (next = withOldOrigin(played, end, overBase(move.edit))));
    }
    records.push(fromFormat1(next));
  }
  return records;
}

function realBoardOf(
  timeline: Timeline,
  { since, cursor }: SpotOnLine,
  ticked: readonly number[],
): RealBoard {
  const news = Array.from({ length: cursor + 1 - since }, (_, index) =>
    entriesOf(timeline, since + index, cursor),
  ).flat();
  const flips = news.filter(({ type }) => type === 'underground');
  const items = news.flatMap((entry) =>
    !flips.includes(entry) ? [[entry]] : entry === flips[0] ? [flips] : [],
  );
  const changes = ticked.flatMap((item) => items[item] ?? []).flatMap((entry) => entry.changes);
  const { listed } = realBoardBefore(timeline, since);
  return { listed, confirmed: { ...listed, position: applyChanges(listed.position, changes) } };
}

export function fromLibrary1(old: Library1Game): KeptGame {
  const records = old.lines.map(recordsOf);
  const lines = old.lines.map(({ name, parent }, index): Line => ({
    name,
    parent,
    ...(records[index]?.at(-1) as GameRecord),
  }));

  /** A spot from before its line's origin was edited is no longer on that line, so it gets one of its own. */
  function spotOf({ line, cursor, since, deleted }: OldSpot): SpotOnLine {
    const record = records[line]?.[cursor] as GameRecord;
    const isHome = (index: number): boolean =>
      !deleted.includes(index) && startsWith(lines[index] as Line, record);
    const home =
      [line, ...lines.keys()].find(isHome) ??
      lines.push({ ...record, name: freeName('Before an edit', lines), parent: line }) - 1;
    const moves = record.events.length;
    return {
      line: home,
      cursor: moves,
      since: Math.min(records[line]?.[since]?.events.length ?? moves, moves),
      deleted,
    };
  }
  const entryOf = ({ words, spot }: OldUndoEntry): { words: string; spot: SpotOnLine } => ({
    words,
    spot: spotOf(spot),
  });

  const wanted = spotOf(old.spot);
  const timeline = timelineOf(lines[wanted.line] as Line);
  const cursor = Math.min(wanted.cursor, reachOf(timeline));
  const spot = { ...wanted, cursor, since: Math.min(wanted.since, cursor) };
  return {
    version: 5,
    spot,
    past: old.past.map(entryOf),
    future: old.future.map(entryOf),
    lines,
    draft: old.draft && withSteps(old.draft, overBase),
    realBoard: realBoardOf(timeline, spot, old.spot.ticked),
  };
}
