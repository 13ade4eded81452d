import type { ReactNode } from 'react';
import {
  censusOf,
  factionName,
  FACTIONS,
  signed,
  THRESHOLDS,
  TRACKS,
  type Change,
  type Faction,
  type PositionInput,
  type Track,
} from '../index.js';
import { classes } from './classes.js';

export interface ScoreboardProps {
  position: PositionInput;
  /** What has just changed. A track shows its earlier value. */
  changes?: readonly Change[];
  /** What stands under a faction's score. */
  notes?: Partial<Record<Faction, ReactNode>>;
}

/** The scores against their thresholds, and the tracks. */
export function Scoreboard({ position, changes = [], notes }: ScoreboardProps): ReactNode {
  const { scores, margins } = censusOf(position);
  return (
    <section className="fitl-scoreboard" aria-label="Scores and tracks">
      <ul className="fitl-scores">
        {FACTIONS.map((faction) => (
          <li key={faction} data-faction={faction}>
            <span>{factionName(faction)}</span> <b data-score={faction}>{scores[faction]}</b>{' '}
            <small
              className={classes({ winning: margins[faction] > 0 })}
              title={`Against ${THRESHOLDS[faction]}`}
            >
              {signed(margins[faction])}
            </small>
            <span className="fitl-gauge">
              <span style={{ width: `${Math.min(100, (100 * scores[faction]) / THRESHOLDS[faction])}%` }} />
            </span>
            {notes?.[faction]}
          </li>
        ))}
      </ul>
      <dl className="fitl-tracks">
        {(Object.keys(TRACKS) as Track[]).map((track) => {
          const before = changes.find(({ field }) => field === track)?.before ?? position[track];
          const hasChanged = before !== position[track];
          return (
            <div key={track} className={classes({ changed: hasChanged })}>
              <dt>{TRACKS[track].name.replace('Resources', 'Res.')}</dt>
              <dd>
                {hasChanged && <small>{String(before)}→</small>}
                <b data-track={track}>{position[track]}</b>
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}
