import { useActor } from '@xstate/react';
import { coupMachine, viewOf, type Position } from 'fitl-coup';
import { createLiveChart } from 'fitl-coup/inspect';
import { useState, type ReactNode } from 'react';

export function Referee({ position }: { position: Position }): ReactNode {
  const [chart] = useState(createLiveChart);
  const [snapshot, send] = useActor(coupMachine, { input: position, inspect: chart.inspect });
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
      <div ref={chart.mount} style={{ height: 640 }} />
    </section>
  );
}
