import { writeGame } from 'fitl-coup/files';
import type { ReactNode } from 'react';
import { fileOf } from '../game/timeline';
import { usePage } from '../page/usePage';
import { download } from '../transfer/download';

/** The present line as a game file. */
export function Downloads({ children }: { children?: ReactNode }): ReactNode {
  const { timeline, game, name } = usePage();
  const { cursor } = game.spot;
  const save = (moves?: number): void =>
    download(writeGame(fileOf(timeline, moves)), name.replace(/\.(json|ya?ml)$/, ''));
  return (
    <div className="buttons">
      {children}
      <button onClick={() => save()}>Download</button>
      {cursor < timeline.events.length && (
        <button onClick={() => save(cursor)}>Download up to move {cursor}</button>
      )}
    </div>
  );
}
