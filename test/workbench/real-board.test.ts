import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePosition, positionOf } from 'fitl-coup';
import { timelineOf, snapshotAt, tableAt } from '../../workbench/src/game/timeline';
import { boardStateOf, confirmedAs, realBoardBefore, withEdit } from '../../workbench/src/play/real-board';
import { tasksAt } from '../../workbench/src/play/tasks';
import { positions, runs } from '../helpers/arbitraries.js';
import { dice, playOut, roll } from '../helpers/dice.js';
import { commit, garrison, pass, table, TO } from '../helpers/games.js';

const textsOf = (tasks) => tasks.map(({ text }) => text);
const timelineOn = (fields, ...events) => timelineOf({ position: parsePosition(table(fields)), events });

test.each([
  [126, 'Put Young Turks (126) on top of the leader box'],
  [129, 'Put Failed Attempt (129) at the bottom of the leader box'],
])('the checklist says where Coup card %i goes (2.4)', (played, text) => {
  const timeline = timelineOn({ rules: 'first-edition', leaders: [125], cards: { played, upcoming: [1] } });
  const tasks = tasksAt(realBoardBefore(timeline, 0).confirmed, snapshotAt(timeline, 0));
  expect(textsOf(tasks)).toContain(text);
});

const committing = (...events) =>
  timelineOn(
    { spaces: { hue: garrison(), saigon: { pieces: { usTroops: 3 } } } },
    ...TO.commitment,
    ...events,
  );
const boardAt = (timeline, moves) => boardStateOf(snapshotAt(timeline, moves));

test('the checklist pairs places as the moves did, and names Available and the victory marker', () => {
  const timeline = committing(
    commit('saigon', 'hue', 1),
    commit('saigon', 'available', 2),
    commit('available', 'kontum', 1),
    pass('us'),
  );
  expect(textsOf(tasksAt(boardAt(timeline, 6), snapshotAt(timeline, 8)))).toEqual([
    'Move 1 US Troop from Saigon to Hue',
    'Move 2 US Troops from Saigon to Available',
  ]);
  expect(textsOf(tasksAt(boardAt(timeline, 9), snapshotAt(timeline, 8)))).toEqual([
    'Move 1 US Troop from Kontum to Available',
  ]);
  // 21 Troops and 6 Bases were Available. The marker moves when the phase ends.
  expect(textsOf(tasksAt(boardAt(timeline, 9), snapshotAt(timeline, 10)))).toContain(
    'US victory marker 27 → 28',
  );
});

test('a piece that was missed before the round is not asked for, though others have left its space since', () => {
  const timeline = committing(commit('saigon', 'hue', 1));
  const edit = { 'spaces.saigon.pieces.usTroops': 4 };
  const { confirmed } = withEdit(
    confirmedAs(boardAt(timeline, 7)),
    edit,
    timeline.position,
    tableAt(timeline, 7),
  );
  expect(confirmed.position.spaces.saigon.pieces).toEqual({ usTroops: 3 });
});

test(
  'between any two moments, a tick takes off its own task alone, and all of them give the board',
  { tags: 'long' },
  () => {
    fc.assert(
      fc.property(positions, dice, (position, stream) => {
        const timeline = timelineOf({
          position: parsePosition(position),
          events: playOut(position, stream).events,
        });
        const [from, to] = [0, 1].map(() => timeline.snapshots[roll(stream, timeline.snapshots.length)]);
        let board = boardStateOf(from);
        for (const left = tasksAt(board, to); left.length;) {
          const [task] = left.splice(roll(stream, left.length), 1);
          const ticked = task.mark(board, true);
          expect(task.mark(ticked, false)).toEqual(board);
          expect(textsOf(tasksAt(ticked, to))).toEqual(textsOf(left));
          board = ticked;
        }
        expect(board.position).toEqual({ ...positionOf(to), cards: expect.any(Object) });
      }),
      runs(100),
    );
  },
);
