import { expect, test } from 'vitest';
import { readJson } from '../helpers/games.js';
import {
  cursorShown,
  figures,
  lineNames,
  openGame,
  reload,
  space,
  stepShown,
  useWorkbench,
} from '../workbench/player.js';
import { press } from './page.js';

// The fixture is what the page of version 0.2 stored in IndexedDB, and is never edited. The expected values are
// what that page showed.

const open = useWorkbench();

/** IndexedDB keeps `undefined` and shared objects, which the fixture marks as `$undefined` and `$same`. */
function storedGames() {
  const games = readJson('fixtures/library-1.json');
  function revive(holder) {
    for (const [key, value] of Object.entries(holder)) {
      if (value?.$undefined) holder[key] = undefined;
      else if (value?.$same) holder[key] = value.$same.split('/').reduce((part, name) => part[name], games);
      else if (value && typeof value === 'object') revive(value);
    }
    return holder;
  }
  return revive(games);
}

async function openStored(name) {
  const page = await open();
  await page.evaluate(async (games) => {
    const settled = (request, event) => new Promise((resolve) => request.addEventListener(event, resolve));
    const opening = indexedDB.open('fitl-coup', 1);
    await settled(opening, 'success');
    const store = opening.result.transaction('games', 'readwrite').objectStore('games');
    store.clear();
    games.forEach((game) => store.put(game));
    await settled(store.transaction, 'complete');
  }, storedGames());
  await reload(page);
  await openGame(page, name);
  return page;
}

const shown = async (page) => ({
  cursor: await cursorShown(page),
  step: await stepShown(page),
  lines: await lineNames(page),
  ...(await figures(page, 'score')),
  ...(await figures(page, 'track')),
});

test('two rounds open, with edits on a card, of the deck, between cards and in mid-round', async () => {
  expect(await shown(await openStored('Playbook'))).toMatchObject({
    cursor: '32 of 32',
    step: 'agitateVC',
    lines: ['First line', '  Edit Aid, Patronage', '    Set Patronage to 9'],
    ...{ us: 48, arvn: 32, nva: 8, vc: 29 },
    ...{ aid: 30, patronage: 9, trail: 1, arvnResources: 75, nvaResources: 12, vcResources: 20 },
  });
});

test('a tree of lines opens, with edits of its starting table', async () => {
  expect(await shown(await openStored('hue.json'))).toMatchObject({
    // That page counted the edit of the starting table as a move.
    cursor: '2 of 2',
    step: 'pacifyUS',
    lines: [
      'First line',
      '  Set Hue, ARVN Police to 3',
      '    Set ARVN Resources to 30',
      '  Shift toward Support in Hue',
      '    Set Trail to 4',
    ],
    ...{ us: 34, trail: 4, arvnResources: 44, nvaResources: 18 },
  });
});

test('a draft opens with its Redo, over a round that an edit began', async () => {
  const page = await openStored('Full scenario');
  await press(page, 'Redo');
  expect(await space(page, 'hue').textContent()).toMatch(/1 Terror, .*2 US Troops, 3 US Bases/);
  await press(page, 'Discard');
  await press(page, 'Discard for good');
  expect(await shown(page)).toMatchObject({
    // That page counted the two edits as two moves.
    cursor: '2 of 2',
    step: 'pacifyARVN',
    lines: ['First line', '  Set Aid to 20'],
    ...{ us: 38, arvn: 35, aid: 20, arvnResources: 65 },
  });
});
