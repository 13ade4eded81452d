import { writeFileSync } from 'node:fs';
import { gameOf, playbook, viewOf } from 'fitl-coup';
import { createActor } from 'xstate';
import machine, { rules } from './graft.js';

const actor = createActor(machine, { input: { ...playbook.position, rules } }).start();
actor.send({ type: 'coupPacifyUS', targetSpace: 'saigon', action: 'shiftSupport' });
const { cost, spacesLeft } = viewOf(actor.getSnapshot());
console.log({ cost, spacesLeft });
writeFileSync('game.json', JSON.stringify(gameOf(actor.getSnapshot())));
