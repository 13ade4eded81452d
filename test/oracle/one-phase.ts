// The oracle as an engine that has one phase. Once that is over, it changes nothing more, and throws if it is sent a move.
import { oracleEngine } from './engine.js';
import { continueSabotage, pass } from './flow.js';
import { next, start } from './index.js';
import { reset } from './phases.js';
import { victoryCheck } from './victory.js';

export { oracleEngine };

const after = (step) => (s) => pass(Object.assign(s, { step }));

const PHASES = {
  coupVictory: { begin: victoryCheck, steps: [] },
  coupResources: { begin: continueSabotage, steps: ['sabotage'] },
  coupSupport: { begin: (s) => (s.step = 'pacifyUS'), steps: ['pacifyUS', 'pacifyARVN', 'agitateVC'] },
  coupRedeploy: {
    begin: after('agitateVC'),
    steps: ['redeployARVNTroops', 'redeployARVNPolice', 'redeployNVA'],
  },
  coupCommitment: { begin: after('redeployNVA'), steps: ['rotation', 'commitment', 'withdrawal'] },
  coupReset: { begin: reset, steps: [] },
};

/** With `runsOn`, it is a whole engine that was started at the phase, and goes on to its next decision. */
export function onePhaseOracle(phase, { runsOn = false } = {}) {
  const { begin, steps } = PHASES[phase];
  const isOver = ({ state }) => !runsOn && !steps.includes(state.step);
  return {
    ...oracleEngine,
    start(position) {
      const state = { ...start({ ...position, cards: { coupsLeft: 1 } }), cards: position.cards };
      begin(state);
      return { state };
    },
    accepts: (subject, event) => !isOver(subject) && oracleEngine.accepts(subject, event),
    send(subject, event) {
      if (isOver(subject)) throw new Error('The phase is over.');
      const state = next(subject.state, event);
      // The last pass leads into the next phase, of which this engine keeps nothing.
      const stays =
        event.type === 'coupPass' && isOver({ state }) && !(state.result && phase === 'coupRedeploy');
      Object.assign(subject, { state: stays ? { ...subject.state, step: 'over' } : state, legal: undefined });
    },
  };
}
