import { PIECE_IDS, viewOf, type CoupSnapshot, type InputIssue, type Refusal } from 'fitl-coup';
import { pathName } from './paths';

// The library words its messages for files and programs. These are the same, for a player.

const PATH = /\b(?:spaces|cards|leaders|casualties|outOfPlay)(?:\.[\w-]+)+/g;
const PIECE_LIST = new RegExp(` \\((?:(?:${PIECE_IDS.join('|')})(?:, )?)+\\)`, 'g');

function reworded(message: string): string {
  return message
    .replace(PATH, pathName)
    .replace(PIECE_LIST, '')
    .replace(/the (\w+[A-Z]\w+) option/, (_, option: string) => `the option “${pathName(option)}”`)
    .replace('spaces: ', '');
}

export function sayIssue({ file, line, column, path, message }: InputIssue): string {
  const where = [file, line, column].filter((part) => part !== undefined).join(':');
  const subject = pathName(path);
  const text = [where, !message.startsWith(subject) && subject, reworded(message)].filter(Boolean).join(': ');
  return `${where ? text : text.charAt(0).toUpperCase() + text.slice(1)}${/[.?]$/.test(text) ? '' : '.'}`;
}

export function describeRefusal({ code, rule, message }: Refusal, snapshot: CoupSnapshot): string {
  const words =
    code === 'wrongStep'
      ? `It belongs to another step. This one is: ${viewOf(snapshot).question}`
      : reworded(message);
  return `${words} [${rule}]`;
}
