import { writeGame } from 'fitl-coup/files';
import type { ReactNode } from 'react';
import { fileOf } from '../game/timeline';
import { usePage } from '../page/usePage';
import { download } from '../transfer/download';
import { movesCount } from '../words/moves';

/** The game as far as it is on the screen, as a file, and the whole line if that goes further. */
export function Downloads({ children }: { children?: ReactNode }): ReactNode {
  const { timeline, game, name } = usePage();
  const { cursor } = game.spot;
  const save = (moves?: number): void =>
    download(writeGame(fileOf(timeline, moves)), name.replace(/\.(json|ya?ml)$/, ''));
  return (
    <div className="buttons">
      {children}
      <button onClick={() => save(cursor)}>Download</button>
      {cursor < timeline.events.length && (
        <button onClick={() => save()}>Download all {movesCount(timeline.events.length)}</button>
      )}
    </div>
  );
}
