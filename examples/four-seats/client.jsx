import { resume, roundMachine } from 'fitl-coup';
import { CoupTable } from 'fitl-coup/react';
import 'fitl-coup/react/style.css';
import { createRoot } from 'react-dom/client';

const seat = new URLSearchParams(location.search).get('seat');
const root = createRoot(document.querySelector('main'));

async function ask(asked) {
  const game = await (
    await fetch(`/api/${seat}`, asked && { method: 'POST', body: JSON.stringify(asked) })
  ).json();
  if (game.error) return alert(game.error);
  const at = game.events.length;
  const { snapshot } = resume(game, { machine: roundMachine });
  root.render(
    <CoupTable snapshot={snapshot} seats={[seat]} onMove={(move) => ask({ at, move })}>
      <button onClick={() => ask({ at, undo: true })}>Undo my move</button>
    </CoupTable>,
  );
}

ask();
setInterval(() => ask(), 1000);
