import { coupMachine, gameOf, whyNot, type CoupEvent, type CoupMachine } from 'fitl-coup';
import type { LiveChart } from 'fitl-coup/inspect';
import { useCallback, useEffect, useRef, type ReactNode } from 'react';
import { createActor, type Actor } from 'xstate';
import { followsOn, snapshotAt, type Moment, type Run } from '../line/run';
import { usePage } from '../page/usePage';

interface Follower {
  actor: Actor<CoupMachine>;
  at: Moment;
}

/** The chart watches a live actor. For any but the next move, a new one replays from the start, which also redraws the way taken. */
function follow(chart: LiveChart, run: Run, cursor: number, follower: Follower | undefined): Follower {
  const at = run.moments[cursor] as Moment;
  if (follower?.at === at) return follower;
  if (follower && at.sent && followsOn(run, cursor) && follower.at === run.moments[cursor - 1]) {
    follower.actor.send(at.sent.event);
    return { ...follower, at };
  }
  const { position, events } = gameOf(at.snapshot);
  const actor = createActor(coupMachine, { input: position, inspect: chart.inspect }).start();
  events.forEach((event) => actor.send(event));
  return { actor, at };
}

export function ChartPane({
  chart,
  weighed,
}: {
  chart: LiveChart;
  weighed?: readonly CoupEvent[];
}): ReactNode {
  const { run, game } = usePage();
  const { cursor } = game.spot;
  const follower = useRef<Follower>(undefined);
  useEffect(() => {
    follower.current = follow(chart, run, cursor, follower.current);
    chart.showMove(weighed?.find((event) => !whyNot(snapshotAt(run, cursor), event)) ?? weighed?.[0]);
  }, [chart, run, cursor, weighed]);
  const mount = useCallback((container: HTMLElement) => chart.mount(container), [chart]);
  return <section className="chart" aria-label="Statechart" ref={mount} />;
}
