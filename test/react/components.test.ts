import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { playbook, resume } from 'fitl-coup';
import { Board, CoupTable } from 'fitl-coup/react';
import { readText } from '../helpers/games.js';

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
