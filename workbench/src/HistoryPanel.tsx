import { PHASES, whyNot, type CoupEvent, type View } from 'fitl-coup';
import { Fragment, useEffect, useRef, useState, type ReactNode } from 'react';
import { describeEvent } from './game/describe';
import { jump, type History } from './game/history';
import { traceStart, type Run } from './game/run';

interface Props {
  view: View;
  run: Run;
  history: History;
  onGo: (history: History) => void;
}

/** Moments listed at first. A long game would otherwise redraw thousands on every move. */
const PAGE = 200;

export function HistoryPanel({ view: { trace }, run, history, onGo }: Props): ReactNode {
  const { cursor, events } = history.line;
  const [shown, setShown] = useState(PAGE);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const node = list.current as HTMLElement;
    // An observer is called once at the start, and again whenever the panel above takes more room.
    const resizing = new ResizeObserver(() => node.scrollTo({ top: node.scrollHeight }));
    resizing.observe(node);
    return () => resizing.disconnect();
  }, [trace]);

  const first = Math.max(0, cursor + 1 - shown);
  const moments = Array.from({ length: cursor + 1 - first }, (_, index) => first + index);
  const ahead = events.length - cursor;
  const nextIsLegal = ahead > 0 && !whyNot(run.actor.getSnapshot(), events[cursor]);

  return (
    <section className="panel history" aria-label="History">
      <p className="muted" data-cursor={cursor}>
        Move {cursor} of {events.length}.{' '}
        {ahead > 0 &&
          (nextIsLegal ? `Next: ${describeEvent(events[cursor] as CoupEvent)}.` : 'The next one is refused.')}
      </p>
      <div className="trace" ref={list}>
        {first > 0 && <button onClick={() => setShown(shown + PAGE)}>Show earlier moves</button>}
        {moments.map((moment) => {
          const start = traceStart(run, moment);
          return (
            <button
              key={moment}
              className="moment"
              data-moment={moment}
              aria-current={moment === cursor}
              title="Go back to this moment"
              onClick={() => onGo(jump(history, moment))}
            >
              {traceStart(run, moment + 1) === 0 && <span className="entry">The table is set.</span>}
              {trace.slice(start, traceStart(run, moment + 1)).map(({ phase, rule, text }, index) => (
                <Fragment key={index}>
                  {phase !== trace[start + index - 1]?.phase && (
                    <span className="eyebrow">{PHASES[phase]}</span>
                  )}
                  <span className="entry">
                    <small>{rule}</small> <span>{text}</span>
                  </span>
                </Fragment>
              ))}
            </button>
          );
        })}
      </div>
    </section>
  );
}
