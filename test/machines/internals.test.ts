import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createActor, createMachine, not, stateIn } from 'xstate';
import { allHold, createStepper, emitting, transitionsOf } from '../../src/machines/internals.js';
import { ROOT } from '../helpers/command.js';

// If a release of XState moves one of these, the test that fails names it.

const door = () =>
  createMachine(
    {
      context: {},
      initial: 'shut',
      states: { shut: { on: { push: 'ajar' } }, ajar: { always: 'open' }, open: {} },
    },
    { guards: { yes: () => true, no: not('yes'), isShut: stateIn('shut') } },
  );

test('a named guard is judged alone, built-in or not', () => {
  const snapshot = createActor(door()).getSnapshot();
  expect(['yes', 'no', 'isShut'].map((name) => allHold(snapshot, { type: 'push' }, [name]))).toEqual([
    true,
    false,
    true,
  ]);
});

test('a stepper takes an event, and its microsteps show their transitions', () => {
  const sources = [];
  const take = createStepper((event) => {
    if (event.type === '@xstate.microstep')
      sources.push(...transitionsOf(event).map(({ source }) => source.key));
  });
  expect(take(createActor(door()).getSnapshot(), { type: 'push' }).value).toBe('open');
  expect(sources).toEqual(['shut', 'ajar']);
});

test('entries are made only for a listener, by a provided machine too, and * is only refused', () => {
  let made = 0;
  const actor = createActor(emitting(door(), () => [{ type: `creak ${++made}` }]).provide({})).start();
  const heard = [];
  actor.on('*', ({ type }) => heard.push(type));
  actor.send({ type: '*' });
  actor.send({ type: 'push' });
  expect(heard).toEqual(['creak 1']);
});

test('no other file reaches into XState', () => {
  const files = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((name) => name.endsWith('.ts'));
  const prying = /\._[a-z]|\b_(nodes|transitions)\b|eventListeners|AnyActorScope|and\(\[\]\)/;
  expect(files.filter((name) => prying.test(readFileSync(join(ROOT, 'src', name), 'utf8')))).toEqual([
    join('machines', 'internals.ts'),
  ]);
});
