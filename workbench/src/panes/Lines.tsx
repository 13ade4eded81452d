import { TapButton } from 'fitl-coup/react';
import type { ReactNode } from 'react';
import { treeOf, type Branch } from '../game/lines';
import { usePage, useSend } from '../page/usePage';
import { Renamable } from '../ui/Renamable';
import { movesCount } from '../words/moves';
import { sayTime } from '../words/names';

function Branches({ branches }: { branches: readonly Branch[] }): ReactNode {
  const present = usePage().game.spot.line;
  const send = useSend();
  return (
    <ul>
      {branches.map(({ id: line, line: { name, events, partedAt }, shared, branches: below }) => (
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
                  {movesCount(events.length)}
                  {shared !== undefined && `, from ${shared ? `move ${shared}` : 'the start'}`}
                  {partedAt && ` · ${sayTime(partedAt)}`}
                </small>
              </button>
            </Renamable>
            <TapButton
              aria-label={`Delete ${name}`}
              onTap={line === present ? undefined : () => send({ type: 'deleteLine', line })}
            >
              ×
            </TapButton>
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
      <div className="fitl-scrolls">
        <Branches branches={treeOf(game)} />
      </div>
    </details>
  );
}
