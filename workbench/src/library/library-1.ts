import { applyChanges, type Position } from 'fitl-coup';
import { issuesOf } from '../edit/issues';
import { originOf, withOrigin } from '../edit/origin';
import { entriesOf, isMidRound, reachOf, runOf, type Course, type Run } from '../game/run';
import { editOf, type Values } from '../edit/values';
import { realBoardBefore, type RealBoard } from '../play/real-board';
import { freeName } from '../words/names';
import { withSteps, type Draft, type KeptGame, type Line, type Spot } from '../game/game';
import { startsWith } from '../game/lines';
import { fromFormat1, overBase } from './library-2';

// Migrates a game of library version 1, which version 0.2 of the page stored. It differs in these ways:
// - Its lines are games of format 1.
// - An edit was a move of its own kind, and is now an `editTable` event.
// - The checklist was stored as the numbers of its ticked items, and is now the real board as last confirmed.

type OldMove = { event: unknown } | { edit: Values };
type OldSpot = Spot & { ticked: readonly number[] };
type OldDeed = { words: string; spot: OldSpot };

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
  past: readonly OldDeed[];
  future: readonly OldDeed[];
  draft?: Draft;
}

/** A line as a course after each of its moves. An edit that began a round, or followed one that did, changed its origin. */
function coursesOf({ position, moves }: OldLine): Course[] {
  const courses: Course[] = [fromFormat1({ position, events: [] })];
  let run: Run | undefined;
  for (const move of moves) {
    const last = courses.at(-1) as Course;
    let next: Course = { ...last, events: [...last.events, 'edit' in move ? editOf(move.edit) : move.event] };
    if ('edit' in move) {
      const played = (run = runOf(last, run));
      const end = reachOf(played);
      if (!played.refusal && isMidRound(played, end))
        issuesOf(() => (next = withOrigin(played, originOf(played, end), overBase(move.edit))));
    }
    courses.push(fromFormat1(next));
  }
  return courses;
}

function realBoardOf(run: Run, { since, cursor }: Spot, ticked: readonly number[]): RealBoard {
  const news = Array.from({ length: cursor + 1 - since }, (_, index) =>
    entriesOf(run, since + index, cursor),
  ).flat();
  const flips = news.filter(({ type }) => type === 'underground');
  const items = news.flatMap((entry) =>
    !flips.includes(entry) ? [[entry]] : entry === flips[0] ? [flips] : [],
  );
  const changes = ticked.flatMap((item) => items[item] ?? []).flatMap((entry) => entry.changes);
  const { listed } = realBoardBefore(run, since);
  return { listed, confirmed: { ...listed, position: applyChanges(listed.position, changes) } };
}

export function fromLibrary1(old: Library1Game): KeptGame {
  const courses = old.lines.map(coursesOf);
  const lines = old.lines.map(({ name, parent }, index): Line => ({
    name,
    parent,
    ...(courses[index]?.at(-1) as Course),
  }));

  /** A spot from before its line's origin was edited is no longer on that line, so it gets one of its own. */
  function spotOf({ line, cursor, since, deleted }: OldSpot): Spot {
    const course = courses[line]?.[cursor] as Course;
    const isHome = (index: number): boolean =>
      !deleted.includes(index) && startsWith(lines[index] as Line, course);
    const home =
      [line, ...lines.keys()].find(isHome) ??
      lines.push({ ...course, name: freeName('Before an edit', lines), parent: line }) - 1;
    const moves = course.events.length;
    return {
      line: home,
      cursor: moves,
      since: Math.min(courses[line]?.[since]?.events.length ?? moves, moves),
      deleted,
    };
  }
  const deedOf = ({ words, spot }: OldDeed): { words: string; spot: Spot } => ({ words, spot: spotOf(spot) });

  const wanted = spotOf(old.spot);
  const run = runOf(lines[wanted.line] as Line);
  const cursor = Math.min(wanted.cursor, reachOf(run));
  const spot = { ...wanted, cursor, since: Math.min(wanted.since, cursor) };
  return {
    version: 4,
    spot,
    past: old.past.map(deedOf),
    future: old.future.map(deedOf),
    lines,
    draft: old.draft && withSteps(old.draft, overBase),
    realBoard: realBoardOf(run, spot, old.spot.ticked),
  };
}
