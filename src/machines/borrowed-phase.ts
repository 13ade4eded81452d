import { coupCommitment } from './commitment.js';
import { desertion } from './desertion.js';
import { automatic, borrowed, compound, final } from './plumbing/states.js';
import { coupSupport } from './support.js';

const desertionAlone = compound('2.4', "A third of ARVN's cubes desert in every space.", {
  title: 'Desertion',
  entry: 'desertWhereNoChoice',
  initial: 'desertion',
  states: {
    desertion: desertion('desertionDone'),
    desertionDone: final('2.4', 'Desertion is over.'),
  },
});

export const borrowedPhase = compound('5.1', 'An Event card runs a part of the round, with its own limits.', {
  title: 'Borrowed phase',
  initial: 'pickPhase',
  states: {
    pickPhase: automatic('5.1', 'The card says which part: desertion, Commitment or Pacification.', {
      always: [
        { name: 'To Quoc', guard: 'cardRunsDesertion', target: 'borrowedDesertion' },
        { name: 'Great Society', guard: 'cardRunsCommitment', target: 'borrowedCommitment' },
        { name: 'Pacification', target: 'borrowedSupport' },
      ],
    }),
    borrowedDesertion: { ...borrowed(desertionAlone, 'desertion'), onDone: 'borrowedPhaseDone' },
    borrowedCommitment: { ...borrowed(coupCommitment, 'coupCommitment'), onDone: 'borrowedPhaseDone' },
    borrowedSupport: { ...borrowed(coupSupport, 'coupSupport'), onDone: 'borrowedPhaseDone' },
    borrowedPhaseDone: final('5.1', 'The borrowed phase is over.'),
  },
});
