import { choicesOf, coupMachine, describeEvent, placeName, playbook, viewOf, type Picked } from 'fitl-coup';
import { createLiveChart } from 'fitl-coup/inspect';
import { createActor } from 'xstate';

const button = (textContent: string, onclick: () => void): HTMLElement =>
  Object.assign(document.createElement('button'), { textContent, onclick });

export function mountReferee(controls: HTMLElement, picture: HTMLElement): void {
  const chart = createLiveChart();
  chart.mount(picture);
  const actor = createActor(coupMachine, { input: playbook.position, inspect: chart.inspect });

  function show(picked: Picked = {}): void {
    const { acts, question } = viewOf(actor.getSnapshot());
    const { pick = '', places, moves } = choicesOf(actor.getSnapshot(), picked);
    controls.replaceChildren(
      `${acts}: ${question}`,
      ...places.map((place) => button(placeName(place), () => show({ ...picked, [pick]: place }))),
      ...moves.map((move) => button(describeEvent(move), () => actor.send(move))),
      button('Pick again', () => show()),
    );
  }
  actor.subscribe(() => show());
  actor.start();
}
