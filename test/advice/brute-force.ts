import { transition } from 'xstate';
import { censusOf, FACTIONS, legalEvents, positionOf, ruleSetOf, SPACES, stepOf } from 'fitl-coup';

// Plain minimax over the machine's own moves. It shares no code with the solver.

const PAIRS = { coin: ['us', 'arvn'], insurgent: ['nva', 'vc'] };

export const take = (snapshot, event) => transition(snapshot.machine, snapshot, event)[0];
export const actorOf = (snapshot) => FACTIONS.find((faction) => snapshot.hasTag(faction));

function playerOf(snapshot, faction) {
  const { partners } = ruleSetOf(snapshot.context.board.rules);
  return partners.map((pair) => PAIRS[pair]).find((pair) => pair.includes(faction)) ?? [faction];
}

/** Each faction's standing in a game that is over. */
export function standingsAt(snapshot) {
  const { margins } = censusOf(positionOf(snapshot));
  const marginOf = (faction) => Math.min(...playerOf(snapshot, faction).map((own) => margins[own]));
  return FACTIONS.map((faction) => {
    const rivals = FACTIONS.filter((other) => !playerOf(snapshot, faction).includes(other));
    const lead = marginOf(faction) - Math.max(...rivals.map(marginOf));
    return { lead, wins: snapshot.context.result.winners.includes(faction) };
  });
}

const worth = ({ lead, wins }) => 2 * lead + Number(wins);
const best = (standings) => standings.reduce((a, b) => (worth(b) > worth(a) ? b : a));
const worst = (standings) => standings.reduce((a, b) => (worth(b) < worth(a) ? b : a));

const names = new WeakMap();
const numbers = new Map();

function nameOf(space) {
  if (!names.has(space)) {
    const { supportOpposition, terror, sabotage, ...pieces } = space;
    const text = Object.values(pieces).join();
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    names.set(space, { pieces: numbers.get(text), markers: `${supportOpposition}${terror}${+sabotage}` });
  }
  return names.get(space);
}

const LEANING = {
  activeOpposition: -2,
  passiveOpposition: -1,
  neutral: 0,
  passiveSupport: 1,
  activeSupport: 2,
};

/** No rule of Redeploy reads Resources, markers or levels, so there only the points from levels are kept. */
export function keyOf(snapshot) {
  const { board, tally } = snapshot.context;
  const spaces = Object.entries(board.spaces);
  const lists = Object.values(tally).map((part) => (Array.isArray(part) ? part.toSorted() : part));
  const common = stepOf(snapshot) + JSON.stringify(lists) + spaces.map(([, space]) => nameOf(space).pieces);
  if (!stepOf(snapshot).startsWith('redeploy'))
    return [
      common,
      board.arvnResources,
      board.vcResources,
      spaces.map(([, space]) => nameOf(space).markers),
    ].join();
  const leanings = spaces.map(([id, space]) => LEANING[space.supportOpposition] * SPACES[id].population);
  return [
    common,
    ...[1, -1].map((side) => leanings.reduce((sum, lean) => sum + Math.max(0, side * lean), 0)),
  ].join();
}

/** A stack may as well move piece by piece, and in the final round one LoC is as good as another. */
export const isPlain = ({ to, count }) =>
  !to || (count === 1 && (!to.startsWith('loc-') || to === 'loc-hue-khe-sanh'));

export class TooManyStates extends Error {}

/**
 * Gives `{ guaranteed, best }` for each faction, at any moment of one game. On a `settled` board no move of
 * Redeploy can change Control, so only one line of it is played.
 */
export function bruteForce({ maxStates, settled }) {
  const known = new Map();

  function movesAt(snapshot) {
    if (!settled || !stepOf(snapshot).startsWith('redeploy')) return legalEvents(snapshot).filter(isPlain);
    const pass = { type: 'coupPass', faction: actorOf(snapshot) };
    return [snapshot.can(pass) ? pass : legalEvents(snapshot).at(-1)];
  }

  function search(snapshot) {
    if (stepOf(snapshot) === 'gameOver')
      return standingsAt(snapshot).map((standing) => ({ guaranteed: standing, best: standing }));
    const after = movesAt(snapshot).map((event) => solve(take(snapshot, event)));
    const acting = playerOf(snapshot, actorOf(snapshot));
    return FACTIONS.map((faction, index) => ({
      guaranteed: (acting.includes(faction) ? best : worst)(after.map((all) => all[index].guaranteed)),
      best: best(after.map((all) => all[index].best)),
    }));
  }

  let statesLeft;
  function solve(snapshot) {
    const key = keyOf(snapshot);
    if (!known.has(key)) {
      if (statesLeft-- === 0) throw new TooManyStates();
      known.set(key, search(snapshot));
    }
    return known.get(key);
  }

  return (snapshot) => {
    statesLeft = maxStates;
    return Object.fromEntries(solve(snapshot).map((prospects, index) => [FACTIONS[index], prospects]));
  };
}

/** The most that the acting faction can add to its score in this step, and the least that this costs. */
export function mostByBruteForce(start) {
  const faction = actorOf(start);
  const scoreAt = (snapshot) => censusOf(positionOf(snapshot)).scores[faction];
  const purseAt = ({ context: { board, tally } }) => board.arvnResources + board.vcResources + tally.budget;
  const reached = new Map([[keyOf(start), start]]);
  for (const snapshot of reached.values()) {
    for (const event of legalEvents(snapshot).filter(({ type }) => type !== 'coupPass')) {
      const next = take(snapshot, event);
      reached.set(keyOf(next), next);
    }
  }
  const outcomeOf = (end) => ({ gain: scoreAt(end) - scoreAt(start), cost: purseAt(start) - purseAt(end) });
  const [most] = [...reached.values()].map(outcomeOf).sort((a, b) => b.gain - a.gain || a.cost - b.cost);
  return { most, outcomeOf };
}
