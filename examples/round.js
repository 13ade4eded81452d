import { choicesOf, gameOf, playbook, previewOf, roundMachine, viewOf } from 'fitl-coup';
import { suggest } from 'fitl-coup/advice';
import { createActor } from 'xstate';

// Add listeners before the start, because Victory and Resources run at once.
const round = createActor(roundMachine, { input: playbook.position });
round.on('arvnEarnings', ({ text }) => console.log(text));
round.start();

// Ask for one small choice at a time: first a space, then a move there.
const now = round.getSnapshot();
console.log(viewOf(now).acts, 'picks from', choicesOf(now).places.join(', '));
const [move] = choicesOf(now, { targetSpace: 'kontum' }).moves;
console.log(previewOf(now, move).text);
round.send(move);

// Save the game, and go on from the save.
const saved = JSON.stringify(gameOf(round.getSnapshot()));
const restored = createActor(roundMachine, { input: JSON.parse(saved) }).start();

// Let the advice play the rest.
while (restored.getSnapshot().status === 'active')
  suggest(restored.getSnapshot()).events.forEach((event) => restored.send(event));
console.log(restored.getSnapshot().output.trace.at(-1).text);
