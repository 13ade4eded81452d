import { useState, type ReactNode } from 'react';
import { gameOf, resume, traceLength, viewOf, type GameSnapshot, type TraceEntry } from '../../index.js';

/** Under house rules the replay may stop short, which only shows more as new. */
function lengthBeforeLastMove(snapshot: GameSnapshot): number {
  const game = gameOf(snapshot);
  if (game.events.length === 0) return 0;
  const earlier = { ...game, events: game.events.slice(0, -1) };
  return traceLength(resume(earlier).snapshot);
}

/** The entries since the snapshot before. With none before it, or after an undo, those of the last move. */
export function useNews(snapshot: GameSnapshot, since: number | undefined): TraceEntry[] {
  const length = traceLength(snapshot);
  const [seen, setSeen] = useState({ length: Infinity, since: 0 });
  if (since === undefined && seen.length !== length)
    setSeen({ length, since: seen.length < length ? seen.length : lengthBeforeLastMove(snapshot) });
  return viewOf(snapshot).trace.slice(since ?? seen.since);
}

export function News({ news }: { news: readonly TraceEntry[] }): ReactNode {
  return (
    <section className="fitl-news fitl-scrolls" aria-label="What has just happened" tabIndex={0}>
      {news.map(({ text }, index) => (
        <p key={index}>{text}</p>
      ))}
    </section>
  );
}
