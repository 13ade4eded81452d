import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalEvents, parsePosition, positionOf, resume, stepOf, whyNot } from 'fitl-coup';
import { drafted } from '../../workbench/src/edit/draft';
import { lineOf, newGame } from '../../workbench/src/game/game';
import { fileOf } from '../../workbench/src/game/timeline';
import * as actions from '../../workbench/src/page/actions';
import { showing, snapshotOf } from '../../workbench/src/page/context';
import { describeMove } from '../../workbench/src/words/moves';
import { positions, runs } from '../helpers/arbitraries.js';
import { dice, pick, playOut, roll } from '../helpers/dice.js';
import {
  commit,
  edit,
  END_CARD,
  garrison,
  pass,
  PASSES,
  reveal,
  table,
  us,
  withdraw,
} from '../helpers/games.js';

const after = (page, action, event) => ({ ...page, ...actions[action](page, event) });

function editing(position, events, values, cursor = events.length) {
  const page = showing(newGame({ position: parsePosition(position), events }, cursor));
  return after(after(page, 'startDraft'), 'change', { step: values });
}

/** Answers each choice that the page asks for. */
function choosing(page, choose) {
  const { timeline } = drafted(page).correction;
  return timeline.refusal
    ? choosing(after(page, 'change', { step: choose(timeline.snapshots.at(-1)) }), choose)
    : page;
}

/** An edit that is likely to bear on these moves. */
function editFor(events, stream) {
  const among = (items) => items[roll(stream, items.length)];
  const places = events.flatMap(({ targetSpace, from, to }) => [targetSpace, from, to]);
  const space = among([...places.filter((id) => id && !/available|casualties/.test(id)), 'saigon']);
  const pieces = ['usTroops', 'arvnTroops', 'arvnPolice', 'nvaTroops', 'vcUndergroundGuerrillas'];
  return among([
    { [`spaces.${space}.pieces.${among(pieces)}`]: roll(stream, 4) },
    { [`spaces.${space}.pieces`]: {} },
    { [`spaces.${space}.pieces`]: { arvnTroops: 2, arvnPolice: 2 } },
    { [among(['arvnResources', 'vcResources', 'patronage'])]: among([0, 75]) },
    { 'casualties.usTroops': roll(stream, 5) },
    { 'cards.consecutiveCoupRounds': roll(stream, 2) },
    { 'cards.coupsLeft': 1 + roll(stream, 4) },
    { rules: among(['first-edition', 'second-edition']) },
  ]);
}

const momentOf = (snapshot) => `${positionOf(snapshot).cards.played} ${stepOf(snapshot)}`;

test(
  'over random games and edits, a move leaves the line only if it cannot be played and the player is told',
  { tags: 'long' },
  () => {
    const seen = { leftOut: 0, chosen: 0, keptLaterRound: 0 };
    fc.assert(
      fc.property(positions, dice, (position, stream) => {
        const whole = playOut(position, stream).events;
        const events = whole.slice(0, roll(stream, 2 * whole.length + 1));
        const cursor = roll(stream, events.length + 1);
        const draft = editing(
          position,
          events,
          editFor(events.slice(Math.max(0, cursor - 5)), stream),
          cursor,
        );
        fc.pre(drafted(draft).faults.length === 0);
        const ready = choosing(draft, (snapshot) => pick(legalEvents(snapshot), stream));
        const told = drafted(ready).correction.leftOut.map(({ event }) => event);
        const choices = ready.game.draft.steps.slice(1);
        const page = after(ready, 'apply');
        const line = lineOf(page.game).events;

        expect(resume(fileOf(page.timeline)).refused).toBeUndefined();
        // Nothing is lost if the edit stands where a move dealt the card, and deals the same one.
        const dealer = events[drafted(ready).correction.since - 1];
        const edited = line[events.indexOf(dealer)]?.table?.cards?.played;
        const dealt = edited && positionOf(draft.timeline.snapshots[events.indexOf(dealer) + 1]).cards.played;
        const isDealtByEdit = (event) =>
          event === dealer && !line.includes(event) && edited && edited === dealt;
        expect(line.filter((event) => event.type !== 'editTable' && !choices.includes(event))).toEqual(
          events.filter((event) => !told.includes(event) && !isDealtByEdit(event)),
        );
        expect(page.notice?.lines ?? []).toEqual(
          told.map((event) => expect.stringContaining(describeMove(event))),
        );

        // The replay does not come to a left-out move's own step and find it legal, once the moves before it are made.
        for (const event of told.filter(({ type }) => type.startsWith('coup'))) {
          const index = events.indexOf(event);
          const kept = events.slice(0, index).findLast((one) => line.includes(one));
          const own = page.timeline.snapshots
            .slice(line.indexOf(kept) + 1)
            .find((snapshot) => momentOf(snapshot) === momentOf(draft.timeline.snapshots[index]));
          if (own) expect(whyNot(own, event), describeMove(event)).toBeDefined();
        }

        if (page.game.past.length) {
          const { name, events: uncorrected } = lineOf(after(page, 'undo').game);
          expect([name, uncorrected.slice(0, events.length)]).toEqual(['First line', events]);
        }
        seen.leftOut += told.length;
        seen.chosen += choices.length;
        seen.keptLaterRound +=
          told.length > 0 && line.slice(cursor).some((event) => event.step === 'pacifyUS');
      }),
      runs(300),
    );
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
  },
);

