import { playbook, positionOf } from 'fitl-coup';
import { coveringPaths, testPaths } from 'fitl-coup/testing';
import { expect, test } from 'vitest';

test("my engine keeps VC's purse as the model does", async () => {
  // Start after US and ARVN have pacified, and walk VC's turn.
  const paths = coveringPaths({
    position: playbook.position,
    after: playbook.events.slice(0, 6),
    until: 'redeployARVNTroops',
  });

  // Your own UI or engine goes here. This one knows that VC earns 7 and pays 1 a step.
  const coverage = await testPaths(paths, {
    start: (position) => ({ purse: position.vcResources + 7 }),
    send: (engine, event) => (engine.purse -= event.type === 'coupAgitateVC' ? 1 : 0),
    check: (engine, expected) => expect(engine.purse).toBe(positionOf(expected).vcResources),
  });

  expect(coverage.transitions.covered).toContain('agitateVC.coupAgitateVC');
});
