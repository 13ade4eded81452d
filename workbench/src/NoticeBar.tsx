import type { ReactNode } from 'react';
import type { Notice } from './game/store';

const MOST_LINES = 200;

export function NoticeBar({
  notice: { kind, title, lines = [] },
  onClose,
}: {
  notice: Notice;
  onClose: () => void;
}): ReactNode {
  return (
    <div className={`notice ${kind}`} role={kind === 'problem' ? 'alert' : 'status'}>
      <div tabIndex={lines.length ? 0 : undefined}>
        <strong>{title}</strong>
        {lines.slice(0, MOST_LINES).map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        {lines.length > MOST_LINES && <p>And {lines.length - MOST_LINES} more.</p>}
      </div>
      <button onClick={onClose}>Close</button>
    </div>
  );
}
