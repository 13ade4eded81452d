import { expect, test } from 'vitest';
import { PHASES } from 'fitl-coup';
import { openPart, playbookTo, stickingOut, useChart } from './chart/helpers.js';
import { press } from './page.js';

// test/diagram/diagram.test.ts checks the place of every branch's label. Here they are measured as a browser draws them.

const { openChart } = useChart();

/** Each label in sight, and whether all its lines are whole and nearer to its own arrow than to any other. */
const labelsShown = (page) =>
  page.locator('.chosen:visible').evaluateAll((labels) =>
    labels.map((label) => {
      const viewport = label.closest('.viewport');
      const room = viewport.getBoundingClientRect();
      function distance(box, path) {
        const points = Array.from({ length: path.getTotalLength() }, (_, at) =>
          path.getPointAtLength(at).matrixTransform(path.getScreenCTM()),
        );
        const gap = ({ x, y }) =>
          Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
        return Math.min(...points.map(gap));
      }
      const own = label.closest('.arrow').querySelector('path');
      const others = [...viewport.querySelectorAll('.arrow path')].filter((path) => path !== own);
      const lines = [...label.querySelectorAll('text')].map((text) => text.getBoundingClientRect());
      return {
        text: label.textContent,
        isWhole: lines.every(
          (box) =>
            box.left >= room.left &&
            box.right <= room.right &&
            box.top >= room.top &&
            box.bottom <= room.bottom,
        ),
        isNearest: lines.every((box) => others.every((path) => distance(box, own) < distance(box, path))),
      };
    }),
  );

const PLAYBOOK_BRANCHES = [
  '[roundIsAllowed]',
  '[noLoCIsDue] / sabotageNothing',
  'else / keepTrail',
  'else / setUsualCost',
  'else / loseAThirdOfTroops, returnTroops',
  'else / keepTrail',
];

// The sizes are the workbench's pane: in Chart and in Both at 1270×650 and at 1440×900, and on a phone.
test.each([
  [1270, 546, PLAYBOOK_BRANCHES],
  // Only Commitment is too tall for rows with guards, which need no labels.
  [1440, 848, ['else / loseAThirdOfTroops, returnTroops']],
  [405, 598, ['else / keepTrail']],
  [460, 848, PLAYBOOK_BRANCHES],
  [360, 540, []],
])('at %i×%i each label is whole, and nearest to its own arrow', async (width, height, due) => {
  const page = await openChart(playbookTo(23), { width, height });
  await press(page, 'Last card');
  const labels = [];
  for (const part of ['coupCard', ...Object.keys(PHASES)]) {
    await openPart(page, part);
    const shown = await labelsShown(page);
    expect(shown.filter(({ isWhole, isNearest }) => !isWhole || !isNearest)).toEqual([]);
    if (shown.length) expect(await stickingOut(page, '.chosen text', '.chosen'), part).toEqual([]);
    labels.push(...shown.map(({ text }) => text));
  }
  expect(labels).toEqual(due);
});

test('the keyboard reaches the label of the branch taken, and of no other', async () => {
  const page = await openChart(playbookTo(0), { width: 460, height: 848 });
  const reached = await page
    .locator('.label [data-action]')
    .evaluateAll((words) =>
      words.filter((word) => (word.focus(), word.matches(':focus'))).map(({ dataset }) => dataset.action),
    );
  expect(reached).toEqual(['setUsualCost']);
});
