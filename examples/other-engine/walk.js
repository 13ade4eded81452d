import { playbook } from 'fitl-coup';
import { coveringPaths, testPaths } from 'fitl-coup/testing';
import { adapter, options } from './adapter.js';

const ignore = [...options.ignore, 'capabilities'];
const paths = coveringPaths({ position: playbook.position, until: 'redeployARVNTroops' });
console.log(JSON.stringify(await testPaths(paths, adapter, { ignore, compare: 'steps' })));
