import { useActor } from '@xstate/react';
import { coupMachine, type Position } from 'fitl-coup';
import { createLiveChart } from 'fitl-coup/inspect';
import { CoupTable } from 'fitl-coup/react';
import 'fitl-coup/react/style.css';
import { useState, type ReactNode } from 'react';

export function Referee({ position }: { position: Position }): ReactNode {
  const [chart] = useState(createLiveChart);
  const [snapshot, send] = useActor(coupMachine, { input: position, inspect: chart.inspect });
  return (
    <>
      <CoupTable snapshot={snapshot} onMove={send} />
      <div ref={chart.mount} style={{ height: 640 }} />
    </>
  );
}
