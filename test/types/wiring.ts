import { createInspector } from '@statelyai/inspect';
import { createActor } from 'xstate';
import {
  coupMachine,
  houseRules,
  playbook,
  replay,
  resume,
  roundMachine,
  variant,
  type Position,
} from '../../src/index.js';
import { inspectorOptions } from '../../src/inspect/stately.js';
import { automatic, compound, final, step } from '../../src/machines/plumbing/states.js';
import { allOf } from '../../src/machines/plumbing/wiring.js';

// `npm run typecheck` compiles this file, and fails if a line that is marked as an error is accepted.

step('us', '6.3.1', '', {
  on: {
    coupPacifyUS: { guard: allOf('wellFormed', 'hasPolice', 'kyRaisesCost'), actions: 'pacify' },
    // @ts-expect-error a guard on the wrong event
    coupPass: { guard: 'hasPolice' },
    // @ts-expect-error the same among others
    coupAgitateVC: { guard: allOf('wellFormed', 'hasPolice') },
    // @ts-expect-error an action on the wrong event
    endCard: { actions: 'pacify' },
    // @ts-expect-error an action without its params
    coupCommitBase: { actions: 'move' },
    // @ts-expect-error no such guard
    coupSabotage: { guard: 'isDue' },
  },
});

// @ts-expect-error an automatic transition has no event to read
automatic('6.1', '', { always: { guard: 'hasPolice', target: 'next' } });
// @ts-expect-error among several branches, one with a guard needs a name
automatic('6.1', '', { always: [{ guard: 'coupIsFinal', target: 'last' }, { target: 'next' }] });
// @ts-expect-error an entry action has no event to read
final('6.1', '', { entry: 'pacify' });

compound('6.1', '', {
  initial: 'first',
  states: {
    first: automatic('6.1', '', { always: 'last' }),
    // @ts-expect-error no such target
    second: automatic('6.1', '', { always: 'lost' }),
    last: final('6.1', ''),
  },
});

const actor = createActor(roundMachine, { input: playbook.position });
actor.on('aidCut', ({ cut }) => cut.toFixed());
// @ts-expect-error no such entry
actor.on('aidRise', () => undefined);
// @ts-expect-error no such tag
actor.getSnapshot().hasTag('china');
actor.getSnapshot().matches({ coupCard: { coupRound: 'coupSupport' } });
// @ts-expect-error no such state
actor.getSnapshot().matches('drawCard');

const machine = coupMachine.provide({
  guards: houseRules({
    hasPolice: { holds: ({ event }) => event.targetSpace === 'hue' },
    // @ts-expect-error a pass has no space
    byUS: { holds: ({ event }) => event.targetSpace === 'hue' },
  }),
});
createActor(machine, { input: playbook.position, snapshot: resume(playbook, { machine }).snapshot });

export const after: Position | undefined = resume(playbook, { machine: roundMachine }).snapshot.output
  ?.position;
export const resumed = createActor(coupMachine, {
  input: playbook.position,
  snapshot: resume(playbook).snapshot,
});
export const report = replay(playbook, { machine: roundMachine });

createInspector({ send: () => undefined }, inspectorOptions);

const graft = variant(roundMachine, {
  name: 'graft',
  skip: ['coupCommitment'],
  add: [
    {
      state: 'loseFace',
      after: 'coupResources',
      text: 'Patronage drops by 1.',
      when: { about: 'Aid is below 5.', holds: ({ aid }) => aid < 5, example: { aid: 0 } },
      change: ({ patronage }) => ({ patronage: Math.max(0, patronage - 1) }),
    },
    // @ts-expect-error no such phase
    { state: 'tax', after: 'cardBoundary', text: '', change: () => ({}) },
    // @ts-expect-error the rules cannot change in mid-round
    { state: 'reform', after: 'coupReset', text: '', change: () => ({ rules: 'base' }) },
  ],
});
export const table: Position | undefined = resume(playbook, {
  machine: graft.provide({ guards: houseRules({}) }),
}).snapshot.output?.position;
