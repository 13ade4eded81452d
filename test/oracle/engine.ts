import { legal, next, observe, start } from './index.js';

const isSame = (a, b) =>
  a.type === b.type &&
  a.from === b.from &&
  a.to === b.to &&
  a.count === b.count &&
  a.targetSpace === b.targetSpace &&
  a.action === b.action &&
  a.faction === b.faction &&
  a.troops === b.troops &&
  a.police === b.police;

/** The oracle, as `conform` takes an engine. */
export const oracleEngine = {
  start: (position) => ({ state: start(position) }),
  accepts: (subject, event) => (subject.legal ??= legal(subject.state)).some((one) => isSame(one, event)),
  send(subject, event) {
    subject.state = next(subject.state, event);
    subject.legal = undefined;
  },
  position: ({ state }) => observe(state).position,
  ranking: ({ state }) => state.result?.ranking,
};
