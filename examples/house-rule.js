import { coupMachine, houseRules, playbook, positionOf, replay } from 'fitl-coup';

const policeIn = (args) => positionOf(args).spaces[args.event.targetSpace]?.pieces?.arvnPolice ?? 0;

const machine = coupMachine.provide({
  guards: houseRules({
    hasPolice: {
      holds: (args) => policeIn(args) >= 3,
      why: (args) => `We pacify with 3 Police, and it has ${policeIn(args)}.`,
    },
  }),
});
console.log(replay(playbook, { machine }).refused.message);
