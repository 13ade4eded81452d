import { playbook } from 'fitl-coup';
import { coveringPaths, testPaths } from 'fitl-coup/testing';

const paths = coveringPaths({ position: playbook.position, until: 'redeployARVNTroops' });
// Your own driver goes here.
const coverage = await testPaths(paths, { start() {}, send() {}, check() {} });
console.log(JSON.stringify(coverage));
