import { coupCommitment } from './commitment.js';
import { rule } from './describe.js';
import { coupRedeploy } from './redeploy.js';
import { coupReset } from './reset.js';
import { coupResources } from './resources.js';
import { coup } from './setup.js';
import { coupSupport } from './support.js';
import { coupVictory } from './victory.js';

export const coupRound = coup.createStateConfig({
  ...rule('6.0', 'The six phases of a Coup Round.'),
  initial: 'coupVictory',
  states: {
    coupVictory: { ...coupVictory, onDone: 'coupResources' },
    coupResources: { ...coupResources, onDone: 'coupSupport' },
    coupSupport: { ...coupSupport, onDone: 'coupRedeploy' },
    coupRedeploy: { ...coupRedeploy, onDone: 'coupCommitment' },
    coupCommitment: { ...coupCommitment, onDone: 'coupReset' },
    coupReset: { ...coupReset, onDone: 'roundDone' },
    roundDone: { ...rule('6.0', 'The round is over.'), type: 'final' },
  },
});
