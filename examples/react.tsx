import { useActor } from '@xstate/react';
import { coupMachine, viewOf, type Position } from 'fitl-coup';
import type { ReactNode } from 'react';

export function Referee({ position }: { position: Position }): ReactNode {
  const [snapshot, send] = useActor(coupMachine, { input: position });
  const { acts, question, legal, trace } = viewOf(snapshot);
  return (
    <section>
      <p>{trace.at(-1)?.text}</p>
      <p>
        {acts}: {question}
      </p>
      {legal.map((event) => (
        <button key={JSON.stringify(event)} onClick={() => send(event)}>
          {Object.values(event).join(' ')}
        </button>
      ))}
    </section>
  );
}
