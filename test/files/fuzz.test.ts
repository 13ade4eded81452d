import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { InputError, parseGame, playbook, replay } from 'fitl-coup';
import { readGame, writeGame } from 'fitl-coup/files';
import { anyValue, runs } from '../helpers/arbitraries.js';
import { game, readJson, table, unshaded, update, us } from '../helpers/games.js';

const rich = game(
  table({
    rules: { coupPlan: { maxConsecutiveRounds: 2 }, partners: ['coin'] },
    momentum: unshaded(7),
    leaders: [125],
  }),
  us('hue'),
  update({ aid: 1 }),
);
const SAMPLES = [playbook, rich, readJson('fixtures/trung-save-example')];
const TEXTS = [JSON.stringify(rich, null, 1), stringify(rich), stringify(playbook)];
const SPLICES = [
  '',
  '{',
  '}',
  '[',
  ']',
  ':',
  ',',
  '"',
  "'",
  '\n',
  '\t',
  '- ',
  '? ',
  '&a ',
  '*a',
  '<<: ',
  '!!binary ',
  '!!set ',
  '|',
  '#',
  '//',
  '/*',
  '---\n',
  '.nan',
  '1e999',
  '__proto__',
  '\x1b',
  '\ud800',
];

/** A valid game or an `InputError`, and nothing else. */
function outcomeOf(read) {
  try {
    const found = read();
    expect(parseGame(found).position).toEqual(found.position);
    expect(replay(found).step).toEqual(expect.any(String));
    return found;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.issues.length).toBeGreaterThan(0);
    return undefined;
  }
}

function check(input) {
  const found = outcomeOf(() => readGame(input).game);
  if (found)
    expect(JSON.parse(writeGame(found)).position).toEqual(JSON.parse(JSON.stringify(found.position)));
}

/** Replaces the value that these choices lead to. */
function graft(data, [choice, ...rest], value) {
  const keys = typeof data === 'object' && data ? Object.keys(data) : [];
  if (choice === undefined || keys.length === 0) return value;
  const key = keys[choice % keys.length];
  return Object.assign(Array.isArray(data) ? [...data] : { ...data }, {
    [key]: graft(data[key], rest, value),
  });
}

const route = fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 6 });

test('any bytes', () => fc.assert(fc.property(fc.uint8Array({ maxLength: 100 }), check), runs(300)));

test('a good file with its text damaged', () => {
  const splice = fc.tuple(fc.noBias(fc.nat()), fc.nat(12), fc.constantFrom(...SPLICES));
  const damage = (text, [at, cut, put]) =>
    text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut);
  fc.assert(
    fc.property(
      fc.constantFrom(...TEXTS),
      fc.array(splice, { minLength: 1, maxLength: 4 }),
      (text, splices) => check(splices.reduce(damage, text)),
    ),
    runs(400),
  );
});

test('a good file with any value in any place', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SAMPLES), route, fc.jsonValue({ maxDepth: 2 }), (data, choices, value) =>
      check(JSON.stringify(graft(data, choices, value))),
    ),
    runs(400),
  );
});

test('the strict parser, with any value in any place', () => {
  fc.assert(
    fc.property(
      route,
      anyValue,
      (choices, value) => void outcomeOf(() => parseGame(graft(rich, choices, value))),
    ),
    runs(400),
  );
});
