import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { playbook, replay, STEPS, viewOf } from 'fitl-coup';
import { coveringPaths, testPaths } from 'fitl-coup/testing';
import { scratch, serve } from '../helpers/command.js';
import { END_CARD, game, pass, readJson, readText, reveal, table, update, us } from '../helpers/games.js';
import { SMALL_BOARDS } from '../paths/boards.js';
import {
  click,
  cursorShown,
  figures,
  openFile,
  press,
  seriousFindings,
  space,
  stepShown,
  useBrowser,
} from './page.js';

const openAt = useBrowser();
const { write } = scratch();
let server;
beforeAll(async () => (server = await serve()));
afterAll(() => server.stop());
const open = (viewport) => openAt(server.url, viewport);

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  return JSON.parse(readFileSync(await file.path(), 'utf8'));
}

const activeState = (page) => page.locator('.fitl-chart [aria-current=step]').getAttribute('data-state');
const details = (page) => page.locator('.fitl-panel .details').textContent();

describe('playing', () => {
  test.each([
    [1440, 900],
    [820, 1180],
  ])('the Playbook round, by clicking at %i×%i, reaches the printed figures', async (width, height) => {
    const page = await open({ width, height });
    await openFile(page, playbook.position);
    await press(page, 'Close');
    expect(await figures(page, 'track')).toMatchObject({ arvnResources: 47, vcResources: 17 });
    expect(await figures(page, 'score')).toMatchObject({ us: 42, vc: 27 });
    for (const event of playbook.events) await click(page, event);
    expect(await figures(page, 'track')).toMatchObject({
      aid: 11,
      arvnResources: 35,
      vcResources: 13,
      nvaResources: 7,
    });
    expect(await figures(page, 'score')).toMatchObject({ us: 48, vc: 29 });
    expect(replay(await download(page)).position).toEqual(readJson('fixtures/playbook-after.json'));
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
  });

  test('the page follows paths that visit every step', async () => {
    const page = await open();
    const boards = SMALL_BOARDS.filter(({ name }) =>
      /^(boundary: desertion|Resources: short|Support: one|Redeploy|Commitment).*second-edition/.test(name),
    );
    const host = game(table({ cards: { played: null, upcoming: [] } }), reveal(1), reveal(125), END_CARD);
    const visited = new Set();
    await testPaths([...boards.flatMap((walk) => coveringPaths(walk)), host], {
      start: async (position) => (await openFile(page, position), await press(page, 'Close'), page),
      send: click,
      async check(_, expected) {
        const { step, scores, position, legal } = viewOf(expected);
        visited.add(step);
        expect([await stepShown(page), await figures(page, 'score')]).toEqual([step, scores]);
        expect(position).toMatchObject(await figures(page, 'track'));
        const lit = await page.$$eval('.space.lit', (nodes) => nodes.map((node) => node.dataset.space));
        const starts = legal
          .filter(({ type }) => type !== 'coupCommitBase')
          .map((event) => event.targetSpace ?? (step === 'rotation' ? event.to : event.from));
        if (step !== 'commitment') expect(new Set(lit)).toEqual(new Set(starts.filter(Boolean)));
        await expect.poll(() => activeState(page), { timeout: 15_000 }).toBe(step);
      },
    });
    expect(visited).toEqual(new Set(STEPS));
  });

  test('an unlit space says why not, and the chart shows which guards fail', async () => {
    const page = await open();
    await space(page, 'pleiku').click();
    expect(await page.locator('.turn .refusal').textContent()).toContain(
      'Pacifying needs Police, and Pleiku-Darlac has none',
    );
    await expect.poll(() => details(page), { timeout: 15_000 }).toMatch(/✗ hasPolice.*✓\shasCoinControl/);
    expect(await page.locator('.fitl-chart .guard.fails').allTextContents()).toEqual(['hasPolice,']);
  });

  test('what the last move changed stands out', async () => {
    const page = await open();
    await press(page, 'Next move');
    expect(await page.locator('.map .changed').allTextContents()).toEqual([
      expect.stringContaining('Hue'),
      'ARVN Resources47 → 44',
    ]);
  });

  test('an option passes for a faction with nothing else to do', async () => {
    const page = await open();
    await openFile(page, table());
    await page.getByLabel('Pass when nothing else is legal').check();
    expect(await stepShown(page)).toBe('commitment');
    await press(page, 'Undo');
    expect(await stepShown(page)).toBe('redeployNVA');
  });

  test('by keyboard alone', async () => {
    const page = await open();
    const focused = () =>
      page.evaluate('document.activeElement.dataset.space ?? document.activeElement.ariaLabel');
    async function tabTo(name, key = 'Tab') {
      for (let presses = 0; (await focused()) !== name; presses++) {
        expect(presses, `presses to reach ${name}`).toBeLessThan(12);
        await page.keyboard.press(key);
      }
    }
    await page.locator('.turn').waitFor();
    await tabTo('hue');
    for (const key of ['Enter', 'Enter', 'Enter']) await page.keyboard.press(key);
    expect(await space(page, 'hue').getAttribute('title')).toMatch(
      /Passive Opposition, COIN Control, 3 US Troops/,
    );
    await tabTo('hue');
    await page.keyboard.press('ArrowDown');
    expect(await focused()).toBe('loc-hue-da-nang');
    await tabTo('US passes', 'Shift+Tab');
    await page.keyboard.press('Space');
    expect(await stepShown(page)).toBe('pacifyARVN');
    await page.keyboard.press('Control+z');
    expect(await stepShown(page)).toBe('pacifyUS');
  });
});

