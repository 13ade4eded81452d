import type { ReactNode } from 'react';
import { treeOf, type Branch } from '../library/lines';
import { usePage, useSend } from '../page/usePage';
import { once } from '../ui/once';
import { Renamable } from '../ui/Renamable';
import { movesCount } from '../words/moves';

function Branches({ branches }: { branches: readonly Branch[] }): ReactNode {
  const present = usePage().game.spot.line;
  const send = useSend();
  return (
    <ul>
      {branches.map(({ id: line, line: { name, moves }, shared, branches: below }) => (
        <li key={line}>
          <div className="row">
            <Renamable name={name} onRename={(name) => send({ type: 'renameLine', line, name })}>
              <button
                className="two-line"
                aria-current={line === present}
                onClick={() => line !== present && send({ type: 'switchLine', line })}
              >
                <b>{name}</b>{' '}
                <small>
                  {movesCount(moves.length)}
                  {shared !== undefined && `, from ${shared ? `move ${shared}` : 'the start'}`}
                </small>
              </button>
            </Renamable>
            <button
              aria-label={`Delete ${name}`}
              disabled={line === present}
              onClick={once(() => send({ type: 'deleteLine', line }))}
            >
              ×
            </button>
          </div>
          {below.length > 0 && <Branches branches={below} />}
        </li>
      ))}
    </ul>
  );
}

/** The game's lines, as a tree. */
export function Lines(): ReactNode {
  const { game } = usePage();
  return (
    <details className="lines">
      <summary>
        Lines ({game.lines.length - game.spot.deleted.length}): {game.lines[game.spot.line]?.name}
      </summary>
      <Branches branches={treeOf(game)} />
    </details>
  );
}
