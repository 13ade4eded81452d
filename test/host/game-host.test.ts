import { expect, test } from 'vitest';
import { playbook, replay, roundMachine, stepOf } from 'fitl-coup';
import { suggest } from 'fitl-coup/advice';
import { save, start } from '../../examples/game-host.js';
import { borrow, pass, readJson } from '../helpers/games.js';

const table = { ...playbook.position, cards: { ...playbook.position.cards, played: null, upcoming: [] } };
const roundOf = (game) => game.getSnapshot().children.round;

test('the host deals, hears the whole round across a save, and gets the board back', () => {
  const input = { table, deck: [1, 125, 2] };
  const heard = [];
  const first = start(input, (entry) => heard.push(entry));
  first.send({ type: 'eventPlayed', table });
  playbook.events.slice(0, 7).forEach((event) => roundOf(first).send(event));
  const saved = save(first);
  first.stop();

  const second = start(input, (entry) => heard.push(entry), saved);
  expect(stepOf(roundOf(second).getSnapshot())).toBe('agitateVC');
  playbook.events.slice(7).forEach((event) => roundOf(second).send(event));

  const cards = { played: 2, upcoming: [], coupsLeft: 5, consecutiveCoupRounds: 0 };
  expect(second.getSnapshot()).toMatchObject({ value: 'event', context: { deck: [] } });
  expect(second.getSnapshot().context.table).toEqual({ ...readJson('fixtures/playbook-after.json'), cards });
  expect(heard).toEqual(replay(playbook, { machine: roundMachine }).trace);
});

test('an early win is heard, and ends the host with the board', () => {
  const heard = [];
  const game = start({ table: { ...table, patronage: 75 }, deck: [125] }, ({ type }) => heard.push(type));
  expect(heard).toEqual(['coupToLeader', 'coupHandoff', 'victoryCheck', 'gameOver']);
  expect(game.getSnapshot()).toMatchObject({ status: 'done', context: { table: { leaders: [125] } } });
});

test('a Coup card that was showing in Monsoon is played next', () => {
  const monsoon = { ...table, cards: { ...table.cards, upcoming: [128] } };
  const game = start({ table: monsoon, deck: [43, 128, 1] }, () => undefined);
  game.send({ type: 'eventPlayed', table: game.getSnapshot().context.table });
  expect(stepOf(roundOf(game).getSnapshot())).toBe('pacifyUS');
});

test('a campaign has a borrowed phase, once, and a final round, and is saved and restored at every move', () => {
  const input = { table: { ...table, cards: { coupsLeft: 1 } }, deck: [64, 125] };
  const heard = [];
  let game = start(input, ({ type }) => heard.push(type));
  function send(event) {
    (roundOf(game) ?? game).send(event);
    const saved = save(game);
    game.stop();
    game = start(input, ({ type }) => heard.push(type), saved);
  }

  expect(game.getSnapshot().can(borrow())).toBe(false);
  [borrow('arvn'), pass('arvn')].forEach(send);
  expect([game.getSnapshot().value, game.getSnapshot().can(borrow('us'))]).toEqual(['event', false]);
  send({ type: 'eventPlayed', table: game.getSnapshot().context.table });
  while (roundOf(game)) suggest(roundOf(game).getSnapshot()).events.forEach(send);
  expect(game.getSnapshot()).toMatchObject({ status: 'done', context: { result: { reason: 'finalCoup' } } });
  const once = ['phaseBorrowed', 'phaseReturned', 'coupHandoff', 'gameOver'];
  expect(heard.filter((type) => once.includes(type))).toEqual(once);
});
