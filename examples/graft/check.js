import { conform } from 'fitl-coup/testing';
import { adapter, options } from '../other-engine/adapter.js';
import machine, { rules } from './graft.js';

console.log((await conform(adapter, { ...options, machine, rules, only: /^loseFace/ })).text);
