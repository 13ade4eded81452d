import { useActor } from '@xstate/react';
import {
  choicesOf,
  coupMachine,
  describeEvent,
  placeName,
  viewOf,
  type Picked,
  type Position,
} from 'fitl-coup';
import { createLiveChart } from 'fitl-coup/inspect';
import { useState, type ReactNode } from 'react';

export function Referee({ position }: { position: Position }): ReactNode {
  const [chart] = useState(createLiveChart);
  const [snapshot, send] = useActor(coupMachine, { input: position, inspect: chart.inspect });
  const [picked, setPicked] = useState<Picked>({});
  const { acts, question, trace } = viewOf(snapshot);
  const { pick = '', places, moves } = choicesOf(snapshot, picked);
  return (
    <section>
      <p>{trace.at(-1)?.text}</p>
      <p>
        {acts}: {question}
      </p>
      {places.map((place) => (
        <button key={place} onClick={() => setPicked({ ...picked, [pick]: place })}>
          {placeName(place)}
        </button>
      ))}
      {moves.map((move) => (
        <button
          key={describeEvent(move)}
          onClick={() => {
            send(move);
            setPicked({});
          }}
        >
          {describeEvent(move)}
        </button>
      ))}
      <button onClick={() => setPicked({})}>Pick again</button>
      <div ref={chart.mount} style={{ height: 640 }} />
    </section>
  );
}
