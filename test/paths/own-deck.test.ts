import { describe, expect, test } from 'vitest';
import { roundMachine } from 'fitl-coup';
import { allWays, conform, fewestPaths, testPaths } from 'fitl-coup/testing';
import { END_CARD, game, PASSES, table } from '../helpers/games.js';
import { oracleEngine } from '../oracle/engine.js';

/** The oracle with these cards under the game's own. It shows one card ahead, and `spoil` changes its table once a card has ended. */
const dealing = (deck, spoil = () => ({})) => ({
  ...oracleEngine,
  start(position) {
    const upcoming = [...position.cards.upcoming, ...deck];
    return {
      ...oracleEngine.start({ ...position, cards: { ...position.cards, upcoming } }),
      first: position.cards,
    };
  },
  position(subject) {
    const shown = oracleEngine.position(subject);
    const cards = { ...shown.cards, upcoming: shown.cards.upcoming.slice(0, 1) };
    const { cards: spoilt, ...fields } = cards.played === deck[0] ? spoil(subject.first) : {};
    return { ...shown, ...fields, cards: { ...cards, ...spoilt } };
  },
});

const ROUND = game(table({ cards: { upcoming: [] }, trail: 4 }), PASSES);
const EVENT = game(table({ cards: { played: 1, upcoming: [] } }), END_CARD);

describe('a host that deals its next card as one ends', () => {
  test('passes with no ignore and no until', async () => {
    const paths = [ROUND, EVENT, ...fewestPaths(allWays({ rules: 'second-edition' }))];
    expect((await testPaths(paths, dealing([17, 18]))).paths.whole).toBe(paths.length);
    expect((await testPaths([ROUND], dealing([17, 18]), { machine: roundMachine })).paths.whole).toBe(1);
    expect(await conform(dealing([117, 118]), { only: /^(Cards|Reset|Event cards)/ })).toMatchObject({
      passed: true,
    });
  });

  test('may deal a Coup card, whose round must then begin rightly', async () => {
    await testPaths([EVENT], dealing([125, 18]));
    await expect(
      testPaths(
        [EVENT],
        dealing([125, 18], () => ({ arvnResources: 20 })),
      ),
    ).rejects.toThrow(/^6\.2\.3: .*ARVN Resources should be \d+, and your program has 20/);
  });

  test.each([
    ['skips Reset', ROUND, () => ({ trail: 4 }), 'Trail should be 3'],
    [
      'does not count the Coup card',
      ROUND,
      () => ({ cards: { coupsLeft: 3 } }),
      'Coup cards left should be 2',
    ],
    ['leaves the Coup card in play', ROUND, ({ played }) => ({ cards: { played } }), 'should be none'],
    ['leaves the Event card in play', EVENT, ({ played }) => ({ cards: { played } }), 'should be none'],
    ['keeps its count of rounds', ROUND, () => ({ cards: { consecutiveCoupRounds: 1 } }), 'should be 0'],
    ['still shows the new card as the next', ROUND, () => ({ cards: { upcoming: [17] } }), 'should be none'],
  ])('fails if it %s', async (_, path, spoil, words) => {
    await expect(testPaths([path], dealing([17, 18], spoil), { shrink: false })).rejects.toThrow(words);
  });

  test('fails if it deals another card than the one that the game names', async () => {
    const adapter = {
      ...oracleEngine,
      start: (position) => oracleEngine.start({ ...position, cards: { ...position.cards, upcoming: [17] } }),
    };
    await expect(testPaths([game(table(), PASSES)], adapter, { shrink: false })).rejects.toThrow('(40)');
  });
});

test.each([
  { position: (subject) => ({ ...oracleEngine.position(subject), aid: 0 }) },
  { accepts: () => true },
  { accepts: () => false },
  { send: () => Promise.reject(new Error('no button')) },
])('a failure of testPaths does not call a UI an engine, %#', async (fault) => {
  const { message } = await testPaths([ROUND], { ...oracleEngine, ...fault }).catch((error) => error);
  expect(message).toMatch(/your program/i);
  expect(message).not.toMatch(/engine/i);
});
