import { dealCard, playbook, roundMachine } from 'fitl-coup';
import { createActor } from 'xstate';

const play = (input) => createActor(roundMachine, { input }).start().getSnapshot();
const { position } = play(playbook).output;

// A Coup card that is dealt straight after a round gets none, and is over at once.
console.log('Round played:', play(dealCard(position, 126)).output.roundPlayed);

// So deal each Event card too, although your own game plays it.
const afterEvent = dealCard(position, 17);
console.log('US acts:', play(dealCard(afterEvent, 126)).hasTag('us'));
