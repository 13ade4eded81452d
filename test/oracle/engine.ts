import { legal, next, observe, start } from './index.js';

const keyOf = (event) =>
  `${event.type} ${event.faction} ${event.targetSpace} ${event.action} ${event.troops} ${event.police} ${event.from} ${event.to} ${event.count}`;

/** The oracle, as `conform` takes an engine. */
export const oracleEngine = {
  start: (position) => ({ state: start(position) }),
  accepts(subject, event) {
    subject.legal ??= new Set(legal(subject.state).map(keyOf));
    return subject.legal.has(keyOf(event));
  },
  send(subject, event) {
    subject.state = next(subject.state, event);
    subject.legal = undefined;
  },
  position: ({ state }) => observe(state).position,
  ranking: ({ state }) => state.result?.ranking,
};
