import { describe, expect, test } from 'vitest';
import { parsePosition, playbook, replay, ruleSetOf } from 'fitl-coup';
import { readGame } from 'fitl-coup/files';
import { conformanceCases } from 'fitl-coup/testing';
import { fitl } from './helpers/command.js';
import {
  edit,
  game,
  PASSES,
  play,
  readJson,
  readText,
  shaded,
  table,
  unshaded,
  update,
} from './helpers/games.js';

const typed = (name) => readGame(readText(`fixtures/typed/${name}.yaml`));

describe('with no preset named, the game is the first edition', () => {
  const { rules, ...bare } = playbook.position;

  test.each([1, 2])('the Playbook reaches its printed board, in format %i', (format) => {
    expect(replay({ ...playbook, format, position: bare }).position).toEqual(
      readJson('fixtures/playbook-after.json'),
    );
  });

  test.each([undefined, {}, { earlyVictory: [] }])(
    'Aid stops at 0 and Terror blocks a shift, under %j',
    (given) => {
      const { position, events } = typed('no-rules').game;
      expect(replay(game({ ...position, rules: given }, events))).toMatchObject({
        position: { aid: 0 },
        refused: { code: 'terrorBlocksShift' },
      });
    },
  );

  test('in a typed file, in options, and in the cases', async () => {
    const cases = await fitl(['cases', '--until', 'pacifyUS', '--no-effects']);
    expect([
      typed('no-rules').game.position.rules,
      replay({ format: 1, position: table({ rules: { rotation: false } }) }).position.rules.preset,
      ruleSetOf({}).preset,
      conformanceCases({ until: 'pacifyUS', effects: false })[0].position.rules,
      JSON.parse(cases.stdout).cases[0].position.rules,
    ]).toEqual(Array(5).fill('first-edition'));
  });
});

describe('an edit of the rule set', () => {
  test('that sets one option keeps the edition', () => {
    expect(replay(typed('one-option').game).position.rules).toEqual({
      preset: 'second-edition',
      earlyVictory: [],
    });
  });

  test.each([
    [null, 'second-edition'],
    [{ preset: null }, { preset: 'second-edition', partners: ['coin'] }],
    ['base', { preset: 'base', partners: ['coin'] }],
    [
      { preset: 'base', rotation: true },
      { preset: 'base', partners: ['coin'], rotation: true },
    ],
  ])('to %j gives %j', (rules, expected) => {
    const position = table({ rules: { preset: 'second-edition', partners: ['coin'] }, cards: { played: 1 } });
    expect(play(position, edit({ rules })).position.rules).toEqual(expected);
  });
});

describe('a card in the wrong list', () => {
  test('counts, and as momentum is discarded in Reset', () => {
    const {
      game: { position },
      warnings,
    } = typed('misfiled-card');
    expect([play(position).cost, warnings]).toEqual([1, []]);
    expect(play(position, PASSES).position).toMatchObject({ momentum: [], capabilities: [] });
  });

  test('counts, and as a capability outlasts Reset', () => {
    // NVA has 10, earns twice a Trail of 2, and loses 6 to MiGs.
    expect(play(table({ momentum: [...unshaded(33), ...shaded(101)] }), PASSES).position).toMatchObject({
      nvaResources: 8,
      momentum: [],
      capabilities: [...unshaded(33), ...shaded(101)],
    });
  });

  test.each([update, edit])('counts when an event brings it', (event) => {
    const position = table({ cards: { played: 1, upcoming: [128] } });
    expect(play(position, event({ capabilities: unshaded(16) }), { type: 'endCard' }).cost).toBe(1);
  });

  test('is not doubled if it is in the right one too', () => {
    expect(parsePosition(table({ momentum: unshaded(16), capabilities: unshaded(16) })).momentum).toEqual(
      unshaded(16),
    );
  });

  test('flips the leader, if it is Brinks Hotel', () => {
    expect(play(table({ cards: { played: 129 }, leaders: [127], momentum: unshaded(97) })).cost).toBe(3);
  });
});
