import type { ReactNode } from 'react';
import { jump, redo, undo, type History } from './game/history';

export function Rewind({ history, onGo }: { history: History; onGo: (history: History) => void }): ReactNode {
  const { cursor, events } = history.line;
  const isAtEnd = cursor === events.length;
  const moves = {
    Undo: undo(history),
    Redo: redo(history),
    Start: cursor === 0 ? undefined : jump(history, 0),
    'Next move': isAtEnd ? undefined : jump(history, cursor + 1),
    End: isAtEnd ? undefined : jump(history, events.length),
  };
  // Unlike `disabled`, `aria-disabled` keeps the focus on a button that has run out of moves.
  return (
    <div className="buttons small" role="group" aria-label="Move through the game">
      {Object.entries(moves).map(([label, to]) => (
        <button key={label} aria-disabled={!to} onClick={() => to && onGo(to)}>
          {label}
        </button>
      ))}
    </div>
  );
}
