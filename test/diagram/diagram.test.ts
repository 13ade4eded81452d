import { expect, test } from 'vitest';
import { PHASES } from 'fitl-coup';
import { DETAILS } from '../../src/diagram/boxes.js';
import { chartOf, statesIn } from '../../src/diagram/chart.js';
import { insideOf, phaseAlone, roundOverview } from '../../src/diagram/fold.js';
import { layOut } from '../../src/diagram/layout.js';
import { PRINTED } from '../../src/diagram/picture.js';
import { SHAPES } from '../../src/inspect/drawings.js';
import { fitl } from '../helpers/command.js';

const states = statesIn(chartOf());
const transitions = states.flatMap((state) => state.transitions);
const diagram = async (...flags) => (await fitl(['diagram', ...flags])).stdout;

test('the SVG shows every state, transition and guard', async () => {
  const svg = await diagram('--format', 'svg');
  const named = (kind) =>
    new Set([...svg.matchAll(new RegExp(`data-${kind}="(.*?)"`, 'g'))].flatMap(([, ids]) => ids.split(' ')));
  expect(named('state')).toEqual(new Set(states.map(({ id }) => id)));
  expect(named('transition')).toEqual(new Set(transitions.map(({ id }) => id)));
  expect(named('guard')).toEqual(new Set(transitions.flatMap(({ guards }) => guards)));
});

test('Mermaid and JSON give one phase, with its automatic transitions', async () => {
  const mermaid = await diagram('--format', 'mermaid', '--phase', 'support');
  expect(mermaid).toMatch(
    /^stateDiagram-v2\n.*pacificationCost --> pacifyUS : always \[kyRaisesCost\] \/ setKyCost/s,
  );
  expect(mermaid).toContain('pacificationCost --> pacifyUS : else / setUsualCost');
  expect(await diagram('--format', 'mermaid', '--phase', 'victory')).toContain(
    'checkVictory --> victoryDone : else',
  );
  expect(mermaid).not.toContain('sabotage');
  expect(
    JSON.parse(await diagram('--format', 'json', '--phase', 'coupVictory')).states[0].transitions[0],
  ).toMatchObject({ event: 'always', guards: ['aFactionHasWon'], target: 'victoryEndsGame' });
});

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The stretches of an arrow, less their ends, which touch the states that it joins. */
const stretchesOf = ({ points }) =>
  points.slice(1).map((to, index) => {
    const from = points[index];
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    return { x, y: y + 1, width: Math.abs(from.x - to.x), height: Math.abs(from.y - to.y) - 2 };
  });

const parts = states.filter((state) => state.states.length);
const LAYOUTS = [
  ['the whole chart', chartOf(), PRINTED],
  ['the overview', roundOverview(chartOf()), PRINTED],
  ...Object.keys(PHASES).map((phase) => [`printed ${phase}`, phaseAlone(chartOf(), phase), PRINTED]),
  ...parts.flatMap((part) =>
    DETAILS.flatMap((detail) =>
      SHAPES[detail].map((shape) => [
        `${part.id} at ${detail} ${JSON.stringify(shape)}`,
        insideOf(part),
        { ...shape, detail, isFramed: false },
      ]),
    ),
  ),
];

test.each(LAYOUTS)('in %s, nothing lies on a state, and a label only on its arrow', async (_, part, look) => {
  const layout = await layOut(part, look);
  const boxes = [...layout.states.filter(({ state }) => !state.states.length), ...layout.exits];
  const piecesOf = (arrow) => [...stretchesOf(arrow), ...arrow.labels];
  const others = [...boxes, ...layout.arrows.flatMap(piecesOf)];
  expect(boxes.filter((a) => others.some((b) => a !== b && overlap(a, b)))).toEqual([]);

  for (const arrow of layout.arrows)
    for (const label of arrow.labels) {
      const { x, y, width, height, transition } = label;
      const foreign = layout.arrows.filter((one) => one !== arrow).flatMap(piecesOf);
      expect(arrow.transitions).toContain(transition);
      expect(
        stretchesOf(arrow).some((stretch) => overlap(label, stretch)),
        transition.id,
      ).toBe(true);
      expect(
        foreign.filter((piece) => overlap(label, piece)),
        transition.id,
      ).toEqual([]);
      expect(Math.min(x, y, layout.width - x - width, layout.height - y - height)).toBeGreaterThan(0);
    }
});

test('inside a phase, each ending leads where the round sends it', () => {
  const finals = insideOf(states.find(({ id }) => id === 'coupRedeploy')).states.filter(
    ({ kind }) => kind === 'final',
  );
  expect(finals.map(({ id, transitions }) => [id, ...transitions.map(({ target }) => target)])).toEqual([
    ['redeployDone', 'coupCommitment'],
    ['redeployEndsGame', 'roundEndsGame'],
  ]);
});

let whole;

test.each([
  ['victoryEndsGame', 'coupVictory.onDone.gameOver'],
  ['victoryDone', 'coupVictory.onDone'],
  ['redeployEndsGame', 'coupRedeploy.onDone.gameOver'],
  ['redeployDone', 'coupRedeploy.onDone'],
])('in the whole chart, the line from %s is that of %s', async (end, id) => {
  const layout = await (whole ??= layOut(chartOf(), PRINTED));
  const { x, y, width, height } = layout.states.find(({ state }) => state.id === end);
  const [start] = layout.arrows.find((arrow) => arrow.transitions[0]?.id === id).points;
  expect([start.x > x && start.x < x + width, Math.abs(start.y - y - height) <= 1]).toEqual([true, true]);
});
