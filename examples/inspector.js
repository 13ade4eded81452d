import { createInspector } from '@statelyai/inspect';
import { coupMachine, playbook } from 'fitl-coup';
import { inspectorOptions } from 'fitl-coup/inspect';
import { createActor } from 'xstate';

const adapter = {
  send({ type, event, snapshot }) {
    if (type === '@xstate.snapshot') console.log(event.type, JSON.stringify(snapshot.value));
  },
};
const { inspect } = createInspector(adapter, inspectorOptions);
const actor = createActor(coupMachine, { input: playbook.position, inspect }).start();
actor.send({ type: 'coupPass', faction: 'us' });
