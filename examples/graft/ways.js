import { allWays, nameOf } from 'fitl-coup/testing';
import machine, { rules } from './graft.js';

const names = allWays({ machine, rules }).map(nameOf);
console.log(
  `${names.length} ways, ${names.filter((name) => name.includes('loseFace')).length} through loseFace`,
);