const NEXT_ROUND = [END_CARD, reveal(126), us('hue'), pass('us')];
const TO_COMMITMENT = PASSES.slice(0, 6);
const withTroops = (rules) =>
  table({ rules, spaces: { hue: garrison(), saigon: { pieces: { usTroops: 2 } } } });

test('a step that is new is asked for, though it could be passed, and the next round is kept', () => {
  const round = [...TO_COMMITMENT, commit('saigon', 'available', 2), pass('us')];
  const draft = editing(
    withTroops('first-edition'),
    [...round, ...NEXT_ROUND],
    { rules: 'second-edition' },
    0,
  );
  // The moves are beyond the screen's, so the correction can also be applied without the choice.
  const unchosen = after(draft, 'apply');
  expect(unchosen.timeline.events).toEqual(round);
  expect(unchosen.notice.lines).toEqual(
    NEXT_ROUND.map((move) => expect.stringContaining(describeMove(move))),
  );
  const { timeline, notice } = after(
    choosing(draft, () => pass('vc')),
    'apply',
  );
  expect([timeline.events, notice]).toEqual([[...round, pass('vc'), ...NEXT_ROUND], undefined]);
});

test('a step that no longer comes loses its moves, and the round straight after it is kept', () => {
  const rules = { preset: 'second-edition', coupPlan: { maxConsecutiveRounds: 2 } };
  const position = { ...withTroops(rules), cards: { played: 128, upcoming: [126], coupsLeft: 3 } };
  const events = [...TO_COMMITMENT, commit('saigon', 'available', 2), pass('us'), withdraw('hue'), us('hue')];
  const { timeline, notice } = after(
    editing(position, events, { 'spaces.saigon.pieces.usTroops': 1 }),
    'apply',
  );
  expect([timeline.events, notice.lines]).toEqual([
    [...TO_COMMITMENT, pass('us'), us('hue')],
    [expect.stringMatching(/2 US Troops from Saigon/), expect.stringMatching(/^Withdrawal/)],
  ]);
});

test('an edit that changes the card says that it replaces the move that dealt it', () => {
  const position = { ...withTroops('base'), cards: { coupsLeft: 3 } };
  const applied = (values) => after(editing(position, [reveal(128), us('hue')], values), 'apply');
  const { timeline, notice } = applied({ 'cards.played': 126 });
  expect([timeline.events, notice.lines]).toEqual([
    [edit({ cards: { played: 126 } }), us('hue')],
    ['Reveal Nguyen Van Thieu (128). The edit deals the cards in its place.'],
  ]);
  expect(applied({ 'cards.coupsLeft': 2 }).timeline.events).toEqual([
    edit({ cards: { coupsLeft: 2 } }),
    reveal(128),
    us('hue'),
  ]);
});

test('an edit that begins a round, and a correction in that round, are one event of the one file', () => {
  const begins = edit({ cards: { played: 125, consecutiveCoupRounds: 0 } });
  const page = after(
    editing(table({ cards: { upcoming: [] } }), [...PASSES, begins, pass('us')], { aid: 3 }),
    'apply',
  );
  expect(page.timeline.events).toEqual([...PASSES, edit({ ...begins.table, aid: 3 }), pass('us')]);
  expect([stepOf(snapshotOf(page)), page.notice]).toEqual(['pacifyARVN', undefined]);
});
