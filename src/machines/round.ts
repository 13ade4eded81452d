import { coupCommitment } from './commitment.js';
import { coupRedeploy } from './redeploy.js';
import { coupReset } from './reset.js';
import { coupResources } from './resources.js';
import { compound, final } from './plumbing/states.js';
import { coupSupport } from './support.js';
import { coupVictory } from './victory.js';

const ifGameEnded = {
  name: 'game over',
  isUsual: true,
  guard: 'endedTheGame',
  target: 'roundEndsGame',
} as const;

export const coupRound = compound('6.0', 'The phases of a Coup Round, in order.', {
  title: 'Coup Round',
  isRound: true,
  initial: 'coupVictory',
  states: {
    coupVictory: { ...coupVictory, onDone: [ifGameEnded, { target: 'coupResources' }] },
    coupResources: { ...coupResources, onDone: 'coupSupport' },
    coupSupport: { ...coupSupport, onDone: 'coupRedeploy' },
    coupRedeploy: { ...coupRedeploy, onDone: [ifGameEnded, { target: 'coupCommitment' }] },
    coupCommitment: { ...coupCommitment, onDone: 'coupReset' },
    coupReset: { ...coupReset, onDone: 'roundDone' },
    roundDone: final('6.0', 'The round is over.'),
    roundEndsGame: final('7', 'The round has ended the game.', { output: 'gameOver' }),
  },
});
