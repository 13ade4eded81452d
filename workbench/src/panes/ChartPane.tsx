import type { CoupEvent, CoupMachine, CoupSnapshot } from 'fitl-coup';
import { createLiveChart, type LiveChart } from 'fitl-coup/inspect';
import { useCallback, useEffect, type ReactNode } from 'react';
import type { Actor } from 'xstate';
import { goToExample } from '../examples/link';
import { useExample, useIsAtExample } from '../examples/useExample';
import { restored, snapshotAt, type Timeline } from '../game/timeline';
import { PageActor, usePage } from '../page/usePage';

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

/** Each page keeps its chart, so that the reader comes back from an example to the state that was open. */
const charts = new WeakMap<object, { chart: LiveChart; follower?: Follower }>();

function chartFor(page: object): { chart: LiveChart; follower?: Follower } {
  const kept = charts.get(page) ?? { chart: createLiveChart({ onExample: goToExample }) };
  charts.set(page, kept);
  return kept;
}

export default function ChartPane({ weighed }: { weighed?: CoupEvent }): ReactNode {
  const { timeline, game } = usePage();
  const { cursor } = game.spot;
  const page = PageActor.useActorRef();
  const example = useExample();
  // Where an example stops, a pick on the map takes the chart from it, and a pointer that only crosses a pass does not.
  const isPicked = !!weighed && ('targetSpace' in weighed || 'to' in weighed);
  const shown = useIsAtExample() && !isPicked ? example : undefined;
  const move = shown ? shown.refused : weighed;
  useEffect(() => {
    const { chart, follower } = chartFor(page);
    charts.set(page, { chart, follower: follow(chart, timeline, cursor, follower) });
    chart.showMove(move);
    if (shown && !shown.refused) chart.showTransition(shown.name);
  }, [page, timeline, cursor, move, shown]);
  const mount = useCallback((container: HTMLElement) => chartFor(page).chart.mount(container), [page]);
  return <section className="chart" aria-label="Statechart" ref={mount} />;
}
