import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalEvents, parsePosition, playbook, positionOf, replay } from 'fitl-coup';
import { drafted } from '../../workbench/src/edit/draft';
import * as deeds from '../../workbench/src/game/deeds';
import { newGame } from '../../workbench/src/game/game';
import { treeOf } from '../../workbench/src/game/lines';
import { redo, undo } from '../../workbench/src/game/undo';
import { reachOf } from '../../workbench/src/game/run';
import { showing, snapshotOf } from '../../workbench/src/page/context';
import { PASSES, table } from '../helpers/games.js';

const among = (items, choice) => items[choice % items.length];
const EDITS = [
  { aid: 3 },
  { 'spaces.hue.pieces.arvnPolice': 0 },
  { 'cards.coupsLeft': 4 },
  { trail: 4 },
  { 'cards.played': 126, 'cards.upcoming': [] },
];

const DEEDS = {
  play(shown, choice) {
    const event = among(legalEvents(snapshotOf(shown)), choice);
    return event && deeds.play(shown.game, [event], 'Play');
  },
  goTo: ({ game, run }, choice) => deeds.goTo(game, choice % (reachOf(run) + 1)),
  correct(shown, choice) {
    const { correction } = drafted({
      ...shown,
      game: { ...shown.game, draft: { steps: [among(EDITS, choice)] } },
    });
    return correction && deeds.correct(shown.game, 'Edit', correction);
  },
  changePreset: ({ game }, choice) => deeds.changePreset(game, among(['base', 'second-edition'], choice)),
  switchLine: ({ game }, choice) =>
    deeds.switchLine(
      game,
      among(
        [...game.lines.keys()].filter((line) => !game.spot.deleted.includes(line)),
        choice,
      ),
    ),
  undo: ({ game }) => undo(game)?.game,
  redo: ({ game }) => redo(game)?.game,
};

const countOf = (branches) => branches.reduce((sum, branch) => sum + 1 + countOf(branch.branches), 0);
const boardOf = (shown) => positionOf(snapshotOf(shown));

test(
  'whatever is done, no move is lost, Undo and Redo are exact, and the download gives the board',
  { tags: 'long' },
  () => {
    const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(DEEDS)), fc.nat()), {
      minLength: 10,
      maxLength: 25,
    });
    fc.assert(
      fc.property(steps, (chosen) => {
        let shown = showing(newGame(playbook));
        for (const [name, choice] of chosen) {
          const game = DEEDS[name](shown, choice);
          if (!game || game === shown.game) continue;
          // Through a copy, as storage makes one.
          const next = showing(choice % 5 ? game : structuredClone(game), shown.run);
          shown.game.lines.forEach(({ events }, line) =>
            expect(next.game.lines[line].events.slice(0, events.length)).toEqual(events),
          );
          expect(countOf(treeOf(next.game))).toBe(
            next.game.lines.length - new Set(next.game.spot.deleted).size,
          );

          const [back, forth] = name === 'undo' ? [redo, undo] : [undo, redo];
          const taken = showing(back(next.game).game, next.run);
          expect(boardOf(taken)).toEqual(boardOf(shown));
          expect(boardOf(showing(forth(taken.game).game, next.run))).toEqual(boardOf(next));
          expect(
            replay({
              format: 1,
              position: next.run.position,
              events: next.run.events.slice(0, next.game.spot.cursor),
            }).position,
          ).toEqual(boardOf(next));
          shown = next;
        }
      }),
      { numRuns: 40, seed: 1964 },
    );
  },
);

test('a pass that names its step follows a line whose pass does not', () => {
  const { game, run } = showing(newGame({ position: parsePosition(table()), events: PASSES }, 0));
  const next = deeds.play(game, legalEvents(snapshotOf({ game, run })), 'Pass');
  expect([next.lines.length, next.spot.cursor]).toEqual([1, 1]);
});
