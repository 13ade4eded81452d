import { factionName, FACTIONS, resume } from 'fitl-coup';
import { CoupTable } from 'fitl-coup/react';
import 'fitl-coup/react/style.css';
import { createRoot } from 'react-dom/client';

const wanted = new URLSearchParams(location.search).get('seat');
const seat = FACTIONS.find((faction) => faction === wanted?.toLowerCase());
const root = createRoot(document.querySelector('main'));
const warning = document.querySelector('[role=alert]');
document.title = seat ? factionName(seat) : 'Watching';

function Seat({ onUndo }) {
  if (seat)
    return (
      <p className="seat">
        You play <b>{factionName(seat)}</b>. <button onClick={onUndo}>Undo my move</button>
      </p>
    );
  return (
    <p className="seat">
      You are watching. Take a seat:
      {FACTIONS.map((faction) => (
        <a key={faction} href={`?seat=${faction}`}>
          {factionName(faction)}
        </a>
      ))}
    </p>
  );
}

async function ask(asked) {
  const answer = await fetch(`/api/${seat ?? ''}`, asked && { method: 'POST', body: JSON.stringify(asked) })
    .then((response) => response.json())
    .catch(() => undefined);
  warning.hidden = !!answer;
  if (!answer) return;
  const { at, game, error } = answer;
  if (error) return alert(error);
  const { snapshot } = resume(game);
  root.render(
    <CoupTable snapshot={snapshot} seats={seat ? [seat] : []} onMove={(move) => ask({ at, move })}>
      <Seat onUndo={() => ask({ at, undo: true })} />
    </CoupTable>,
  );
}

ask();
setInterval(() => ask(), 1000);
