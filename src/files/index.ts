export { cardWarnings } from '../board/card-lists.js';
export { describeIssue, InputError, type InputIssue } from '../board/input-error.js';
export { LIMITS } from './limits.js';
export { readGame, type Location, type ReadOptions, type ReadResult } from './read.js';
export { writeGame, writeTemplate } from './write.js';
