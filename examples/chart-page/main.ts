import { choicesOf, coupMachine, describeEvent, placeName, playbook, viewOf, type Picked } from 'fitl-coup';
import { createLiveChart } from 'fitl-coup/inspect';
import { createActor } from 'xstate';

const chart = createLiveChart();
chart.mount(document.querySelector('#chart'));
const actor = createActor(coupMachine, { input: playbook.position, inspect: chart.inspect });

// The rest is a bare set of controls, with no framework.
const button = (textContent: string, onclick: () => void): HTMLElement =>
  Object.assign(document.createElement('button'), { textContent, onclick });

function show(picked: Picked = {}): void {
  const { acts, question } = viewOf(actor.getSnapshot());
  const { pick = '', places, moves } = choicesOf(actor.getSnapshot(), picked);
  document.querySelector('#controls')?.replaceChildren(
    `${acts}: ${question}`,
    ...places.map((place) => button(placeName(place), () => show({ ...picked, [pick]: place }))),
    ...moves.map((move) => button(describeEvent(move), () => actor.send(move))),
    button('Pick again', () => show()),
  );
}

actor.subscribe(() => show());
actor.start();
