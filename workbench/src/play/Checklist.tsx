import { TapButton } from 'fitl-coup/react';
import { useState, type ReactNode } from 'react';
import { snapshotOf } from '../page/context';
import { usePage, useSend } from '../page/usePage';
import { boardStateOf, type BoardState, type RealBoard } from './real-board';
import { tasksAt } from './tasks';

/** What is still to be moved on the real board. A small screen shows the next task, until the list is opened. */
export function Checklist(): ReactNode {
  const context = usePage();
  const send = useSend();
  const [isOpen, setOpen] = useState(false);
  const { confirmed, listed } = context.game.realBoard as RealBoard;
  const snapshot = snapshotOf(context);
  const tasks = tasksAt(listed, snapshot);
  const left = tasksAt(confirmed, snapshot);
  const [next] = left;
  const confirm = (board: BoardState): void => send({ type: 'confirm', board });
  if (isOpen && tasks.length === 0) setOpen(false);
  return (
    <section className={isOpen ? 'checklist open' : 'checklist'} aria-label="To move on the board">
      <ul className="fitl-scrolls">
        {tasks.map(({ text, mark }) => {
          const isDone = left.every((task) => task.text !== text);
          return (
            <li key={text}>
              <label>
                <input type="checkbox" checked={isDone} onChange={() => confirm(mark(confirmed, !isDone))} />
                <span>{text}</span>
              </label>
            </li>
          );
        })}
      </ul>
      <div className="bar">
        {next ? (
          <>
            <TapButton className="next" onTap={() => confirm(next.mark(confirmed, true))}>
              {next.text}
            </TapButton>
            <TapButton className="all" onTap={() => (confirm(boardStateOf(snapshot)), setOpen(false))}>
              All done
            </TapButton>
          </>
        ) : (
          <p className="muted">Nothing is left to move on the board.</p>
        )}
        {tasks.length > 0 && (
          <button className="progress" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {left.length} left
          </button>
        )}
      </div>
    </section>
  );
}
