import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { playbook, scenarios } from 'fitl-coup';
import { game, readJson, table, update, us } from '../helpers/games.js';

const validate = new Ajv().compile(readJson('../schema/game.schema.json'));

test.each([
  [true, { ...playbook, $schema: 'x', note: 'y' }],
  [true, scenarios.medium],
  [true, game(table({ rules: { partners: ['coin'] } }), update({ aid: 1 }))],
  [true, table({ events: [us('hue')] })],
  [false, table({ events: [us('nowhere')] })],
  [false, table({ trail: 5 })],
  [false, table({ spaces: { hue: { pieces: { usTrops: 1 } } } })],
  [false, game(table(), us('nowhere'))],
])('the JSON Schema says %s: %#', (isValid, data) => {
  expect(validate(data)).toBe(isValid);
});
