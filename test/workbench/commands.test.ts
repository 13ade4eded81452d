import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalEvents, parsePosition, playbook, positionOf, replay } from 'fitl-coup';
import { drafted } from '../../workbench/src/edit/draft';
import * as commands from '../../workbench/src/game/commands';
import { newGame } from '../../workbench/src/game/game';
import { treeOf } from '../../workbench/src/game/lines';
import { redo, undo } from '../../workbench/src/game/undo';
import { reachOf } from '../../workbench/src/game/timeline';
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

const COMMANDS = {
  play(shown, choice) {
    const event = among(legalEvents(snapshotOf(shown)), choice);
    return event && commands.play(shown.game, [event], 'Play');
  },
  goTo: ({ game, timeline }, choice) => commands.goTo(game, choice % (reachOf(timeline) + 1)),
  correct(shown, choice) {
    const { correction } = drafted({
      ...shown,
      game: { ...shown.game, draft: { steps: [among(EDITS, choice)] } },
    });
    return correction && commands.correct(shown.game, 'Edit', correction);
  },
  changePreset: ({ game }, choice) => commands.changePreset(game, among(['base', 'second-edition'], choice)),
  switchLine: ({ game }, choice) =>
    commands.switchLine(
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
    const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(COMMANDS)), fc.nat()), {
      minLength: 10,
      maxLength: 25,
    });
    fc.assert(
      fc.property(steps, (chosen) => {
        let shown = showing(newGame(playbook));
        for (const [name, choice] of chosen) {
          const game = COMMANDS[name](shown, choice);
          if (!game || game === shown.game) continue;
          // Through a copy, as storage makes one.
          const next = showing(choice % 5 ? game : structuredClone(game), shown.timeline);
          shown.game.lines.forEach(({ events }, line) =>
            expect(next.game.lines[line].events.slice(0, events.length)).toEqual(events),
          );
          expect(countOf(treeOf(next.game))).toBe(
            next.game.lines.length - new Set(next.game.spot.deleted).size,
          );

          const [back, forth] = name === 'undo' ? [redo, undo] : [undo, redo];
          const taken = showing(back(next.game).game, next.timeline);
          expect(boardOf(taken)).toEqual(boardOf(shown));
          expect(boardOf(showing(forth(taken.game).game, next.timeline))).toEqual(boardOf(next));
          expect(
            replay({
              format: 3,
              position: next.timeline.position,
              events: next.timeline.events.slice(0, next.game.spot.cursor),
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
  const { game, timeline } = showing(newGame({ position: parsePosition(table()), events: PASSES }, 0));
  const next = commands.play(game, legalEvents(snapshotOf({ game, timeline })), 'Pass');
  expect([next.lines.length, next.spot.cursor]).toEqual([1, 1]);
});
