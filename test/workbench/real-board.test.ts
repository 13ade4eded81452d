import { expect, test } from 'vitest';
import { parsePosition, positionOf } from 'fitl-coup';
import { corrected } from '../../workbench/src/edit/correct';
import { runOf, snapshotAt } from '../../workbench/src/game/run';
import { boardStateOf, realBoardBefore } from '../../workbench/src/play/real-board';
import { tasksBetween } from '../../workbench/src/play/tasks';
import { garrison, table, us } from '../helpers/games.js';

const runOn = (fields, ...events) => runOf({ position: parsePosition(table(fields)), events });

test.each([
  [126, 'Put Young Turks (126) on top of the leader box'],
  [129, 'Put Failed Attempt (129) at the bottom of the leader box'],
])('the checklist says where Coup card %i goes (2.4)', (played, text) => {
  const run = runOn({ rules: 'first-edition', leaders: [125], cards: { played, upcoming: [1] } });
  const tasks = tasksBetween(realBoardBefore(run, 0).confirmed, boardStateOf(snapshotAt(run, 0)));
  expect(tasks.map((task) => task.text)).toContain(text);
});

// ARVN earns up to the cap of 75, and then pays 3 for one Pacification.
const atTheCap = () =>
  runOn({ rules: 'first-edition', arvnResources: 70, aid: 20, spaces: { hue: garrison() } }, us('hue'));

test('Resources entered in mid-round are what the replay gives, though the cap took part of the earnings', () => {
  const { course, cursor, misses } = corrected(atTheCap(), 1, { arvnResources: 60 });
  expect([positionOf(snapshotAt(runOf(course), cursor)).arvnResources, misses]).toEqual([60, []]);
});

test('Resources that no earlier table can give are reported', () => {
  expect(corrected(atTheCap(), 1, { arvnResources: 75 }).misses).toEqual([
    expect.objectContaining({ field: 'arvnResources', before: 75, after: 72 }),
  ]);
});
