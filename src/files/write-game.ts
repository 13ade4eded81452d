import * as v from 'valibot';
import { fileSchemas, type Game } from '../board/game.js';
import { fieldsOf } from '../board/schema-parts.js';
import { copy } from '../board/values.js';

/** A host may keep fields of its own on a game, and the reader would refuse those. */
const HEADING = Object.keys(fieldsOf(fileSchemas(v.unknown()).nested)).filter(
  (field) => field !== 'position' && field !== 'events',
) as (keyof Game)[];

/** A game as JSON, with one space and one event to a line so that saves compare well. */
export function writeGame(game: Game): string {
  const { position, events } = game;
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
  const heading = members(copy(Object.fromEntries(HEADING.map((field) => [field, game[field]]))));
  return `{${block([...heading, `"position": {${start}}`, `"events": [${moves}]`], '')}}\n`;
}
