import { coupMachine, playbook, viewOf } from 'fitl-coup';
import { createLiveChart } from 'fitl-coup/inspect';
import { createActor } from 'xstate';

export function mountReferee(controls: HTMLElement, picture: HTMLElement): void {
  const chart = createLiveChart();
  chart.mount(picture);
  const actor = createActor(coupMachine, { input: playbook.position, inspect: chart.inspect });

  actor.subscribe((snapshot) => {
    const { acts, question, legal } = viewOf(snapshot);
    const buttons = legal.map((event) => {
      const button = document.createElement('button');
      button.textContent = Object.values(event).join(' ');
      button.onclick = () => actor.send(event);
      return button;
    });
    controls.replaceChildren(`${acts}: ${question}`, ...buttons);
  });
  actor.start();
}
