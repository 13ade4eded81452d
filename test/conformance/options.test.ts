import { expect, test } from 'vitest';
import { coupMachine } from 'fitl-coup';
import { conform, conformanceCases } from 'fitl-coup/testing';
import { oracleEngine } from '../oracle/engine.js';
import { oracleWith } from './faulty.js';

const AT_0 = 'Reset: The Trail is at 0';
const AT_2 = 'Reset: The Trail is at 2';
const stuck = oracleWith('the Trail stays at 0');

test.each([
  [{ rule: 'first-edition' }, 'rule: is not an option; the options are rules,'],
  [{ compare: 'step' }, 'compare: must be moves or steps'],
  [{ only: 5 }, 'only: must be a name'],
  [{ rulings: 'no' }, 'rulings: must be true or false'],
  [{ ignore: ['cards.consecutive'] }, '"cards.consecutive" is not a field'],
  [{ ignore: ['spaces.hue.usTroops'] }, 'is not a field'],
  [{ rules: 'third-edition' }, 'rules: must be'],
  [{ effects: 'no' }, 'effects: must be true or false'],
  ['first-edition', 'must be an object'],
])('%j is refused', async (options, message) => {
  await expect(conform(oracleEngine, options)).rejects.toThrow(message);
  expect(() => conformanceCases(options)).toThrow(message);
});

test('only and skip take whole names and patterns, and onProgress counts what they leave', async () => {
  const heard = [];
  const options = {
    only: [/^Reset: The Trail is at \d$/g, 'Reset'],
    skip: AT_0,
    onProgress: (one) => heard.push(one),
  };
  expect(await conform(stuck, options)).toMatchObject({ passed: true, cases: 4 });
  expect(heard).toEqual([1, 2, 3, 4].map((done) => ({ done, total: 4 })));
});

test('a known case does not stop a pass, and one that now holds is mended', async () => {
  const only = [AT_0, AT_2];
  const report = await conform(stuck, { only, known: only, bail: true });
  expect(report).toMatchObject({ passed: true, findings: [], mended: [AT_2] });
  expect(report.text).toBe(`1 of 2 cases hold, 1 fails as known.\n\nThese known cases now hold:\n  ${AT_2}`);
  expect(await conform(stuck, { only, known: [AT_2] })).toMatchObject({ passed: false, mended: [AT_2] });
});

test('a list that has a plain case has it in every circumstance, but only takes each by its own name', async () => {
  const only = /^Reset: The Trail is at 0( \(|$)/;
  const { cases, findings } = await conform(stuck, { only });
  expect(findings[0].cases).toContain(`${AT_0} (circumstances 2)`);
  expect(await conform(stuck, { only, known: [AT_0] })).toMatchObject({ passed: true, cases, mended: [] });
  expect(await conform(stuck, { only, skip: AT_0 })).toMatchObject({ cases: 0 });
  expect(await conform(stuck, { only: `${AT_0} (circumstances 2)` })).toMatchObject({
    passed: false,
    cases: 1,
  });
});

test('what is ignored is not compared, and the rest is', async () => {
  const position = (subject) => {
    const { cards, ...table } = oracleEngine.position(subject);
    const spaces = Object.entries(table.spaces).map(([id, space]) => [id, { ...space, terror: 9 }]);
    return { ...table, ineligible: ['vc'], spaces: Object.fromEntries(spaces) };
  };
  const run = (...ignore) =>
    conform({ ...oracleEngine, position }, { only: /^Reset/, skip: /circumstances/, ignore });
  expect((await run('cards', 'ineligible', 'spaces.*.terror')).passed).toBe(true);
  expect((await run('cards', 'ineligible', 'spaces.hue.terror')).passed).toBe(false);
  expect((await run('cards', 'spaces')).findings[0].message).toContain('Ineligible should be none');
});

/** Shows the table as its step began, as an engine that takes a whole step as one move does. */
const stepwise = (engine) => ({
  ...engine,
  start: (position) => {
    const subject = engine.start(position);
    return Object.assign(subject, { shown: subject.state });
  },
  send(subject, event) {
    engine.send(subject, event);
    if (event.type === 'endCard' || subject.state.step !== subject.shown.step) subject.shown = subject.state;
  },
  position: ({ shown }) => engine.position({ state: shown }),
});

test(
  'by steps, such an engine passes, and a wrong move is still found where its case would end in mid-step',
  { tags: 'long' },
  async () => {
    const only = 'Pacification: US shifts one space under Ky';
    expect((await conform(stepwise(oracleEngine), { only })).passed).toBe(false);
    expect((await conform(stepwise(oracleEngine), { compare: 'steps' })).findings).toEqual([]);
    expect(
      (await conform(stepwise(oracleWith('Ky costs 3')), { only, compare: 'steps' })).findings,
    ).toMatchObject([{ message: expect.stringContaining('for 4 Resources under Nguyen Cao Ky') }]);
  },
);

test('a case is played before the later ones are made, and a name makes only its own scene', async () => {
  // Every case that gets to Support asks this guard as it is made.
  let asked = 0;
  const machine = coupMachine.provide({ guards: { cardSetsCost: () => (asked++, false) } });
  const start = () => Promise.reject(new Error('not yet'));
  expect(await conform({ ...oracleEngine, start }, { machine, bail: true })).toMatchObject({ cases: 1 });
  expect(await conform(oracleEngine, { machine, only: AT_2 })).toMatchObject({ passed: true, cases: 1 });
  expect(asked).toBe(1);
});
