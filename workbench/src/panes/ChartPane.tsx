import { coupMachine, whyNot, type CoupEvent, type CoupMachine, type Position } from 'fitl-coup';
import type { LiveChart } from 'fitl-coup/inspect';
import { useCallback, useEffect, useRef, type ReactNode } from 'react';
import { createActor, type Actor } from 'xstate';
import { snapshotAt, type Moment } from '../line/run';
import { usePage } from '../page/usePage';

interface Follower {
  actor: Actor<CoupMachine>;
  at: Moment;
}

/** The chart watches a live actor. To go back, a new one replays from the start, which also redraws the way taken. */
function follow(chart: LiveChart, moments: readonly Moment[], follower: Follower | undefined): Follower {
  const start = moments.findLastIndex((moment) => 'start' in moment);
  const reached = follower ? moments.indexOf(follower.at, start) : -1;
  const input = (moments[start] as { start: Position }).start;
  const actor =
    follower && reached >= 0
      ? follower.actor
      : createActor(coupMachine, { input, inspect: chart.inspect }).start();
  for (const moment of moments.slice(Math.max(start, reached) + 1))
    if ('event' in moment) actor.send(moment.event);
  return { actor, at: moments.at(-1) as Moment };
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
    follower.current = follow(chart, run.moments.slice(0, cursor + 1), follower.current);
    chart.showMove(weighed?.find((event) => !whyNot(snapshotAt(run, cursor), event)) ?? weighed?.[0]);
  }, [chart, run, cursor, weighed]);
  const mount = useCallback((container: HTMLElement) => chart.mount(container), [chart]);
  return <section className="chart" aria-label="Statechart" ref={mount} />;
}
