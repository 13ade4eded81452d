import { useActor } from '@xstate/react';
import { coupMachine, playbook } from 'fitl-coup';
import { createLiveChart } from 'fitl-coup/inspect';
import { CoupTable } from 'fitl-coup/react';
import 'fitl-coup/react/style.css';
import { StrictMode, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';

function Referee(): ReactNode {
  const [chart] = useState(createLiveChart);
  const [snapshot, send] = useActor(coupMachine, { input: playbook.position, inspect: chart.inspect });
  return (
    <>
      <CoupTable snapshot={snapshot} onMove={send} />
      <div ref={chart.mount} style={{ height: 640 }} />
    </>
  );
}

createRoot(document.querySelector('main') as HTMLElement).render(
  <StrictMode>
    <Referee />
  </StrictMode>,
);
