import { changesBetween, describeChanges, pathName, stepOf, viewOf } from 'fitl-coup';
import type { ReactNode } from 'react';
import { describeLeftOut } from '../game/mend';
import { isMidRound, reachOf, snapshotAt, tableAt } from '../game/timeline';
import { snapshotOf } from '../page/context';
import { usePage } from '../page/usePage';
import { describeMove, movesCount } from '../words/moves';
import type { Correction } from './correct';

/** How the present table and turn change. */
function Present({ correction: { timeline, cursor } }: { correction: Correction }): ReactNode {
  const page = usePage();
  const changes = changesBetween(tableAt(page.timeline, page.game.spot.cursor), tableAt(timeline, cursor));
  const { step, question } = viewOf(snapshotAt(timeline, cursor));
  return (
    <>
      <p>
        <b>The present table:</b> {describeChanges(changes) || 'no change'}.
      </p>
      {step !== stepOf(snapshotOf(page)) && (
        <p>
          <b>The game then stands at another step:</b> {question}
        </p>
      )}
    </>
  );
}

/** What follows from a correction, before it is applied. */
export function Outcome({ correction }: { correction: Correction }): ReactNode {
  const page = usePage();
  const { timeline, edit, leftOut, overruled, isBarred, notCarried } = correction;
  const isReplayed = isMidRound(page.timeline, page.game.spot.cursor) && Object.keys(edit).length > 0;
  return (
    <>
      {timeline.refusal && (
        <p className={isBarred ? 'refusal' : undefined}>
          <b>The round now needs a choice that was never made.</b>{' '}
          {viewOf(snapshotAt(timeline, reachOf(timeline))).question}
        </p>
      )}
      {!isBarred && notCarried.length > 0 && (
        <div className="not-carried">
          <b>If you apply without it, {movesCount(notCarried.length)} will stay on the old line.</b>
          {notCarried.map((event, index) => (
            <p key={index}>{describeMove(event)}.</p>
          ))}
        </div>
      )}
      {leftOut.length > 0 && (
        <div className="left-out refusal">
          <b>
            {movesCount(leftOut.length)} will be left out.{!timeline.refusal && ' Every other is kept.'}
          </b>
          {leftOut.map((one, index) => (
            <p key={index}>{describeLeftOut(one)}</p>
          ))}
        </div>
      )}
      {!isBarred && (isReplayed || page.timeline.refusal) && <Present correction={correction} />}
      {overruled.map(({ move, path }) => (
        <p key={`${move} ${path}`}>
          Move {move} sets {pathName(path)} again, so this value lasts only until then.
        </p>
      ))}
    </>
  );
}
