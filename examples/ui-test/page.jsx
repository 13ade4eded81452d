import { useActor } from '@xstate/react';
import { coupMachine } from 'fitl-coup';
import { CoupTable } from 'fitl-coup/react';
import 'fitl-coup/react/style.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

function Table({ position }) {
  const [snapshot, send] = useActor(coupMachine, { input: position });
  return <CoupTable snapshot={snapshot} onMove={send} />;
}

const root = createRoot(document.querySelector('main'));
let games = 0;

// The one thing that a test needs from a page: a way to open it on a position.
globalThis.openTable = (position) =>
  flushSync(() => root.render(<Table key={games++} position={position} />));
