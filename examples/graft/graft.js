import { coupMachine, variant } from 'fitl-coup';

export const rules = { preset: 'first-edition', pacificationCost: 2, pacifiedSpaces: 5 };

export default variant(coupMachine, {
  name: 'graft',
  skip: ['coupCommitment'],
  add: [
    {
      state: 'loseFace',
      after: 'coupResources',
      text: 'Patronage drops by 1.',
      when: { about: 'Aid is below 15.', holds: ({ aid }) => aid < 15, example: { aid: 0 } },
      change: ({ patronage }) => ({ patronage: Math.max(0, patronage - 1) }),
    },
  ],
});
