import { readFileSync } from 'node:fs';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { coupMachine, houseRules, playbook, resume, roundMachine } from 'fitl-coup';
import { Board, CoupTable } from 'fitl-coup/react';
import { readText, us } from '../helpers/games.js';

const textOf = (component, props) =>
  renderToStaticMarkup(createElement(component, props)).replace(/<.*?>/g, '');

test('every selector of the styles starts from a class of ours', () => {
  const css = readText('../dist/react/style.css').replace(/\/\*.*?\*\/|@container.*?\{/gs, '');
  const selectors = [...css.matchAll(/([^{}]+)\{/g)].flatMap(([, list]) => list.split(/,(?![^(]*\))/));
  expect(selectors.length).toBeGreaterThan(100);
  expect(selectors.filter((selector) => !/^\s*(:is\()?\.fitl-/.test(selector))).toEqual([]);
});

test('on a server, Board draws a position as people write it', () => {
  const tracks = {
    aid: 0,
    patronage: 0,
    totalEcon: 15,
    trail: 1,
    arvnResources: 0,
    nvaResources: 0,
    vcResources: 0,
  };
  const position = { ...tracks, cards: { coupsLeft: 1 }, spaces: { hue: { pieces: { usTroops: 2 } } } };
  expect(textOf(Board, { position })).toContain('Hue: Population 2, Neutral, COIN Control, 2 US Troops.');
});

test('a table that starts in mid-game shows only the last move as new', () => {
  const { snapshot } = resume({ ...playbook, events: playbook.events.slice(0, 1) });
  const text = textOf(CoupTable, { snapshot, onMove: () => 0 });
  expect([text.includes('Hue: Terror 1 → 0'), text.includes('ARVN earns')]).toEqual([true, false]);
});

const ANYWHERE = { guards: houseRules({ hasPolice: { holds: () => true, why: () => '' } }) };

test.each([
  ['coupMachine', coupMachine],
  ['roundMachine', roundMachine],
])('so does one on %s with a house rule, after moves that only that rule allows', (_, stock) => {
  const spaces = { ...playbook.position.spaces, hue: { terror: 1, pieces: { usTroops: 2 } } };
  const input = { ...playbook.position, spaces };
  const events = [us('hue', 'removeTerror'), us('hue')];
  expect(resume({ ...input, events }, { machine: stock }).refused.code).toBe('noPolice');
  const { snapshot } = resume({ ...input, events }, { machine: stock.provide(ANYWHERE) });
  const text = textOf(CoupTable, { snapshot, onMove: () => 0 });
  expect([text.includes('Neutral → Passive Support'), text.includes('Terror 1 → 0')]).toEqual([true, false]);
});

test('a table is drawn when its snapshot is restored without the house rules that it began with', () => {
  const game = { ...playbook, events: playbook.events.slice(0, 1) };
  const began = createActor(coupMachine.provide(ANYWHERE), { input: game }).start();
  const snapshot = createActor(coupMachine, { snapshot: began.getPersistedSnapshot() }).getSnapshot();
  expect(textOf(CoupTable, { snapshot, onMove: () => 0 })).toContain('Hue: Terror 1 → 0');
});

test('a server page reaches no hook or handler but through a file that says "use client"', () => {
  const reached = new Set([new URL('../../dist/react/index.js', import.meta.url).href]);
  const onServer = [];
  for (const file of reached) {
    const code = readFileSync(new URL(file), 'utf8');
    if (code.startsWith("'use client'")) continue;
    onServer.push(file.replace(/.*dist\/react\//, ''));
    expect(code, file).not.toMatch(/\buse[A-Z]\w+\(|\bon[A-Z]\w+:/);
    for (const [, path] of code.matchAll(/from '(\..*)'/g)) {
      const { href } = new URL(path, file);
      if (href.includes('/dist/react/')) reached.add(href);
    }
  }
  // What a client file exports is no value on the server, so `PLACES` must not be in one.
  expect(onServer).toEqual(expect.arrayContaining(['index.js', 'map/geography.js']));
});
