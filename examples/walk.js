import assert from 'node:assert';
import { playbook, positionOf } from 'fitl-coup';
import { coveringPaths, testPaths } from 'fitl-coup/testing';

const paths = coveringPaths({ position: playbook.position, until: 'redeployARVNTroops' });

// Your UI goes here. This one knows only that VC earns 7, and pays 1 to agitate.
const coverage = await testPaths(paths, {
  start: (position) => ({ shown: position.vcResources + 7 }),
  send: (ui, event) => (ui.shown -= event.type === 'coupAgitateVC' ? 1 : 0),
  check: (ui, expected) => assert.equal(ui.shown, positionOf(expected).vcResources),
});
console.log(JSON.stringify(coverage));
