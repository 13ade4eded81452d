import { CoupTable, TapButton } from 'fitl-coup/react';
import type { ReactNode } from 'react';
import { reachOf, snapshotAt, type Timeline } from '../game/timeline';
import { useSend } from '../page/usePage';

/** The replay of a draft, where it has stopped for a choice that was never made. */
export function NewChoice({ timeline, onBack }: { timeline: Timeline; onBack: () => void }): ReactNode {
  const send = useSend();
  return (
    <CoupTable
      snapshot={snapshotAt(timeline, reachOf(timeline))}
      autoFocus
      onMove={(event) => send({ type: 'change', step: event })}
    >
      <div className="bar problem">
        <p>
          <b>The replay needs this choice.</b> Nothing is applied yet.
        </p>
        <TapButton onTap={onBack}>Back to the edit</TapButton>
      </div>
    </CoupTable>
  );
}
