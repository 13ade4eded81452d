import type { ReactNode } from 'react';
import { Downloads } from '../panes/Downloads';
import { PageActor, usePage, useSend } from './usePage';

const MOST_LINES = 200;

/** The warning that a game is not stored stands apart, so that no other notice can hide it. */
export function Notices({ isOutdated }: { isOutdated?: boolean }): ReactNode {
  const { notice, reversed } = usePage();
  const storage = PageActor.useSelector(({ value }) => value.storage);
  const isUnstored = PageActor.useSelector(({ context }) => context.isUnstored);
  const send = useSend();
  const lines = notice?.lines ?? [];
  return (
    <div className="notices" data-storage={storage}>
      {isUnstored && (
        <div className="unstored problem" role="alert">
          <strong>This browser cannot store the game, so closing the tab would lose it.</strong>
          <Downloads />
        </div>
      )}
      {isOutdated && !isUnstored && (
        <div className="update" role="status">
          <strong>A new version is ready. Your games and drafts are stored.</strong>
          <button onClick={() => location.reload()}>Reload</button>
        </div>
      )}
      <p role="status" className="reversed" key={reversed}>
        {reversed}
      </p>
      {notice && (
        <div className={`notice ${notice.kind}`} role={notice.kind === 'problem' ? 'alert' : 'status'}>
          <div className="fitl-scrolls" tabIndex={lines.length ? 0 : undefined}>
            <strong>{notice.title}</strong>
            {lines.slice(0, MOST_LINES).map((line, index) => (
              <p key={index}>{line}</p>
            ))}
            {lines.length > MOST_LINES && <p>And {lines.length - MOST_LINES} more.</p>}
          </div>
          <button onClick={() => send({ type: 'notify' })}>Close</button>
        </div>
      )}
    </div>
  );
}
