import { factionName, FACTIONS, signed, THRESHOLDS, TRACKS, type Track } from 'fitl-coup';
import type { ReactNode } from 'react';
import type { Scene } from '../map/scene';
import { classes } from '../ui/classes';

interface Props {
  scene: Scene;
  /** What stands under each faction's score, and under them all. */
  notes?: ReactNode[];
  children?: ReactNode;
}

/** The scores against their thresholds, and the tracks. */
export function Standing({
  scene: { scores, margins, position, changed },
  notes,
  children,
}: Props): ReactNode {
  return (
    <section className="standing" aria-label="Scores and tracks">
      <ul className="scores">
        {FACTIONS.map((faction, index) => (
          <li key={faction} className={faction}>
            <span>{factionName(faction)}</span> <b data-score={faction}>{scores[faction]}</b>{' '}
            <small
              className={classes({ winning: margins[faction] > 0 })}
              title={`Against ${THRESHOLDS[faction]}`}
            >
              {signed(margins[faction])}
            </small>
            <span className="gauge">
              <span style={{ width: `${Math.min(100, (100 * scores[faction]) / THRESHOLDS[faction])}%` }} />
            </span>
            {notes?.[index]}
          </li>
        ))}
      </ul>
      <dl className="tracks">
        {(Object.keys(TRACKS) as Track[]).map((track) => (
          <div key={track} className={classes({ changed: changed.has(track) })}>
            <dt>{TRACKS[track].name.replace('Resources', 'Res.')}</dt>
            <dd>
              {changed.has(track) && <small>{String(changed.get(track))}→</small>}
              <b data-track={track}>{position[track]}</b>
            </dd>
          </div>
        ))}
      </dl>
      {children}
    </section>
  );
}
