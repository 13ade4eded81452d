export { cardWarnings } from '../board/card-lists.js';
export { describeIssue, InputError, type InputIssue } from '../board/input-error.js';
export { LIMITS } from './size-limits.js';
export { readGame, type Location, type ReadOptions, type ReadResult } from './read.js';
export { writeTemplate } from './write-template.js';
export { writeGame } from './write-game.js';
