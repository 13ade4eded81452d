import type { CoupEvent, CoupMachine, CoupSnapshot } from 'fitl-coup';
import { createLiveChart, type LiveChart } from 'fitl-coup/inspect';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import type { Actor } from 'xstate';
import { goToExample } from '../examples/link';
import { useExample, useIsAtExample } from '../examples/useExample';
import { restored, snapshotAt, type Timeline } from '../game/timeline';
import { usePage } from '../page/usePage';

interface Follower {
  actor: Actor<CoupMachine>;
  at: CoupSnapshot;
}

/** The chart watches a live actor. For any but the next move, a new one is restored. */
function follow(
  chart: LiveChart,
  timeline: Timeline,
  cursor: number,
  follower: Follower | undefined,
): Follower {
  const at = snapshotAt(timeline, cursor);
  if (follower?.at === at) return follower;
  if (follower && follower.at === timeline.snapshots[cursor - 1]) {
    follower.actor.send(timeline.events[cursor - 1] as CoupEvent);
    return { ...follower, at };
  }
  return { actor: restored(at, chart.inspect), at };
}

export default function ChartPane({ weighed }: { weighed?: CoupEvent }): ReactNode {
  const { timeline, game } = usePage();
  const { cursor } = game.spot;
  const [chart] = useState(() => createLiveChart({ onExample: goToExample }));
  const example = useExample();
  // Where an example stops, a pointer that crosses the table's buttons must not take the chart from it.
  const shown = useIsAtExample() ? example : undefined;
  const move = shown ? shown.refused : weighed;
  const follower = useRef<Follower>(undefined);
  useEffect(() => {
    follower.current = follow(chart, timeline, cursor, follower.current);
    chart.showMove(move);
    if (shown && !shown.refused) chart.showTransition(shown.name);
  }, [chart, timeline, cursor, move, shown]);
  const mount = useCallback((container: HTMLElement) => chart.mount(container), [chart]);
  return <section className="chart" aria-label="Statechart" ref={mount} />;
}
