// Stands for your engine, and is built unlike fitl-coup: a list of units, spaces by their printed names, a deck, and a
// seat's whole turn as one list of orders. It plays the first edition, with no card effects, and has two bugs.
import { SPACES } from 'fitl-coup';

const PRINTED = Object.values(SPACES).map((space) => ({
  ...space,
  cities: space.cities.map((id) => SPACES[id].name),
}));
const MAP = Object.fromEntries(PRINTED.map((space) => [space.name, space]));
const ROADS = PRINTED.filter(({ kind }) => kind === 'loc');
const ABROAD = PRINTED.filter(({ country }) => country === 'Laos' || country === 'Cambodia');
const TURNS = ['US pacify', 'ARVN pacify', 'VC agitate', 'ARVN redeploy', 'NVA redeploy', 'US commit'];

const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const clamp = (value) => Math.max(0, Math.min(75, value));
const find = (game, at, kind) => game.units.filter((unit) => unit.at === at && kind.test(unit.kind));
const count = (game, at, kind) => find(game, at, kind).length;
const remove = (game, units) => (game.units = game.units.filter((unit) => !units.includes(unit)));
const spare = (game, kind) =>
  (kind === 'US troop' ? 40 : 6) - game.units.filter((u) => u.kind === kind).length;

function need(condition, message, code = 'ILLEGAL') {
  if (!condition) throw Object.assign(new Error(message), { code });
}

function control(game, at) {
  const [coin, nva, vc] = [/^(US|ARVN)/, /^NVA/, /^VC/].map((side) => count(game, at, side));
  return coin > nva + vc ? 'COIN' : nva > coin + vc ? 'NVA' : null;
}

function margins(game) {
  const people = (weight) => sum(PRINTED, ({ name, population }) => population * weight(name));
  const bases = (kind) => sum(PRINTED, ({ name }) => count(game, name, kind));
  const leaning = (sign) => people((at) => Math.max(0, sign * game.map[at].level));
  return {
    VC: leaning(-1) + bases(/VC base/) - 35,
    ARVN: people((at) => control(game, at) === 'COIN') + game.patronage - 50,
    NVA: people((at) => control(game, at) === 'NVA') + bases(/NVA base/) - 18,
    US: leaning(1) + spare(game, 'US troop') + spare(game, 'US base') - 50,
  };
}

function end(game) {
  const margin = margins(game);
  game.turn = 'over';
  game.places = Object.keys(margin).sort((a, b) => margin[b] - margin[a]);
}

function resources(game) {
  const marked = (at) => game.map[at].terror + game.map[at].sabotage;
  for (const { name, cities } of ROADS) {
    const isOutnumbered = count(game, name, /guerrilla/) > count(game, name, /^(US|ARVN)/);
    const isDue = isOutnumbered || cities.some((city) => control(game, city) !== 'COIN');
    if (isDue && sum(Object.keys(MAP), marked) < 15) game.map[name].sabotage = true;
  }
  if (game.trail && ABROAD.some(({ name }) => control(game, name) === 'COIN')) game.trail--;
  const bases = (spaces, kind) => sum(spaces, ({ name }) => count(game, name, kind));
  game.econ = sum(ROADS, ({ name, econ }) => (game.map[name].sabotage ? 0 : econ));
  game.cash.ARVN = clamp(game.cash.ARVN + game.aid + game.econ);
  game.cash.VC = clamp(game.cash.VC + bases(PRINTED, /VC base/));
  game.cash.NVA = clamp(game.cash.NVA + bases(ABROAD, /NVA base/) + 2 * game.trail);
  game.aid = clamp(game.aid - 3 * count(game, 'casualties', /^US (troop|base)/));
}

function draw(game, followsCoup) {
  need(game.deck.length, 'The deck is empty.');
  const card = game.deck.shift();
  if (card < 125) return (game.turn = 'event');
  if (card < 129) game.leader = card;
  for (const at of card < 129 ? [] : Object.keys(MAP)) {
    const cubes = find(game, at, /ARVN (troop|police)/);
    remove(game, cubes.slice(0, cubes.length / 3));
  }
  game.isFinal = game.coups-- === 1;
  if (followsCoup) return game.isFinal ? end(game) : draw(game, true);
  if (Object.values(margins(game)).some((margin) => margin > 0)) return end(game);
  resources(game);
  Object.assign(game, { turn: TURNS[0], bought: [] });
}

function freeze(game) {
  game.frozen = Object.fromEntries(Object.keys(MAP).map((at) => [at, control(game, at)]));
  for (const unit of game.units) unit.hasMoved = false;
}

