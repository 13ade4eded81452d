import { resume } from 'fitl-coup';
import { CoupTable } from 'fitl-coup/react';
import 'fitl-coup/react/style.css';
import { createRoot } from 'react-dom/client';

const seat = new URLSearchParams(location.search).get('seat');
const root = createRoot(document.querySelector('main'));

async function ask(asked) {
  const { at, game, error } = await (
    await fetch(`/api/${seat}`, asked && { method: 'POST', body: JSON.stringify(asked) })
  ).json();
  if (error) return alert(error);
  const { snapshot } = resume(game);
  root.render(
    <CoupTable snapshot={snapshot} seats={[seat]} onMove={(move) => ask({ at, move })}>
      <button onClick={() => ask({ at, undo: true })}>Undo my move</button>
    </CoupTable>,
  );
}

ask();
setInterval(() => ask(), 1000);
