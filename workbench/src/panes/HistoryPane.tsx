import { PHASES, type TraceEntry } from 'fitl-coup';
import { Fragment, useEffect, useRef, useState, type ReactNode } from 'react';
import type { Warning } from '../game/game';
import { entriesOf, reachOf } from '../game/timeline';
import { usePage, useSend } from '../page/usePage';
import { describeMove } from '../words/moves';
import { Lines } from './Lines';
import { Rewind } from './Rewind';

/** Moments listed at first on each side of the cursor. A long game would otherwise redraw thousands on every move. */
const PAGE = 100;

function Entries({ entries, after }: { entries: TraceEntry[]; after?: TraceEntry }): ReactNode {
  return entries.map(({ phase, rule, text }, index) => (
    <Fragment key={index}>
      {phase !== (entries[index - 1] ?? after)?.phase && <span className="eyebrow">{PHASES[phase]}</span>}
      <span>
        {text} <small>[{rule}]</small>
      </span>
    </Fragment>
  ));
}

/** The moves of the line: with their trace up to the cursor, and by name after it. */
export function HistoryPane({ warnings }: { warnings: readonly Warning[] }): ReactNode {
  const { timeline, game } = usePage();
  const send = useSend();
  const { cursor } = game.spot;
  const [span, setSpan] = useState(PAGE);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const node = list.current as HTMLElement;
    const now = node.querySelector('[aria-current=true]') as HTMLElement;
    node.scrollTop = now.offsetTop + now.offsetHeight - node.clientHeight * 0.7;
  }, [timeline, cursor]);

  const [first, last] = [Math.max(0, cursor - span), Math.min(timeline.events.length, cursor + span)];
  const entries = Array.from({ length: cursor + 1 - first }, (_, index) =>
    entriesOf(timeline, first + index, cursor),
  );
  const more = <button onClick={() => setSpan(span + PAGE)}>Show more moves</button>;
  function heading(moment: number): string | false {
    if (moment === 0) return 'The table is set.';
    return moment > cursor && describeMove(timeline.events[moment - 1]);
  }
  const remark = (moment: number): string | undefined =>
    moment === reachOf(timeline) + 1
      ? timeline.refusal
      : warnings.find((warning) => warning.cursor === moment)?.words;
  return (
    <section className="history" aria-label="History">
      <Rewind />
      <Lines />
      <div className="moments fitl-scrolls" ref={list}>
        {first > 0 && more}
        {Array.from({ length: last + 1 - first }, (_, index) => first + index).map((moment, index) => (
          <button
            key={moment}
            className={moment > cursor ? 'moment ahead' : 'moment'}
            data-moment={moment}
            aria-current={moment === cursor}
            aria-disabled={moment > reachOf(timeline)}
            onClick={() => send({ type: 'goTo', cursor: Math.min(moment, reachOf(timeline)) })}
          >
            <b>{moment || ''}</b>
            <span>
              {heading(moment)}
              <Entries entries={entries[index] ?? []} after={entries[index - 1]?.at(-1)} />
              <span className="refusal">{remark(moment)}</span>
            </span>
          </button>
        ))}
        {last < timeline.events.length && more}
      </div>
    </section>
  );
}
