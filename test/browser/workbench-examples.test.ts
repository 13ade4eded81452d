import { describe, expect, test } from 'vitest';
import { game, pass, table, TO } from '../helpers/games.js';
import { repoFile } from '../helpers/manual.js';
import {
  cursorShown,
  download,
  field,
  gameNames,
  inGames,
  LAPTOP,
  openFile,
  play,
  reload,
  settled,
  space,
  start,
  stepShown,
  undo,
  useWorkbench,
} from '../workbench/player.js';
import { outOfView, tooSmall } from '../workbench/sight.js';
import { details, isActive, openPart, soon } from './chart/helpers.js';
import { press, seriousFindings } from './page.js';

const open = useWorkbench();
const WIDE = { width: 1440, height: 900 };
const SMALL = { width: 360, height: 640 };

const bar = (page) => page.locator('.example p').innerText();
const leave = (page) => page.getByRole('button', { name: /^My game/ }).click();
const taken = (page) => page.locator('.branch.taken').innerText();

async function follow(page, name) {
  await page.evaluate((hash) => (globalThis.location.hash = hash), `example=${name}`);
  await page.locator('.example').waitFor();
}

/** All that the page has stored, to the time of each write. */
const storage = (page) =>
  page.evaluate(async () => {
    const { indexedDB, localStorage, sessionStorage } = globalThis;
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await result(indexedDB.open(name));
    const games = await result(database.transaction('games').objectStore('games').getAll());
    database.close();
    return JSON.stringify([games, { ...localStorage }, { ...sessionStorage }]);
  });

