/* global document, window */
import 'bootstrap/dist/css/bootstrap.css';
import { useActor } from '@xstate/react';
import { gameOf, playbook, resume, roundMachine, scenarios } from 'fitl-coup';
import { Board, CoupTable } from 'fitl-coup/react';
import { StrictMode, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

function Seats() {
  const [snapshot, send] = useActor(roundMachine, { input: playbook.position });
  // As a page that fetches the game would.
  const [copy, setCopy] = useState();
  window.fetchAgain = () => flushSync(() => setCopy(resume(gameOf(snapshot)).snapshot));
  const sides = { coin: ['us', 'arvn'], insurgent: ['nva', 'vc'] };
  return Object.entries(sides).map(([side, seats]) => (
    <div key={side} id={side} style={{ flex: 1 }}>
      <CoupTable
        snapshot={copy ?? snapshot}
        seats={seats}
        onMove={(event) => (window.moves.push([side, event]), send(event))}
      />
    </div>
  ));
}

window.moves = [];
window.mount = async () => {
  await import('fitl-coup/react/style.css');
  createRoot(document.querySelector('#seats')).render(
    <StrictMode>
      <Seats />
    </StrictMode>,
  );
  createRoot(document.querySelector('#board')).render(<Board position={scenarios.full} />);
};
