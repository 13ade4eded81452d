import type { CoupEvent, CoupMachine, CoupSnapshot } from 'fitl-coup';
import type { LiveChart } from 'fitl-coup/inspect';
import { useCallback, useEffect, useRef, type ReactNode } from 'react';
import type { Actor } from 'xstate';
import { restored, snapshotAt, type Run } from '../game/run';
import { usePage } from '../page/usePage';

interface Follower {
  actor: Actor<CoupMachine>;
  at: CoupSnapshot;
}

/** The chart watches a live actor. For any but the next move, a new one is restored. */
function follow(chart: LiveChart, run: Run, cursor: number, follower: Follower | undefined): Follower {
  const at = snapshotAt(run, cursor);
  if (follower?.at === at) return follower;
  if (follower && follower.at === run.snapshots[cursor - 1]) {
    follower.actor.send(run.events[cursor - 1] as CoupEvent);
    return { ...follower, at };
  }
  return { actor: restored(at, chart.inspect), at };
}

export function ChartPane({ chart, weighed }: { chart: LiveChart; weighed?: CoupEvent }): ReactNode {
  const { run, game } = usePage();
  const { cursor } = game.spot;
  const follower = useRef<Follower>(undefined);
  useEffect(() => {
    follower.current = follow(chart, run, cursor, follower.current);
    chart.showMove(weighed);
  }, [chart, run, cursor, weighed]);
  const mount = useCallback((container: HTMLElement) => chart.mount(container), [chart]);
  return <section className="chart" aria-label="Statechart" ref={mount} />;
}
