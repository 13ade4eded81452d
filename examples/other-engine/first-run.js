import { conform } from 'fitl-coup/testing';
import { adapter, options } from './adapter.js';

console.log((await conform(adapter, options)).text);
