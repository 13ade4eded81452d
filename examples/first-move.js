import { coupMachine, playbook, whyNot } from 'fitl-coup';
import { createActor } from 'xstate';

const actor = createActor(coupMachine, { input: playbook.position }).start();
const move = { type: 'coupPacifyUS', targetSpace: 'hue', action: 'shiftSupport' };
console.log(whyNot(actor.getSnapshot(), move).message);
