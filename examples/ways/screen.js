import { coupMachine, describeEvent, legalEvents, TRACKS } from 'fitl-coup';
import { createActor } from 'xstate';

/** A stand-in for your UI. It has a button for each legal move, and moves a marker on each track as the trace tells it to. */
export function openScreen(position) {
  const markers = Object.fromEntries(Object.keys(TRACKS).map((track) => [track, position[track]]));
  const actor = createActor(coupMachine, { input: position });
  actor.on('*', ({ changes }) => {
    for (const { field, after } of changes) if (field in markers) markers[field] = after;
  });
  actor.start();

  return {
    markers: () => Object.entries(markers),
    press(label) {
      const move = legalEvents(actor.getSnapshot()).find((event) => describeEvent(event) === label);
      if (!move) throw new Error(`There is no button “${label}”.`);
      actor.send(move);
    },
  };
}
