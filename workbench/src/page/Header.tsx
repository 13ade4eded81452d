import { viewOf } from 'fitl-coup';
import { useState, type ReactNode } from 'react';
import { redo, undo } from '../library/undo';
import { Games } from '../panes/Games';
import { rulesName } from '../words/rules';
import { snapshotOf } from './context';
import { usePage, useSend } from './usePage';
import type { Layout } from './useWindow';

const VIEW_NAMES = { table: 'Table', chart: 'Chart', both: 'Both' };

export function Header({ layout: { view, views } }: { layout: Layout }): ReactNode {
  const page = usePage();
  const send = useSend();
  const [showsGames, setShowsGames] = useState(false);
  const [back, forth] = [undo(page.game), redo(page.game)];
  return (
    <header className="top">
      <h1>Coup Round</h1>
      <button className="two-line game" aria-haspopup="dialog" onClick={() => setShowsGames(true)}>
        <b>Games</b>{' '}
        <small>
          {rulesName(viewOf(snapshotOf(page)).position.rules)} · {page.name}
        </small>
      </button>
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
      {/* Unlike `disabled`, `aria-disabled` keeps the focus on a button that has run out. */}
      <button
        className="two-line undo"
        aria-disabled={!back}
        title={back?.words}
        onClick={() => send({ type: 'undo' })}
      >
        <b>Undo</b> <small>{back?.words}</small>
      </button>
      <button aria-disabled={!forth} title={forth?.words} onClick={() => send({ type: 'redo' })}>
        Redo
      </button>
      {showsGames && <Games onClose={() => setShowsGames(false)} />}
    </header>
  );
}
