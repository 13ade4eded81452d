import { newGame, submit } from './engine.js';
import { nameOf, toPosition, toSetup } from './table.js';

const buy = ({ targetSpace, action }) => [
  { buy: action === 'removeTerror' ? 'terror' : 'level', in: nameOf(targetSpace) },
];
const move =
  (kind) =>
  ({ from, to, count = 1 }) =>
    Array(count).fill({ move: kind, from: nameOf(from), to: nameOf(to) });

// Each event's turn in the engine, and its orders there.
const EVENTS = {
  coupPacifyUS: ['US pacify', buy],
  coupPacifyARVN: ['ARVN pacify', buy],
  coupAgitateVC: ['VC agitate', buy],
  coupRedeployARVNTroops: ['ARVN redeploy', move('ARVN troop')],
  coupRedeployARVNPolice: ['ARVN redeploy', move('ARVN police')],
  coupRedeployNVATroops: ['NVA redeploy', move('NVA troop')],
  coupCommitTroops: ['US commit', move('US troop')],
  coupCommitBase: ['US commit', move('US base')],
};

// The subject after an event, or undefined if the engine refuses it. Orders gather until a pass.
function after({ game, orders, troopsMoved }, event) {
  const isPass = event.type === 'coupPass';
  const [turn, toOrders] = EVENTS[event.type] ?? [];
  if (isPass ? !game.turn.startsWith(event.faction.toUpperCase()) : !turn) return undefined;
  // ARVN redeploys in one turn there, and in two steps here: Troops, then Police.
  if (turn === 'ARVN redeploy' && event.type.endsWith('Police') !== !!troopsMoved) return undefined;
  const more = isPass ? orders : [...orders, ...toOrders(event)];
  try {
    const next = submit(game, turn ?? game.turn, more);
    if (isPass && game.turn === 'ARVN redeploy' && !troopsMoved) return { game, orders, troopsMoved: next };
    if (isPass) return { game: next, orders: [], troopsMoved: undefined };
  } catch (error) {
    if (!error.code) throw error;
    // A turn that is only unfinished may still go on.
    if (isPass || error.code !== 'UNFINISHED') return undefined;
  }
  return { game, orders: more, troopsMoved };
}

export const adapter = {
  start: (position) => ({ game: newGame(toSetup(position)), orders: [] }),
  accepts: (subject, event) => !!after(subject, event),
  send: (subject, event) => Object.assign(subject, after(subject, event)),
  position: ({ game, troopsMoved }) => toPosition(troopsMoved ?? game),
  ranking: ({ game }) => game.places?.map((seat) => seat.toLowerCase()),
};

export const options = {
  rules: 'first-edition',
  effects: false,
  until: ['desertion', 'sabotage', 'eventCard', 'awaitingCard'],
  ignore: ['cards', 'leaders', 'ineligible'],
  compare: 'steps',
};
