import type { Game } from 'fitl-coup';
import { writeGame } from 'fitl-coup/files';
import type { ReactNode } from 'react';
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
  const upTo = (moves: number): Game => ({
    format: 1,
    position: run.position,
    events: run.events.slice(0, moves),
  });
  return (
    <div className="buttons">
      <button onClick={() => download(upTo(Infinity), name)}>Download</button>
      {cursor < run.events.length && (
        <button onClick={() => download(upTo(cursor), name)}>Download up to move {cursor}</button>
      )}
    </div>
  );
}