test('the chart opens a phase, marks its automatic states, explains a click, pans and zooms', async () => {
  const page = await open();
  await page.locator('.fitl-chart').waitFor();
  expect(await page.locator('[data-state=degradeTrail]').count()).toBe(0);
  await press(page, 'Resources');
  await page.locator('[data-state=degradeTrail].passed').waitFor();
  expect(await page.locator('[data-state=sabotage].passed, [data-state=pacifyUS]').count()).toBe(0);
  await page.locator('.row[data-transition="spreadSabotage.always.1"]').click();
  expect(await details(page)).toMatch(/rule 6\.2\.1.*Guards: noLoCIsDue/);

  const box = () => page.locator('[data-state=spreadSabotage]').boundingBox();
  const before = await box();
  await page.mouse.down();
  await page.mouse.move(before.x + 100, before.y + 300, { steps: 4 });
  await page.mouse.up();
  expect((await box()).y).toBeGreaterThan(before.y + 100);
  await press(page, 'Zoom out');
  expect((await box()).width).toBeCloseTo(before.width * 0.8, 0);
});

describe('history', () => {
  test('looking back loses nothing, and playing on from there can be undone, even after a reload', async () => {
    const page = await open();
    await press(page, 'End');
    await press(page, 'Undo');
    expect(await stepShown(page)).toBe('commitment');
    await press(page, 'Redo');
    await page.locator('[data-moment="2"]').click();
    expect(await cursorShown(page)).toBe('2 of 23');

    await click(page, pass('us'));
    await page.reload();
    expect([await cursorShown(page), await stepShown(page)]).toEqual(['3 of 3', 'pacifyARVN']);
    await press(page, 'Undo');
    expect(await cursorShown(page)).toBe('2 of 23');
    await press(page, 'Redo');
    expect(await cursorShown(page)).toBe('3 of 3');
    await press(page, 'Undo');
    await press(page, 'End');
    expect(await download(page)).toEqual(playbook);
  });

  test('a served file opens once, and a reload keeps the moves made since', async () => {
    const own = await serve([write('served.json', game(table(), pass('us')))]);
    try {
      const page = await openAt(own.url);
      await click(page, pass('arvn'));
      await page.reload();
      expect(await stepShown(page)).toBe('agitateVC');
    } finally {
      own.stop();
    }
  });

  // Never edit this fixture: it stands for what browsers have stored.
  test('what version 1 of the page stored opens, and what cannot be read is kept', async () => {
    const page = await open();
    const store = (text) =>
      page
        .evaluate((value) => sessionStorage.setItem('fitl-coup.workbench', value), text)
        .then(() => page.reload());
    await store(readText('fixtures/workbench-1.json'));
    expect([await cursorShown(page), await stepShown(page)]).toEqual(['1 of 2', 'pacifyARVN']);
    await store('{"version":9}');
    expect(await page.getByRole('alert').textContent()).toContain('could not be read');
    expect(await page.evaluate('localStorage["fitl-coup.workbench.unreadable"]')).toBe('{"version":9}');
  });
});

