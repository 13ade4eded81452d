import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { checkGuards, coupMachine, resume, stepOf, whyNot } from 'fitl-coup';
import { createLiveChart } from 'fitl-coup/inspect';
import { toState } from '../../dist/diagram/chart.js';
import { findExample } from '../../workbench/src/examples/find.js';
import { PRESET_NAMES } from '../helpers/games.js';
import { repoFile } from '../helpers/manual.js';

// If a test here fails after a change to the chart, run: npm run generate

/** All that the chart offers: each transition, and each guard of those that a player sends. */
function offersIn({ transitions, states, sameAs }, prefix = '') {
  return [
    ...transitions.flatMap(({ id, event, guards }) => [
      prefix + id,
      ...(['always', 'onDone'].includes(event) ? [] : guards.map((guard) => `${prefix}${id}/${guard}`)),
    ]),
    ...states.flatMap((state) => offersIn(state, sameAs ? 'borrowed.' : prefix)),
  ];
}

const OFFERS = offersIn(toState(coupMachine.root, { repeatsBorrowed: true }));

function expectShown({ name, position, events, refused }) {
  const chart = createLiveChart();
  const actor = createActor(coupMachine, { input: position, inspect: chart.inspect }).start();
  for (const event of events) {
    expect(whyNot(actor.getSnapshot(), event), name).toBeUndefined();
    actor.send(event);
  }
  const [, borrowed, id, guard] = /^(borrowed\.)?([^/]*)\/?(.*)/.exec(name);
  const { active, last } = chart.whereabouts();
  if (!guard) {
    expect([last.has(id), chart.showTransition(name), refused], name).toEqual([true, true, undefined]);
    if (borrowed) expect(last, name).toContain('borrowedPhase');
    return;
  }
  const first = checkGuards(actor.getSnapshot(), refused).find(({ holds }) => !holds);
  expect([active.includes('borrowedPhase'), `${active.at(-1)}.${refused.type}`, first.guard], name).toEqual([
    !!borrowed,
    id,
    guard,
  ]);
}

describe.each(PRESET_NAMES)('under %s', (rules) => {
  test('every transition and every guard on a move has an example that shows it', () => {
    expect(OFFERS.filter((name) => !findExample(name, rules))).toEqual([]);
    for (const name of OFFERS) expectShown(findExample(name, rules));
  });

  test('an example has a remark just if it is of a twin, or under another rule set', () => {
    for (const wanted of OFFERS) {
      const { name, position, remarks } = findExample(wanted, rules);
      expect(remarks, wanted).toHaveLength((name !== wanted) + (position.rules !== rules));
    }
  });
});

test('none is left of what the chart no longer has', () => {
  const stored = repoFile('workbench/src/examples/examples.jsonl').trim().split('\n').map(JSON.parse);
  expect(stored.map(({ name }) => name).filter((name) => !OFFERS.includes(name))).toEqual([]);
});

test('a twin stands in only where the rules leave no game', () => {
  // No Event card borrows Agitation, and no faction sits out of a Coup Round.
  const impossible = /^borrowed\.agitateVC\.coup|^(pacifyUS|pacifyARVN|agitateVC)\.always/;
  const twinned = OFFERS.filter((name) => findExample(name, 'first-edition').name !== name);
  expect(twinned).toEqual(OFFERS.filter((name) => impossible.test(name)));
});

test.each([
  // Only the second edition has Rotation and Withdrawal.
  [
    'first-edition',
    /rotation|withdrawal|clearCasualties\.always\.rotation|countWithdrawn\.always\.withdrawal|checkLimit\.always\.coupCardIgnored/,
  ],
  ['second-edition', /clearCasualties\.always\.noRotation|checkLimit\.always\.coupCardIgnored/],
  // Terror blocks no shift, and a card with no round does not act.
  [
    'base',
    /rotation|withdrawal|clearCasualties\.always\.rotation|countWithdrawn\.always\.withdrawal|terrorAllowsShift|checkLimit\.always\.actsAnyway|leader\.always\.noRound/,
  ],
])('%s is left only for what its options rule out', (rules, impossible) => {
  const switched = OFFERS.filter((name) => findExample(name, rules).position.rules !== rules);
  expect(switched).toEqual(OFFERS.filter((name) => impossible.test(name)));
});

test("an example says that it leaves out a game's own options", () => {
  const { position, remarks } = findExample('pacifyUS.coupPass', { preset: 'base', negativeAid: false });
  expect([position.rules, remarks]).toEqual(['base', [expect.stringContaining('base with options')]]);
});

test('every example link of version 0.4 opens a game that comes to the same point', () => {
  const packed = readFileSync(new URL('../fixtures/examples-0.4.jsonl.gz', import.meta.url));
  const snapshotOf = ({ position, events }) => resume({ format: 3, position, events }).snapshot;
  const pointOf = (game) => [
    stepOf(snapshotOf(game)),
    !!game.refused,
    (game.refused ?? game.events.at(-1))?.type,
  ];
  for (const old of String(gunzipSync(packed)).trim().split('\n').map(JSON.parse)) {
    const [rules] = old.presets;
    const position = { ...old.position, rules };
    const found = findExample(old.name, rules);
    expect(pointOf(found), old.name).toEqual(pointOf({ ...old, position }));
    // A link to a guard names it after the slash.
    const refusing =
      found.refused && checkGuards(snapshotOf(found), found.refused).find(({ holds }) => !holds);
    expect(refusing?.guard, old.name).toBe(old.name.split('/')[1]);
  }
});

test('an example is of a move that someone might try, and under a printed edition if one has it', () => {
  for (const { name, refused = {}, position } of OFFERS.map((one) => findExample(one, 'first-edition'))) {
    if (name.endsWith('/wellFormed')) continue;
    expect(refused.troops + refused.police, name).not.toBe(0);
    if ('to' in refused) expect(refused.from === refused.to, name).toBe(name.endsWith('/goesElsewhere'));
    // Only there does a Coup card with no round not act.
    expect(position.rules === 'base', name).toBe(name === 'checkLimit.always.coupCardIgnored');
  }
  expect(findExample('checkLimit.always.actsAnyway', 'base').position.rules).toBe('first-edition');
});
