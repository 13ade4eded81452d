import { expect, test } from 'vitest';
import { parsePosition, positionOf, scenarios } from 'fitl-coup';
import { newGame } from '../../workbench/src/game/game';
import * as actions from '../../workbench/src/page/actions';
import { showing, snapshotOf } from '../../workbench/src/page/context';
import { END_CARD } from '../helpers/games.js';

const position = parsePosition({ ...scenarios.full, cards: { played: 1, upcoming: [2], coupsLeft: 6 } });
const end = (card) => ({ ...END_CARD, card });

const after = (page, action, event) => ({ ...page, ...actions[action](page, event) });
const pageAt = (events, cursor) => ({ ...showing(newGame({ position, events }, cursor)), preferences: {} });
const ending = (page, card) => after(page, 'play', { events: [end(card)] });
const playedOn = (page) => positionOf(snapshotOf(page)).cards.played;

test('a card that is ended twice is ended once', () => {
  const page = ending(ending(pageAt([]), 1), 1);
  expect([playedOn(page), page.timeline.events]).toEqual([2, [end(1)]]);
});

test('ending a card follows a line that does not name it, and leaves one that names another', () => {
  const pages = [END_CARD, end(7)].map((event) => ending(pageAt([event], 0), 1));
  expect(pages.map((page) => [playedOn(page), page.game.lines.length])).toEqual([
    [2, 1],
    [2, 2],
  ]);
});

test('a card that is corrected afterwards is still ended', () => {
  const draft = after(after(pageAt([end(1), end(2)], 0), 'startDraft'), 'change', {
    step: { 'cards.upcoming': [3] },
  });
  const { timeline, notice } = after(draft, 'apply');
  expect([timeline.events.slice(1), notice]).toEqual([[end(1), end(3)], undefined]);
});

test('replaying a file that ends a card twice leaves the repeat out', () => {
  const page = after(after(pageAt([end(1), end(1)]), 'startDraft'), 'apply');
  expect([playedOn(page), page.timeline.events.length]).toEqual([2, 1]);
});
