import { coupMachine, variant } from 'fitl-coup';

// JavaScript, so that the command can load it with `--machine`.

export const loseFace = {
  state: 'loseFace',
  after: 'coupResources',
  text: 'Patronage drops by 1.',
  when: { about: 'Aid is below 5.', holds: ({ aid }) => aid < 5, example: { aid: 0 } },
  change: ({ patronage }) => ({ patronage: Math.max(0, patronage - 1) }),
};

export default variant(coupMachine, { name: 'graft', skip: ['coupCommitment'], add: [loseFace] });
