import type { Game } from '../board/game.js';
import { copy } from '../board/values.js';

/** A game as JSON, with one space and one event to a line so that saves compare well. */
export function writeGame({ format, machine, houseRules, position, events }: Game): string {
  const { spaces, ...table } = position;
  const block = (lines: string[], indent: string): string =>
    lines.length ? `\n${lines.map((line) => `${indent}  ${line}`).join(',\n')}\n${indent}` : '';
  const members = (fields: object): string[] =>
    Object.entries(fields).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  const start = block([...members(table), `"spaces": {${block(members(spaces), '    ')}}`], '  ');
  const moves = block(
    events.map((event) => JSON.stringify(event)),
    '  ',
  );
  const heading = members(copy({ format, machine, houseRules }));
  return `{${block([...heading, `"position": {${start}}`, `"events": [${moves}]`], '')}}\n`;
}
