import { useState, type ReactNode } from 'react';
import type { AnyStateMachine } from 'xstate';
import {
  factionName,
  gameOf,
  PHASES,
  PIECES,
  resume,
  traceLength,
  viewOf,
  type Faction,
  type GameMachine,
  type GameSnapshot,
  type Piece,
  type TraceEntry,
} from '../../index.js';
import { classes } from '../classes.js';

/**
 * Replays the game on the snapshot's own machine. The house rules that the save names are not asked for, since a
 * snapshot may have been restored under others.
 */
function lengthBeforeLastMove(snapshot: GameSnapshot): number {
  const { format, machine: name, position, events } = gameOf(snapshot);
  // The first event of a borrowed phase is its start.
  if (events.length === Number(name === 'borrowedMachine')) return 0;
  const earlier = { format, position, events: events.slice(0, -1) };
  const machine = snapshot.machine as AnyStateMachine as GameMachine;
  return traceLength(resume(earlier, { machine }).snapshot);
}

/** The entries since the snapshot before. With none before it, or after an undo, those of the last move. */
export function useNews(snapshot: GameSnapshot, since: number | undefined): TraceEntry[] {
  const length = traceLength(snapshot);
  const [seen, setSeen] = useState({ length: Infinity, since: 0 });
  if (since === undefined && seen.length !== length)
    setSeen({ length, since: seen.length < length ? seen.length : lengthBeforeLastMove(snapshot) });
  return viewOf(snapshot).trace.slice(since ?? seen.since);
}

/** Whose move it was, or whose pieces moved. */
function factionOf(entry: TraceEntry): Faction | undefined {
  switch (entry.type) {
    case 'pacify':
    case 'pass':
      return entry.faction;
    case 'agitate':
    case 'withdrawalShift':
      return 'vc';
    case 'desertion':
    case 'move':
      return PIECES[Object.keys(entry.pieces)[0] as Piece]?.faction;
    default:
      return undefined;
  }
}

function headingOf(entry: TraceEntry): string {
  const faction = factionOf(entry);
  return faction ? factionName(faction) : PHASES[entry.phase];
}

/** The entries in order, under the faction that they are of, or else their phase. Its button gives it more room. */
export function News({ news }: { news: readonly TraceEntry[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const headings = news.map(headingOf);
  return (
    <section className={classes({ news: true, open: isOpen })} aria-label="What has just happened">
      <div className="fitl-scrolls" tabIndex={0} key={news[0]?.text}>
        {news.map((entry, index) => (
          <div key={index} data-faction={factionOf(entry)}>
            {headings[index] !== headings[index - 1] && <b>{headings[index]}</b>}
            <p>{entry.text}</p>
          </div>
        ))}
      </div>
      <button
        type="button"
        aria-label="Show more of the news"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? '▾' : '▴'}
      </button>
    </section>
  );
}