describe('an example', () => {
  test('opens from an arrow, stops on its transition, and can be stepped through', async () => {
    const page = await open(WIDE);
    await openPart(page, 'coupResources');
    await page.locator('.arrow[data-transition~="degradeTrail.always.trailHeld"] polygon').click();
    expect(await page.getByRole('button', { name: /^Show me/ }).count()).toBe(4);
    await press(page, 'Show me: degradeTrail.always.trailHeld');
    await soon(() => taken(page)).toMatch(/✓\s+coinControlsLaosOrCambodia[^]*✓\s+cardHoldsTrail/);
    await isActive(page, 'degradeTrail');
    expect(await page.locator('.visit.active').innerText()).toContain('Oriskany');
    expect(page.url()).toMatch(/#example=degradeTrail\.always\.trailHeld$/);

    await page.getByRole('button', { name: 'US passes' }).hover();
    expect(await taken(page)).toContain('cardHoldsTrail');
    await press(page, 'Previous state');
    await isActive(page, 'spreadSabotage');
    await play(page, pass('us'));
    await isActive(page, 'pacifyARVN');
    expect(await bar(page)).toContain('You have moved from it');
    await page.getByRole('link', { name: 'degradeTrail.always.trailHeld' }).click();
    await isActive(page, 'degradeTrail');
    expect(await cursorShown(page)).toBe('0 of 0');
  });

  test('leaves the game, its draft and all that is stored as they were', async () => {
    const page = await open();
    await play(page, pass('us'));
    await press(page, 'Edit the table');
    await field(page, 'Aid').fill('33');
    await reload(page);
    const before = await storage(page);
    await follow(page, 'pacifyUS.coupPass');
    await isActive(page, 'pacifyUS');
    await play(page, pass('arvn'));
    await press(page, 'Chart');
    await page.keyboard.press('Control+z');
    await leave(page);
    expect([await field(page, 'Aid').inputValue(), page.url()]).toEqual([
      '33',
      expect.not.stringContaining('#'),
    ]);
    expect(await storage(page)).toBe(before);
  });

  test('enters the library when it is kept, with what was played in it', async () => {
    const page = await open();
    await follow(page, 'pacifyUS.coupPass');
    await play(page, pass('arvn'));
    await settled(page);
    await press(page, 'Keep');
    await page.getByText('Kept under Games').waitFor();
    await reload(page);
    expect(await gameNames(page)).toEqual(['Example of pacifyUS.coupPass', 'Playbook']);
    expect((await download(page)).events).toMatchObject([pass('us'), pass('arvn')]);
  });

  test('of a refusal opens by keyboard, and Back leaves it', async () => {
    const page = await open(WIDE);
    await page.locator('[data-state=pacifyUS] .head').focus();
    await page.keyboard.press('Enter');
    const offer = page.getByRole('button', { name: 'Show a refusal: pacifyUS.coupPacifyUS/hasPolice' });
    const isFocused = (locator) => locator.evaluate((node) => node.matches(':focus'));
    for (let tabs = 0; tabs < 60 && !(await isFocused(offer)); tabs++) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await soon(() => details(page)).toMatch(/^Refused[^]*✗ hasPolice Pacifying needs Police/);
    expect(await bar(page)).toMatch(/Refused: US pacifies .* Pacifying needs Police/);
    expect(await isFocused(page.locator('.example'))).toBe(true);
    expect(await seriousFindings(page)).toEqual([]);
    await page.goBack();
    await soon(() => cursorShown(page)).toBe('0 of 23');
  });

  test('says when it needs another rule set, and fits a phone', async () => {
    const page = await open(SMALL);
    await follow(page, 'withdrawal.coupWithdrawalShift/withinBudget');
    await isActive(page, 'withdrawal');
    expect(await bar(page)).toContain(
      'does not arise under first-edition, so it is shown under second-edition',
    );
    expect(await outOfView(page, ['.top > button', '.example', '.rewind'])).toEqual([]);
    await press(page, 'Table');
    expect(await bar(page)).toContain('Refused: Withdrawal');
    expect(await outOfView(page, ['.top > button', '.example', '.fitl-turn h2'])).toEqual([]);
    expect(await tooSmall(page)).toEqual([]);
    await leave(page);
    expect(await stepShown(page)).toBe('pacifyUS');
  });
});

describe('the link of an example', () => {
  test('opens in a new tab, for each that the manual shows', async () => {
    const page = await open();
    const links = repoFile('docs/reference/chart.md').match(/#example=[\w./]+/g);
    expect(links).toHaveLength(3);
    for (const link of links) {
      const tab = await page.context().newPage();
      await tab.goto(page.url() + link);
      await tab.locator('.branch.taken, .verdict.refused').waitFor();
      expect(await tab.locator('.example a').getAttribute('href')).toBe(link);
      await tab.close();
    }
  });

  test('can be pasted from another site, escaped and with a full stop', async () => {
    const page = await open();
    await inGames(page, async (dialog) => {
      await dialog
        .getByLabel('A friend’s link')
        .fill('https://club.invalid/#example=pacifyUS.coupPass%2FbyUS.');
      await press(dialog, 'Open the link');
    });
    expect(await bar(page)).toContain('cannot pass');
  });

  test('that names none says so, over the reader’s own game', async () => {
    const page = await open();
    await follow(page, 'pacifyUS.always.arvnAlone');
    expect(await bar(page)).toContain('No Coup card comes to this');
    await page.evaluate("location.hash = 'example=degradeTrail.always.9'");
    expect(await page.getByRole('alert').innerText()).toContain('no example named “degradeTrail.always.9”');
    expect(await cursorShown(page)).toBe('0 of 23');
  });
});

describe('the page', () => {
  test('fetches neither the chart nor the examples for the table, and says if they cannot be fetched', async () => {
    const page = await open(LAPTOP);
    const fetched = await page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)");
    const late = /\/(ChartPane|find)-/;
    expect(fetched.filter((name) => late.test(name))).toEqual([]);
    await page.route(late, (route) => route.fulfill({ contentType: 'text/javascript', body: 'throw 1' }));
    await press(page, 'Chart');
    await page.getByText('The chart could not be fetched').waitFor();
    await page.evaluate("location.hash = 'example=pacifyUS.coupPass'");
    await page.getByText('A part of this page could not be fetched').waitFor();
  });

  test.each([
    ['Chart', WIDE],
    ['Chart', SMALL],
    ['Both', { width: 1200, height: 700 }],
  ])('puts no notice over the chart, in %s at %j', async (view, size) => {
    const page = await open(WIDE);
    await press(page, view);
    await page.setViewportSize(size);
    const name = `${'a long name '.repeat(8)}.json`;
    const buffer = Buffer.from(JSON.stringify(table({ cards: { played: 1 } })));
    await inGames(page, (dialog) =>
      dialog.getByLabel('Open a file').setInputFiles({ name, mimeType: 'text/plain', buffer }),
    );
    const notice = await page.locator('.notice').boundingBox();
    const chart = await page.locator('.chart').boundingBox();
    expect(notice.x + notice.width <= chart.x || notice.y + notice.height <= chart.y).toBe(true);
  });
});

describe('a verdict in the chart', () => {
  const refusals = (page) => page.locator('.verdict.refused').count();

  test('is not passed on the move that has just been accepted', async () => {
    const page = await open(WIDE);
    for (const [faction, next] of [
      ['us', 'pacifyARVN'],
      ['arvn', 'agitateVC'],
    ]) {
      await play(page, pass(faction));
      await isActive(page, next);
      expect(await refusals(page)).toBe(0);
    }
    await openFile(page, game(table({ cards: { played: 64 } })));
    await page
      .getByRole('button', { name: /^Run Pacification/ })
      .first()
      .click();
    await isActive(page, 'pacifyUS');
    expect(await refusals(page)).toBe(0);
  });

  test('goes with its moment, and does not come back with it', async () => {
    const page = await open(WIDE);
    async function weighQuangTri() {
      await space(page, 'quang-tri').click();
      await soon(() => refusals(page)).toBe(1);
    }
    await weighQuangTri();
    await press(page, 'Chart');
    await press(page, 'Next');
    await soon(() => details(page)).toMatch(/^pacifyUS/);
    await undo(page);
    await soon(() => cursorShown(page)).toBe('0 of 23');
    expect(await details(page)).toMatch(/^pacifyUS/);

    await press(page, 'Both');
    await weighQuangTri();
    await start(page, 'Playbook');
    await soon(() => details(page)).toMatch(/^pacifyUS/);
    await weighQuangTri();
    await press(page, 'Edit the table');
    await soon(() => details(page)).toMatch(/^pacifyUS/);
  });
});

describe('the chart', () => {
  test('takes a click beside an arrow, and is at that arrow again after its example', async () => {
    const page = await open(WIDE);
    await openPart(page, 'coupResources');
    const { x, y, height } = await page
      .locator('.arrow[data-transition="arvnEarnings.always"] path')
      .boundingBox();
    await page.mouse.click(x + 7, y + height / 2);
    await press(page, 'Show me: arvnEarnings.always');
    await page.locator('.example').waitFor();
    await leave(page);
    await page.locator('[data-part=coupResources] [data-state=arvnEarnings].selected').waitFor();
  });

  test('judges a pick where an example stops, and goes back to the example when it is cleared', async () => {
    const page = await open(WIDE);
    await follow(page, 'pacifyUS.coupPacifyUS/hasPolice');
    await soon(() => details(page)).toMatch(/^Refused[^]*✗ hasPolice/);
    await space(page, 'quang-tri').click();
    await soon(() => details(page)).toMatch(/^Refused[^]*✗ hasCoinControl/);
    await press(page, 'Clear the pick');
    await soon(() => details(page)).toMatch(/^Refused[^]*✗ hasPolice/);
  });

  test('drops a refusal when the pointer leaves its button', async () => {
    const page = await open(WIDE);
    const spaces = { pleiku: { pieces: { arvnTroops: 1 } } };
    await openFile(page, game(table({ spaces }), TO.redeployARVNTroops));
    await page.getByRole('button', { name: 'ARVN passes', exact: true }).hover();
    await soon(() => details(page)).toMatch(/^Refused/);
    await page.locator('h1').hover();
    await soon(() => details(page)).toMatch(/^redeployARVNTroops/);
  });

  test('shows the whole guard of each branch that was not taken', async () => {
    const page = await open(WIDE);
    await follow(page, 'pacificationCost.always.usualCost');
    await soon(() => page.locator('.branch.skipped').count()).toBe(3);
    const guards = await page
      .locator('.branch.skipped')
      .evaluateAll((rows) =>
        rows.map((row) => [...row.querySelectorAll('.named code')].map((one) => one.textContent)),
      );
    expect(guards).toEqual([['cardSetsCost'], ['kyRaisesCost', 'leaderIsIgnored'], ['kyRaisesCost']]);
  });

  test.each([{ width: 1270, height: 650 }, SMALL])(
    'at $width×$height, has an example’s answer in view',
    async (size) => {
      const page = await open(size);
      await follow(page, 'degradeTrail.always.trailHeld');
      await soon(() => page.locator('.result').innerText()).toContain('Oriskany');
      const { y, height } = await page.locator('.details').boundingBox();
      for (const line of await page.locator('.result, .taken .holds').all()) {
        const box = await line.boundingBox();
        expect(box.y + box.height).toBeLessThanOrEqual(y + height);
      }
      if (size === SMALL) await press(page, 'Table');
      await soon(() => outOfView(page, ['[data-space=central-laos] .fitl-name', '.fitl-news'])).toEqual([]);
      expect(await page.locator('.fitl-news').innerText()).toContain('Oriskany');
    },
  );
});
