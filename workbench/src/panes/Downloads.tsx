import { writeGame } from 'fitl-coup/files';
import type { ReactNode } from 'react';
import { fileOf } from '../game/run';
import { usePage } from '../page/usePage';
import { download } from '../transfer/download';

/** The present line as a game file. */
export function Downloads({ children }: { children?: ReactNode }): ReactNode {
  const { run, game, name } = usePage();
  const { cursor } = game.spot;
  const save = (moves?: number): void =>
    download(writeGame(fileOf(run, moves)), name.replace(/\.(json|ya?ml)$/, ''));
  return (
    <div className="buttons">
      {children}
      <button onClick={() => save()}>Download</button>
      {cursor < run.events.length && (
        <button onClick={() => save(cursor)}>Download up to move {cursor}</button>
      )}
    </div>
  );
}