describe('your own table', () => {
  test('a bad file lists its faults as text, and loses nothing', async () => {
    const page = await open();
    await press(page, 'Next move');
    const notice = await openFile(page, 'aid: 99\n"<img src=x onerror=alert(1)>": 1\n', '<b>mine.yaml');
    expect(notice).toContain('<b>mine.yaml:1:6: aid: must be');
    expect(notice).toContain('<img src=x');
    expect([await page.locator('.notice img, .notice b').count(), await cursorShown(page)]).toEqual([
      0,
      '1 of 23',
    ]);
  });

  test('a file with a refused move opens just before it, and one Undo leaves it', async () => {
    const page = await open();
    expect(await openFile(page, game(table(), pass('us'), us('hue'), null))).toContain('Move 2 is refused');
    expect(await cursorShown(page)).toBe('1 of 3');
    await press(page, 'Undo');
    expect(await cursorShown(page)).toBe('0 of 23');
  });

  test("a Tru'ng save opens under the second edition", async () => {
    const page = await open();
    await openFile(page, readText('fixtures/trung-save-example'), 'save-001');
    expect(await page.getByLabel('Rule set').inputValue()).toBe('second-edition');
  });

  test('a scenario is edited, with faults beside their fields, and played under another rule set', async () => {
    const page = await open();
    await press(page, 'Full');
    await press(page, 'Edit the table');
    await page.getByLabel('Trail').fill('9');
    expect(await page.locator('.field:has([aria-invalid=true])').textContent()).toBe(
      'Trailmust be a whole number from 0 to 4, not 9',
    );
    await page.getByLabel('Trail').fill('2');
    await page.getByLabel('Played card').fill('Thieu');
    await press(page, 'Add Blowtorch Komer');
    await press(page, 'Apply');
    await page.getByLabel('Rule set', { exact: true }).selectOption('base');
    expect(await page.locator('.turn .chips').textContent()).toContain('1 Resource a step');
    expect(await page.locator('.rules').textContent()).toContain('not the printed game');
    expect((await download(page)).position).toMatchObject({
      rules: 'base',
      trail: 2,
      cards: { played: 128 },
    });
  });

  test('on an Event card an edit is an updateBoard move', async () => {
    const page = await open();
    await press(page, 'End');
    await space(page, 'hue').click();
    await press(page, 'Update the board');
    await page.getByLabel('Terror', { exact: true }).fill('2');
    await press(page, 'Apply');
    const { hue } = readJson('fixtures/playbook-after.json').spaces;
    expect((await download(page)).events).toEqual([
      ...playbook.events,
      update({ spaces: { hue: { ...hue, terror: 2 } } }),
    ]);
  });
});

test.each([
  [1440, 900],
  [820, 1180],
])('axe finds nothing serious at %i×%i', async (width, height) => {
  const page = await open({ width, height });
  await page.locator('.fitl-chart').waitFor();
  await press(page, 'Next move');
  await space(page, 'pleiku').click();
  expect(await seriousFindings(page)).toEqual([]);
  await press(page, 'Medium');
  await openFile(page, 'aid: x');
  expect(await seriousFindings(page)).toEqual([]);
  await press(page, 'Edit the table');
  await page.getByLabel('Trail').fill('9');
  expect(await seriousFindings(page)).toEqual([]);
});
