import { expect, test } from 'vitest';
import { PHASES } from 'fitl-coup';
import { chartOf, statesIn } from '../../src/diagram/chart.js';
import { withOpenPhase } from '../../src/diagram/fold.js';
import { layOut } from '../../src/diagram/layout.js';
import { fitl } from '../helpers/command.js';

const states = statesIn(chartOf());
const transitions = states.flatMap((state) => state.transitions);
const diagram = (...flags) => fitl(['diagram', ...flags]).stdout;

test('the SVG shows every state, transition and guard', () => {
  const svg = diagram('--format', 'svg');
  const named = (kind) =>
    new Set([...svg.matchAll(new RegExp(`data-${kind}="(.*?)"`, 'g'))].flatMap(([, ids]) => ids.split(' ')));
  expect(named('state')).toEqual(new Set(states.map(({ id }) => id)));
  expect(named('transition')).toEqual(new Set(transitions.map(({ id }) => id)));
  expect(named('guard')).toEqual(new Set(transitions.flatMap(({ guards }) => guards)));
});

test('Mermaid and JSON give one phase, with its automatic transitions', () => {
  const mermaid = diagram('--format', 'mermaid', '--phase', 'support');
  expect(mermaid).toMatch(
    /^stateDiagram-v2\n.*pacificationCost --> pacifyUS : always \[kyRaisesCost\] \/ setKyCost/s,
  );
  expect(mermaid).not.toContain('sabotage');
  expect(
    JSON.parse(diagram('--format', 'json', '--phase', 'coupVictory')).states[0].transitions[0],
  ).toMatchObject({ event: 'always', guards: ['aFactionHasWon'], target: 'victoryEndsGame' });
});

test.each(Object.keys(PHASES))('with %s open, no label or state lies on another', async (phase) => {
  const layout = await layOut(withOpenPhase(chartOf(), phase));
  const boxes = [
    ...layout.states.filter(({ state }) => !state.states.length),
    ...layout.arrows.flatMap(({ label }) => label ?? []),
  ];
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
});