function buy(game, seat, { in: at, buy: what }) {
  const [space, isVC] = [game.map[at], seat === 'VC'];
  const [payer, price, sign] = isVC ? ['VC', 1, -1] : ['ARVN', game.leader === 127 ? 4 : 3, 1];
  const hasForces = isVC
    ? count(game, at, /^VC/)
    : count(game, at, /police/) && count(game, at, RegExp(`^${seat} troop`));
  need(MAP[at].kind !== 'loc' && hasForces && (control(game, at) === 'COIN') !== isVC, 'Not here.');
  game.bought.push({ seat, at, what, payer });
  const steps = game.bought.filter((step) => step.payer === payer);
  need(new Set(steps.map((step) => step.seat + step.at)).size <= 4, 'Four spaces at most.');
  need(steps.filter((step) => step.at === at && step.what === 'level').length <= 2, 'Two levels at most.');
  need((game.cash[payer] -= price) >= (seat === 'US' ? game.econ : 0), 'Too poor.');
  if (what === 'terror') need(space.terror--, 'No Terror.');
  else need(!space.terror && MAP[at].population && Math.abs((space.level += sign)) <= 2, 'It cannot shift.');
}

const isOpenToUS = (game, at) =>
  !MAP[at] || at === 'Saigon' || MAP[at].kind === 'loc' || game.frozen[at] === 'COIN';

const MAY_GO = {
  'ARVN troop': (game, at) =>
    at === 'Saigon' ||
    count(game, at, /^(US|ARVN) base/) ||
    (MAP[at].kind === 'city' && game.frozen[at] !== 'NVA'),
  'ARVN police': (game, at) =>
    MAP[at].kind === 'loc' || (MAP[at].country === 'South Vietnam' && game.frozen[at] === 'COIN'),
  'NVA troop': (game, at) => count(game, at, /NVA base/),
  'US troop': isOpenToUS,
  'US base': (game, at) =>
    isOpenToUS(game, at) && (!MAP[at] || (MAP[at].kind !== 'loc' && count(game, at, /base/) < 2)),
};

function move(game, seat, { move: kind, from, to }) {
  need(from !== to && from !== 'casualties' && MAY_GO[kind](game, to), 'It cannot go there.');
  need(seat !== 'US' || isOpenToUS(game, from), 'It cannot leave.');
  if (from === 'box' && spare(game, kind) > 0) game.units.push({ kind, at: 'box' });
  const unit = find(game, from, RegExp(kind)).find(({ hasMoved }) => !hasMoved);
  need(unit, 'No such unit is left to move.');
  Object.assign(unit, { at: to, hasMoved: true });
  const moved = game.units.filter((other) => other.kind === kind && other.hasMoved).length;
  need(seat !== 'US' || moved <= (kind === 'US troop' ? 10 : 2), 'Too many.');
}

/** What follows each turn by itself. */
const AFTER = {
  'VC agitate'(game) {
    freeze(game);
    for (const { name } of ABROAD) {
      for (const unit of find(game, name, /^US (troop|base)/)) unit.at = 'out';
      remove(game, find(game, name, /^(US|ARVN)/));
    }
  },
  'ARVN redeploy'(game) {
    const isStranded = ({ name, kind }) =>
      kind === 'province' && count(game, name, /ARVN troop/) && !count(game, name, /^(US|ARVN) base/);
    need(!PRINTED.some(isStranded), 'Troops are left in the field.', 'UNFINISHED');
  },
  'NVA redeploy'(game) {
    if (game.isFinal) return end(game);
    freeze(game);
    const troops = find(game, 'casualties', /troop/);
    for (const unit of [...troops.slice(0, troops.length / 3), ...find(game, 'casualties', /base/)])
      unit.at = 'out';
    remove(game, find(game, 'casualties', /./));
  },
  'US commit'(game) {
    remove(game, find(game, 'box', /./));
    game.trail = Math.max(1, Math.min(game.trail, 3));
    for (const space of Object.values(game.map)) Object.assign(space, { terror: 0, sabotage: false });
    for (const unit of game.units) unit.isActive &&= !MAP[unit.at];
    draw(game, true);
  },
};

export function newGame({ followsCoup, ...setup }) {
  draw(setup, followsCoup);
  return setup;
}

/** The game after a seat's whole turn. The one given stays as it was. */
export function submit(before, turn, orders) {
  need(turn === before.turn, 'It is not that turn.');
  const game = JSON.parse(JSON.stringify(before));
  for (const order of orders) (order.buy ? buy : move)(game, turn.split(' ')[0], order);
  game.turn = TURNS[TURNS.indexOf(turn) + 1];
  AFTER[turn]?.(game);
  return game;
}
