import { step, type State } from './plumbing/states.js';
import { allOf } from './plumbing/wiring.js';

/** Failed Attempt and To Quoc share this step, and each says what follows it. */
export const desertion = <const Next extends string>(next: Next): State<NoInfer<Next>> =>
  step('arvn', '2.4', 'Pick the Troops and Police that desert, wherever there are both.', {
    on: {
      coupDesert: {
        guard: allOf('wellFormed', 'awaitsDeserters', 'isAThirdOfCubes', 'hasThoseCubes'),
        actions: 'desertAsPicked',
      },
    },
    always: { guard: 'desertionIsOver', target: next },
  });
