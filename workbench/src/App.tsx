import { useSelector } from '@xstate/react';
import { legalEvents, stepOf, viewOf, whyNot, type CoupEvent, type SpaceId } from 'fitl-coup';
import type { LiveChart } from 'fitl-coup/inspect';
import { useCallback, useEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { BoardMap } from './board/BoardMap';
import { changedBy } from './board/changed';
import { Standing } from './board/Standing';
import { Editor } from './editor/Editor';
import { redo, undo } from './game/history';
import { traceStart } from './game/run';
import type { Store } from './game/store';
import { HistoryPanel } from './HistoryPanel';
import { NoticeBar } from './NoticeBar';
import { Toolbar } from './Toolbar';
import { offerOf, pick, type Choice } from './turn/choice';
import { TurnPanel } from './turn/TurnPanel';

const NOTHING: Choice = {};

function useShortcuts(store: Store, onEscape: () => void): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if ((event.target as Element).closest('dialog, input:not([type])')) return;
      if (event.key === 'Escape') onEscape();
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      const history = (key === 'y' || event.shiftKey ? redo : undo)(store.get().history);
      if (history) store.go(history);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [store, onEscape]);
}

export function App({ store, chart }: { store: Store; chart: LiveChart }): ReactNode {
  const { history, run, autoPass, notice } = useSyncExternalStore(store.subscribe, store.get);
  const snapshot = useSelector(run.actor, (current) => current);
  const view = viewOf(snapshot);
  const changed = useMemo(() => changedBy(view.trace.slice(traceStart(run, run.played.length))), [view, run]);
  const [isEditing, setEditing] = useState(false);

  // A pick belongs to one moment, so any move or jump drops it.
  const [held, setHeld] = useState({ snapshot, choice: NOTHING });
  const choice = held.snapshot === snapshot ? held.choice : NOTHING;
  const choose = useCallback(
    (next: Choice) => setHeld({ snapshot: store.get().run.actor.getSnapshot(), choice: next }),
    [store],
  );
  const offer = useMemo(() => offerOf(snapshot, choice), [snapshot, choice]);
  useShortcuts(store, () => choose(NOTHING));

  useEffect(() => {
    chart.showMove(offer.events.find((event) => !whyNot(snapshot, event)) ?? offer.events[0]);
  }, [chart, offer, snapshot]);
  const mountChart = useCallback((container: HTMLElement) => chart.mount(container), [chart]);

  /** A space stays picked while more can be done there, and so does the kind of piece. */
  function play(event: CoupEvent): void {
    store.send(event);
    const next = store.get().run.actor.getSnapshot();
    if (stepOf(next) !== view.step) return;
    const staysOpen =
      offer.wants === 'space' &&
      legalEvents(next).some((legal) => 'targetSpace' in legal && legal.targetSpace === choice.place);
    choose(staysOpen ? { ...choice } : { type: choice.type });
  }

  return (
    <>
      <Toolbar view={view} history={history} store={store} onEdit={() => setEditing(true)} />
      <main>
        {notice && <NoticeBar notice={notice} onClose={() => store.notify(undefined)} />}
        <TurnPanel
          view={view}
          snapshot={snapshot}
          choice={choice}
          offer={offer}
          autoPass={autoPass}
          onChoose={choose}
          onPlay={play}
          onWeigh={chart.showMove}
          onAutoPass={store.setAutoPass}
          onEdit={() => setEditing(true)}
        />
        <BoardMap
          view={view}
          changed={changed}
          lit={offer.lit}
          picked={[choice.place, choice.to]}
          onPick={(id) => choose(pick(choice, offer, id))}
        />
        <Standing view={view} changed={changed} />
        <HistoryPanel view={view} run={run} history={history} onGo={store.go} />
        <section className="panel chart" aria-label="Statechart" ref={mountChart} />
      </main>
      {isEditing && (
        <Editor store={store} space={choice.place as SpaceId | undefined} onClose={() => setEditing(false)} />
      )}
    </>
  );
}
