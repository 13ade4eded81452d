import { legalEvents, playbook, type CoupEvent, type Game } from 'fitl-coup';
import type { InspectionEvent } from 'xstate';
import { historyOf, play, replace, stopAt, type History, type Line } from './history';
import { runTo, type Run } from './run';
import { load, save, type Saved } from './storage';

export interface Notice {
  kind: 'info' | 'problem';
  title: string;
  lines?: readonly string[];
}

export interface Table extends Saved {
  run: Run;
  notice?: Notice;
}

/** The page's state: the history of the game, and the actor that follows it. */
export interface Store {
  subscribe: (listener: () => void) => () => void;
  get: () => Table;
  go: (history: History, notice?: Notice) => void;
  open: (line: Line, notice?: Notice) => void;
  send: (event: CoupEvent) => void;
  setAutoPass: (autoPass: boolean) => void;
  notify: (notice: Notice | undefined) => void;
}

export const PLAYBOOK: Line = { ...playbook, cursor: 0 };

export const lineOf = ({ position, events }: Game): Line => ({ position, events, cursor: events.length });

export function opened(name: string, warnings: readonly string[]): Notice {
  return { kind: 'info', title: `Opened ${name}.`, lines: warnings };
}

/** `served` is the game, as JSON, that `fitl-coup workbench FILE` put in the page. */
function opening(served: string | undefined): Saved & { notice?: Notice } {
  const { saved, problem } = load();
  const notice: Notice | undefined = problem ? { kind: 'problem', title: problem } : undefined;
  if (!served || served === saved?.served) {
    return { history: historyOf(PLAYBOOK), autoPass: false, ...saved, notice };
  }
  const { game, warnings } = JSON.parse(served) as { game: Game; warnings: string[] };
  const line = lineOf(game);
  const history = saved ? replace(saved.history, line) : historyOf(line);
  return {
    history,
    autoPass: saved?.autoPass ?? false,
    served,
    notice: notice ?? (warnings.length ? opened('the file', warnings) : undefined),
  };
}

export function createStore(inspect: (event: InspectionEvent) => void, served: string | undefined): Store {
  const listeners = new Set<() => void>();
  let table: Table;

  function show(next: Table): void {
    table = next;
    listeners.forEach((listener) => listener());
  }

  function settle(wanted: Omit<Table, 'run'>, from?: Run): void {
    const run = runTo(wanted.history.line, inspect, from);
    const { autoPass, served } = wanted;
    const history = stopAt(wanted.history, run.played.length);
    let { notice } = wanted;
    if (run.refusal) {
      const title = `Move ${run.played.length + 1} is refused by rule ${run.refusal.rule}, so the game stands just before it.`;
      notice = { kind: 'problem', title, lines: [run.refusal.message, ...(notice?.lines ?? [])] };
    }
    if (!save({ history, autoPass, served })) {
      notice ??= {
        kind: 'problem',
        title: 'This browser cannot store the game, so a reload would lose it. Download it to keep it.',
      };
    }
    show({ history, autoPass, served, run, notice });
  }

  const go: Store['go'] = (history, notice) => settle({ ...table, history, notice }, table.run);

  /** Never after Undo or a jump, or it could not be looked past. */
  function passWhileIdle(): void {
    while (table.autoPass) {
      const [only, ...others] = legalEvents(table.run.actor.getSnapshot());
      if (only?.type !== 'coupPass' || others.length) return;
      go(play(table.history, only), table.notice);
    }
  }

  settle(opening(served));
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    get: () => table,
    go,
    open: (line, notice) => go(replace(table.history, line), notice),
    send(event) {
      go(play(table.history, event));
      passWhileIdle();
    },
    setAutoPass(autoPass) {
      settle({ ...table, autoPass }, table.run);
      passWhileIdle();
    },
    notify: (notice) => show({ ...table, notice }),
  };
}
