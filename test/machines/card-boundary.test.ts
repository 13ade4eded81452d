import { describe, expect, test } from 'vitest';
import { legalEvents, scenarios, stepOf } from 'fitl-coup';
import {
  END_CARD,
  entries,
  lifecycle,
  PASSES,
  play,
  report,
  reveal,
  start,
  table,
  update,
} from '../helpers/games.js';

describe('the limit on consecutive rounds', () => {
  const fourCoups = { played: 125, upcoming: [126, 127, 128, 40], coupsLeft: 6 };

  test.each([1, 2, 3])(
    'maxConsecutiveRounds %i gives that many rounds, and the rest are skipped',
    (limit) => {
      const position = table({
        rules: { preset: 'base', coupPlan: { maxConsecutiveRounds: limit } },
        cards: fourCoups,
      });
      const view = play(position, ...Array(limit).fill(PASSES));
      expect(lifecycle(view)).toEqual([
        ...Array(limit).fill(['coupToLeader', 'coupHandoff']).flat(),
        ...Array(4 - limit).fill('coupSkipped'),
      ]);
      expect(view.position.cards).toEqual({
        played: 40,
        upcoming: [],
        coupsLeft: 2,
        consecutiveCoupRounds: 0,
      });
    },
  );

  test('under base an excess Coup card emits neither coupToLeader nor coupHandoff, and nobody deserts', () => {
    const hue = { pieces: { arvnPolice: 6 } };
    const view = play(table({ cards: { played: 129, consecutiveCoupRounds: 1 }, spaces: { hue } }));
    expect(lifecycle(view)).toEqual(['coupSkipped']);
    expect(view.position).toMatchObject({ leaders: [], spaces: { hue } });
  });
});

describe('traces', () => {
  const types = ({ trace }) => trace.map(({ type }) => type);

  test('a permitted Coup card always gives the same trace', () => {
    expect(JSON.stringify(report(table(), PASSES))).toBe(JSON.stringify(report(table(), PASSES)));
    expect(types(play(table())).slice(0, 3)).toEqual(['coupToLeader', 'coupHandoff', 'victoryCheck']);
  });

  test('a suppressed Coup card always gives the same trace', () => {
    const position = table({ cards: { consecutiveCoupRounds: 1 } });
    expect(JSON.stringify(report(position))).toBe(JSON.stringify(report(position)));
    expect(types(play(position))).toEqual(['coupSkipped', 'cardFinished', 'cardPlayed', 'eventCard']);
  });

  test('Event cards follow one another and leave the board untouched', () => {
    const position = table({ cards: { played: 1, upcoming: [2, 3] } });
    const view = play(position, END_CARD, END_CARD);
    expect(entries(view, 'eventCard')).toMatchObject([1, 2, 3].map((card) => ({ card, changes: [] })));
    expect(lifecycle(view)).toEqual([]);
    expect(view.position).toEqual({
      ...play(position).position,
      cards: { played: 3, upcoming: [], coupsLeft: 3, consecutiveCoupRounds: 0 },
    });
  });
});

describe('an Event card', () => {
  const position = table({ cards: { played: 1, upcoming: [] }, ineligible: ['us'] });

  test('it is Monsoon while the next card is a Coup card', () => {
    expect([[], [reveal(124)], [reveal(125)]].map((events) => play(position, events).monsoon)).toEqual([
      false,
      false,
      true,
    ]);
    expect(play(table({ cards: { upcoming: [125] } })).monsoon).toBe(false);
  });

  test('updateBoard replaces the fields and spaces that it names, and no others', () => {
    const before = play(position).position;
    const change = {
      aid: 3,
      ineligible: undefined,
      outOfPlay: { arvnBases: 1 },
      spaces: { hue: { terror: 1 }, saigon: {} },
    };
    const { saigon, ...spaces } = before.spaces;
    expect(play(position, update(change)).position).toEqual({
      ...before,
      aid: 3,
      outOfPlay: { arvnBases: 1 },
      spaces: { ...spaces, hue: { terror: 1 } },
    });
  });

  test('the machine keeps no hold on the objects that it was given', () => {
    const actor = start(position);
    const board = { leaders: [125], momentum: [{ card: 7, side: 'shaded' }] };
    actor.send(update(board));
    const saved = JSON.stringify(actor.getPersistedSnapshot());
    board.leaders.push(126);
    board.momentum[0].card = 8;
    expect(JSON.stringify(actor.getPersistedSnapshot())).toBe(saved);
  });
});

test('a game runs card by card from a scenario set-up to its end', () => {
  const actor = start(scenarios.short);
  const deck = [1, 2, 127, 3, 129, 4, 5, 128];
  for (let moves = 0; moves < 200 && stepOf(actor.getSnapshot()) !== 'gameOver'; moves++) {
    const legal = legalEvents(actor.getSnapshot());
    const wanted = legal.find(({ card }) => card && card === deck[0]);
    if (wanted) deck.shift();
    actor.send(wanted ?? legal.find(({ type }) => type === 'coupPass' || type === 'endCard') ?? legal[0]);
  }
  expect(deck).toEqual([]);
  expect(actor.getSnapshot()).toMatchObject({ status: 'done', output: { reason: 'finalCoup' } });
});
