import type { Game } from 'fitl-coup';
import { writeGame } from 'fitl-coup/files';
import type { ReactNode } from 'react';
import { gameUpTo } from '../line/run';
import { usePage } from '../page/usePage';

function download(game: Game, name: string): void {
  const href = URL.createObjectURL(new Blob([writeGame(game)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), {
    href,
    download: `${name.replace(/\.(json|ya?ml)$/, '')}.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The present line as a game file. */
export function Downloads(): ReactNode {
  const { run, game, name } = usePage();
  const { cursor } = game.spot;
  return (
    <div className="buttons">
      <button onClick={() => download(gameUpTo(run, run.moves.length), name)}>Download</button>
      {cursor < run.moves.length && (
        <button onClick={() => download(gameUpTo(run, cursor), name)}>Download up to move {cursor}</button>
      )}
    </div>
  );
}
