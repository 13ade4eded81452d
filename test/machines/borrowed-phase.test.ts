import { expect, test } from 'vitest';
import { describeLimits, replay } from 'fitl-coup';
import { readGame, writeGame } from 'fitl-coup/files';
import {
  arvn,
  at,
  borrow,
  CITIES,
  commit,
  END_CARD,
  game,
  garrison,
  inEach,
  pass,
  play,
  refusalOf,
  reveal,
  shaded,
  table,
  unshaded,
  us,
} from '../helpers/games.js';

const on = (played, { cards, ...fields } = {}) =>
  table({
    rules: 'first-edition',
    cards: { played, ...cards },
    spaces: inEach(CITIES, garrison()),
    ...fields,
  });
const story = ({ trace }) =>
  trace.slice(1).map(({ phase, rule, borrowedBy, text }) => `${phase} ${rule} ${borrowedBy} ${text}`);

test.each([
  [
    64,
    {},
    [
      { type: 'borrowPhase', faction: 'us' },
      { type: 'borrowPhase', faction: 'arvn' },
    ],
  ],
  [73, {}, [borrow()]],
  [84, {}, [borrow()]],
  [96, {}, [borrow()]],
  [44, {}, []],
])('card %i offers its phase', (card, fields, offered) => {
  expect(play(on(card, fields)).legal).toEqual([{ ...END_CARD, card }, ...offered]);
});

test('the trace names the card, under the phase that it runs', () => {
  expect(story(play(on(96), borrow(), us('hue'), pass('us'), pass('arvn')))).toEqual([
    'coupSupport 6.3.1 96 APC (96) runs Pacification by US and ARVN.',
    'coupSupport 6.3.1 96 A Pacification step costs 0 under APC (96).',
    'coupSupport 6.3.1 96 US pacifies Hue: shift toward Support, for 0 Resources under APC (96). Hue: Neutral → Passive Support; ARVN Resources stays 20.',
    'coupSupport 6.3.1 96 US passes to end its Pacification.',
    'coupSupport 6.3.1 96 ARVN passes to end its Pacification.',
    'cardBoundary 2.3.7 undefined Go back to APC (96).',
  ]);
  expect(story(play(on(73), borrow()))[0]).toBe(
    'coupCommitment 6.5 73 Great Society (73) runs a Commitment Phase.',
  );
  expect(story(play(on(84), borrow()))[0]).toBe('cardBoundary 2.4 84 To Quoc (84) runs desertion.');
});

test('it is no Coup card to the chart, and the view says whose phase it is', () => {
  const position = on(96, { cards: { upcoming: [125] } });
  const view = play(position, borrow());
  expect(view).toMatchObject({
    step: 'pacifyUS',
    phase: 'coupSupport',
    acts: 'us',
    borrowedBy: 96,
    monsoon: true,
  });
  expect(describeLimits(view)).toEqual(['Steps are free', '4 spaces left']);
  expect(at(position, borrow()).matches('coupCard')).toBe(false);
  expect(play(position, borrow(), pass('us'), pass('arvn'))).not.toHaveProperty('borrowedBy');
});

test.each([
  ['Komer does not discount Honolulu', on(64, { momentum: unshaded(16) }), borrow('us'), 3],
  ['Ky raises it, even with Komer', on(64, { momentum: unshaded(16), leaders: [127] }), borrow('arvn'), 4],
  ['a flipped Ky does not', on(64, { leaders: [127], leaderFlipped: true }), borrow('us'), 3],
  ['APC is free under both', on(96, { momentum: unshaded(16), leaders: [127] }), borrow(), 0],
])('%s', (_, position, event, cost) => expect(play(position, event).cost).toBe(cost));

test.each([
  [64, [borrow('arvn')]],
  [96, [borrow(), pass('us')]],
])('Mandate of Heaven holds ARVN to one space on card %i', (card, opening) => {
  expect(refusalOf(on(card, { capabilities: shaded(86) }), opening, arvn('hue'), arvn('kontum')).code).toBe(
    'cardSpaceLimit',
  );
});

test('Medevac applies to Great Society, and stays', () => {
  const position = on(73, { rules: 'second-edition', momentum: unshaded(15), casualties: { usTroops: 3 } });
  const view = play(position, borrow(), pass('us'));
  expect(view.position).toMatchObject({
    casualties: {},
    outOfPlay: { usTroops: 15 },
    momentum: unshaded(15),
  });
});

test('the next card borrows afresh, and the next round has its own counts', () => {
  const four = CITIES.slice(0, 4).map((id) => us(id));
  const position = on(96, { cards: { upcoming: [64, 128] } });
  const honolulu = [borrow(), ...four, pass('us'), pass('arvn'), END_CARD, borrow('us')];
  expect(play(position, honolulu).spacesLeft).toBe(4);
  const round = [...honolulu, us('hue'), pass('us'), END_CARD];
  expect(play(position, round)).toMatchObject({ step: 'pacifyUS', spacesLeft: 4, cost: 3 });
  expect(play(position, round, pass('us'), pass('arvn')).step).toBe('agitateVC');
});

test('a game file holds a borrowed phase, in mid-step too', () => {
  const played = readGame(JSON.stringify(game(on(73), borrow(), commit('available', 'hue', 2)))).game;
  expect(replay(readGame(writeGame(played)).game)).toMatchObject({
    step: 'commitment',
    position: { spaces: { hue: { pieces: { usTroops: 3 } } } },
  });
});

test('a card that borrows nothing changes only the cards, as it ends and as the next is revealed', () => {
  const { trace } = play(on(73, { cards: { upcoming: [] } }), END_CARD, reveal(17));
  expect(trace.flatMap(({ changes }) => changes.map(({ field }) => field))).toEqual([
    'played',
    'upcoming',
    'played',
    'upcoming',
  ]);
});
