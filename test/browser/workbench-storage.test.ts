import { describe, expect, test } from 'vitest';
import { pass } from '../helpers/games.js';
import {
  cursorShown,
  gameNames,
  inGames,
  newTab,
  openGame,
  play,
  reload,
  start,
  stepShown,
  stored,
  useWorkbench,
} from '../workbench/player.js';

const open = useWorkbench();

/** Reloads the page with a script run before it. */
async function reloadWith(page, script) {
  await page.addInitScript(script);
  await page.reload();
  await page.locator('.fitl-turn').waitFor();
}

test('when the browser closes the connection, later moves are still stored', async () => {
  const page = await open();
  await reloadWith(page, () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
  });
  for (const faction of ['us', 'arvn']) {
    await page.evaluate(() => window.connection.close());
    await play(page, pass(faction));
    await stored(page);
  }
  await reload(page);
  expect([await stepShown(page), await gameNames(page)]).toEqual(['agitateVC', ['Playbook']]);
});

describe('when opening the database is never answered', () => {
  async function openHung() {
    const page = await open();
    await start(page, 'Short');
    await stored(page);
    await reloadWith(page, () => {
      const { open } = IDBFactory.prototype;
      IDBFactory.prototype.open = function (...args) {
        if (sessionStorage.answers) return open.apply(this, args);
        return Object.assign(Object.create(IDBOpenDBRequest.prototype), { addEventListener() {} });
      };
    });
    return page;
  }
  const answer = (page) => page.evaluate(() => (sessionStorage.answers = 'yes'));

  test('the page plays, says so, and stores the game once it can', async () => {
    const page = await openHung();
    expect(await page.getByRole('alert').textContent()).toContain('cannot be read just now');
    await play(page, pass('us'));
    expect(await page.locator('.unstored').textContent()).toContain('cannot store the game');
    await answer(page);
    await reload(page);
    expect([await stepShown(page), await gameNames(page)]).toEqual([
      'pacifyARVN',
      ['Playbook', 'Short scenario', 'Playbook'],
    ]);
  });

  test('the game that it shows meanwhile does not take the place of the player’s', async () => {
    const page = await openHung();
    await answer(page);
    await page.waitForTimeout(4000);
    await reload(page);
    expect(await gameNames(page)).toEqual(['Short scenario', 'Playbook']);
    expect(await page.locator('.top .game').textContent()).toContain('Short scenario');
  });
});

test('when the list of games is never answered, the page opens and says so', async () => {
  const page = await open();
  await reloadWith(page, () => {
    IDBObjectStore.prototype.getAll = () =>
      Object.assign(Object.create(IDBRequest.prototype), { addEventListener() {} });
  });
  expect(await page.getByRole('alert').textContent()).toContain('cannot be read just now');
});

test.each([true, false])(
  'lasting storage is asked for at the first move, and with the answer %s warned of',
  async (isGranted) => {
    const page = await open();
    await reloadWith(
      page,
      `navigator.storage.persist = async () => (window.wasAsked = true) && ${isGranted}`,
    );
    await start(page, 'Playbook');
    await stored(page);
    expect(await page.evaluate('window.wasAsked')).toBeUndefined();
    await play(page, pass('us'));
    await stored(page);
    const warnings = await inGames(page, (dialog) => dialog.getByText('seven days').count());
    expect([await page.evaluate('window.wasAsked'), warnings]).toEqual([true, isGranted ? 0 : 1]);
  },
);

describe('an upgrade of the database', () => {
  test('is not needed, so a released page that never lets go blocks nothing', async () => {
    const released = await open();
    await released.goto(new URL('licences.md', released.url()).href);
    await released.evaluate(
      () =>
        new Promise(
          (resolve) => ((window.held = indexedDB.open('fitl-coup', 1)).onsuccess = () => resolve()),
        ),
    );
    const tab = await released.context().newPage();
    await tab.goto(new URL('.', released.url()).href);
    await play(tab, pass('us'));
    await reload(tab);
    expect([await cursorShown(tab), await tab.getByRole('alert').count()]).toEqual(['1 of 1', 0]);
  });

  test('by a later version is not blocked by this one, which goes on storing', async () => {
    const page = await open();
    const later = await newTab(page);
    const outcome = await later.evaluate(
      () =>
        new Promise((resolve) => {
          const request = indexedDB.open('fitl-coup', 2);
          request.onsuccess = request.onblocked = ({ type }) => resolve(type);
        }),
    );
    expect(outcome).toBe('success');
    await play(page, pass('us'));
    await reload(page);
    await openGame(page, 'Playbook');
    expect(await stepShown(page)).toBe('pacifyARVN');
  });
});
