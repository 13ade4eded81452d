import { viewOf } from 'fitl-coup';
import { TapButton } from 'fitl-coup/react';
import { useState, type ReactNode } from 'react';
import { useExample } from '../examples/useExample';
import { redo, undo } from '../game/undo';
import { Games } from '../panes/Games';
import { rulesName } from '../words/rules';
import { snapshotOf } from './context';
import { usePage, useSend } from './usePage';
import type { Layout } from './useWindow';

const VIEW_NAMES = { table: 'Table', chart: 'Chart', both: 'Both' };

interface Props {
  layout: Layout;
  hasPane: boolean;
  onMore: () => void;
}

export function Header({ layout: { view, views, isRoomy, isNarrow }, hasPane, onMore }: Props): ReactNode {
  const page = usePage();
  const send = useSend();
  const [showsGames, setShowsGames] = useState(false);
  const [back, forth] = [undo(page.game), redo(page.game)];
  const example = useExample();
  const hasTable = view !== 'chart';
  return (
    <header className="top">
      <h1>Coup Round</h1>
      {example ? (
        <button className="two-line game" onClick={example.close}>
          <b>My game</b> <small>Leave the example</small>
        </button>
      ) : (
        <button className="two-line game" aria-haspopup="dialog" onClick={() => setShowsGames(true)}>
          <b>Games</b>{' '}
          <small>
            {rulesName(viewOf(snapshotOf(page)).position.rules)} · {page.name}
          </small>
        </button>
      )}
      {!(isNarrow && hasTable) && (
        <div className="switch" role="group" aria-label="View">
          {views.map((name) => (
            <button
              key={name}
              aria-pressed={name === view}
              onClick={() => send({ type: 'prefer', preferences: { view: name } })}
            >
              {VIEW_NAMES[name]}
            </button>
          ))}
        </div>
      )}
      <TapButton className="two-line undo" title={back?.words} onTap={back && (() => send({ type: 'undo' }))}>
        <b>Undo</b> <small>{back?.words}</small>
      </TapButton>
      <TapButton title={forth?.words} onTap={forth && (() => send({ type: 'redo' }))}>
        Redo
      </TapButton>
      {hasTable && (
        <button
          aria-label="Edit the table"
          disabled={!!page.game.draft}
          onClick={() => send({ type: 'edit' })}
        >
          Edit
        </button>
      )}
      {hasTable && !isRoomy && (
        <button aria-expanded={hasPane} onClick={onMore}>
          More
        </button>
      )}
      {showsGames && <Games onClose={() => setShowsGames(false)} />}
    </header>
  );
}
