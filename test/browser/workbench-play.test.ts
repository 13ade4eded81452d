import { describe, expect, test } from 'vitest';
import { legalEvents, playbook, replay, STEPS, viewOf } from 'fitl-coup';
import { allWays, nameOf, testPaths } from 'fitl-coup/testing';
import {
  at,
  END_CARD,
  game,
  garrison,
  nva,
  pass,
  PASSES,
  readJson,
  readText,
  reveal,
  table,
  TO,
  us,
} from '../helpers/games.js';
import {
  buttonFor,
  closePane,
  cursorShown,
  editPart,
  field,
  openPane,
  download,
  figures,
  inGames,
  openFile,
  PHONE,
  pickFor,
  play,
  settled,
  SIZES,
  space,
  start,
  stepShown,
  undo,
  useWorkbench,
} from '../workbench/player.js';
import { outOfView } from '../workbench/sight.js';
import { press, seriousFindings } from './page.js';

const open = useWorkbench();

/** The legal buttons that are not in view with an event's places picked. The machine says which are legal. */
async function hiddenButtons(page, snapshot, { targetSpace, from, to }) {
  const isOffered = (event) =>
    (event.targetSpace ?? event.to)
      ? event.targetSpace === targetSpace && event.from === from && event.to === to
      : event.type !== 'revealCard';
  const legal = '.fitl-turn .fitl-move:not([data-refused])';
  const names = await page.$$eval(legal, (nodes) => nodes.map((node) => node.ariaLabel ?? node.textContent));
  expect(names.sort()).toEqual(legalEvents(snapshot).filter(isOffered).map(buttonFor).sort());
  return outOfView(page, ['.fitl-who', '.undo', legal, ...(viewOf(snapshot).cost ? ['.fitl-purse'] : [])]);
}

describe.each(SIZES)('at $width×$height', (size) => {
  test('the Playbook round reaches the printed figures, with every legal control in view', async () => {
    const page = await open(size);
    await openFile(page, playbook.position);
    expect(await figures(page, 'track')).toMatchObject({ arvnResources: 47, vcResources: 17 });
    expect(await figures(page, 'score')).toMatchObject({ us: 42, vc: 27 });
    for (const [index, event] of playbook.events.entries()) {
      await pickFor(page, event);
      expect(
        await hiddenButtons(page, at(playbook.position, playbook.events.slice(0, index)), event),
      ).toEqual([]);
      await settled(page);
      await press(page, buttonFor(event));
    }
    expect(await outOfView(page, ['.fitl-who', '.fitl-who button'])).toEqual([]);
    expect(await figures(page, 'track')).toMatchObject({
      aid: 11,
      arvnResources: 35,
      vcResources: 13,
      nvaResources: 7,
    });
    expect(await figures(page, 'score')).toMatchObject({ us: 48, vc: 29 });
    expect(replay(await download(page)).position).toEqual(readJson('fixtures/playbook-after.json'));
  });

  test.skipIf(size === PHONE)(
    'the whole map is in view, and so are the buttons for 40 Troops and for every Coup card',
    async () => {
      const page = await open(size);
      const position = table({
        spaces: {
          'north-vietnam': { pieces: { nvaTroops: 40 } },
          'central-laos': { pieces: { nvaBases: 1 } },
        },
      });
      const move = nva('north-vietnam', 'central-laos');
      await openFile(page, game(position, TO.redeployNVA));
      expect(
        await outOfView(
          page,
          ['[data-space=ba-xuyen]', '[data-space=kien-giang]', '[data-space=hue]'].map(
            (place) => `${place} .fitl-name`,
          ),
        ),
      ).toEqual([]);
      await pickFor(page, move);
      expect(await page.locator('.fitl-moves button').count()).toBe(40);
      expect(await hiddenButtons(page, at(position, TO.redeployNVA), move)).toEqual([]);

      await openFile(page, table({ cards: { played: 64, upcoming: [] } }));
      expect(await page.locator('.fitl-turn button').count()).toBe(6 + 2 + 1);
      expect(await outOfView(page, ['.fitl-who', '.fitl-turn button', '.fitl-turn input'])).toEqual([]);
    },
  );

  test('axe finds nothing serious', async () => {
    const page = await open(size);
    const check = async () => expect(await seriousFindings(page)).toEqual([]);
    await press(page, 'Play it');
    await space(page, 'quang-tri').click();
    await check();
    for (const pane of ['Hints', 'Cards', 'History']) {
      await openPane(page, pane);
      await check();
    }
    await closePane(page);
    await inGames(page, check);
    await start(page, 'Medium');
    await check();
    await press(page, 'Edit the table');
    await field(page, 'Trail').fill('9');
    await check();
    await editPart(page, 'hue');
    expect(
      await outOfView(page, ['.pager button', '.levels button', '.editor .bar button', '.remarks p']),
    ).toEqual([]);
    await check();
  });
});

test('the page follows paths that visit every step', { timeout: 400_000 }, async () => {
  const page = await open();
  const names = ['Failed Attempt, markers short, Rotation, Withdrawal', 'new leader, Ky, final round'];
  const ways = allWays({ rules: 'second-edition' }).filter((way) => names.includes(nameOf(way)));
  const host = game(table({ cards: { played: null, upcoming: [] } }), reveal(1), reveal(125), END_CARD);
  const visited = new Set();
  await page.clock.install();
  await testPaths([...ways, host], {
    start: async (position) => (await openFile(page, position), page),
    send: async (_, event) => (await page.clock.fastForward(1000), play(page, event)),
    async check(_, expected) {
      const { step, scores, position, legal } = viewOf(expected);
      visited.add(step);
      expect([await stepShown(page), await figures(page, 'score')]).toEqual([step, scores]);
      expect(position).toMatchObject(await figures(page, 'track'));
      const lit = await page.$$eval('.fitl-place.fitl-lit', (nodes) =>
        nodes.map((node) => node.dataset.space),
      );
      const starts = legal.map((event) => event.targetSpace ?? (step === 'rotation' ? event.to : event.from));
      expect(new Set(lit)).toEqual(new Set(starts.filter(Boolean)));
    },
  });
  expect(visited).toEqual(new Set(STEPS));
});

test('a borrowed phase is played from its Event card, and leads back to it', async () => {
  const page = await open();
  await openFile(page, table({ cards: { played: 64 }, spaces: { hue: garrison() } }));
  await press(page, 'Run Pacification by US, for Honolulu Conference (64)');
  await play(page, us('hue'));
  expect(await page.locator('.fitl-facts').textContent()).toContain('For Honolulu Conference (64)');
  await play(page, pass('us'));
  expect([await stepShown(page), (await figures(page, 'track')).arvnResources]).toEqual(['eventCard', 17]);
  expect(await page.getByRole('button', { name: /^Run / }).count()).toBe(0);
  await openFile(page, table({ cards: { played: 73 } }));
  await press(page, 'Run a Commitment Phase, for unshaded Great Society (73)');
  expect(await stepShown(page)).toBe('commitment');
});

describe('one gesture plays one move', () => {
  test('a double click or a double tap on a pass', async () => {
    const page = await open(PHONE, undefined, { hasTouch: true });
    await openFile(page, table());
    await page.getByRole('button', { name: 'US passes' }).dblclick();
    await settled(page);
    expect(await stepShown(page)).toBe('pacifyARVN');
    // Two plain clicks, as from a browser that does not count taps.
    await page.evaluate(`(async () => {
      for (let taps = 0; taps < 2; taps++) {
        document.querySelector('.fitl-who button').click();
        await Promise.resolve();
      }
    })()`);
    expect(await stepShown(page)).toBe('agitateVC');
  });

  test('a double click on a Coup card does not start its round', async () => {
    const page = await open();
    await openFile(page, table({ cards: { played: 1, upcoming: [] } }));
    await page.getByRole('button', { name: 'Nguyen Van Thieu (128)' }).dblclick();
    await settled(page);
    expect([await stepShown(page), await cursorShown(page)]).toEqual(['eventCard', '1 of 1']);
  });

  test.each([
    ['a double click', (button) => button.dblclick()],
    [
      'Enter pressed twice',
      (button) => button.press('Enter').then(() => button.page().keyboard.press('Enter')),
    ],
  ])('%s on End the card', async (_, act) => {
    const page = await open();
    await openFile(page, table({ cards: { played: 1, upcoming: [2] } }));
    await act(page.getByRole('button', { name: 'End the card' }));
    await settled(page);
    expect([await page.locator('.fitl-turn h2').textContent(), await cursorShown(page)]).toEqual([
      'Kissinger (2)',
      '1 of 1',
    ]);
  });

  test('a held key', async () => {
    const page = await open();
    await page.getByRole('button', { name: 'US passes', exact: true }).focus();
    for (let repeats = 0; repeats < 3; repeats++) {
      await page.keyboard.down('Enter');
      await settled(page);
    }
    expect(await stepShown(page)).toBe('pacifyARVN');
  });
});

test('an unlit space says why not, until the next move', async () => {
  const page = await open();
  await space(page, 'pleiku').click();
  expect(await page.locator('.fitl-choice .fitl-refusal').textContent()).toContain(
    'Pacifying needs Police, and Pleiku-Darlac has none',
  );
  await play(page, pass('us'));
  expect(await page.locator('.fitl-turn').textContent()).not.toContain('needs Police');
});

test('an automatic pass keeps the marks of the move before it, and Undo takes back both', async () => {
  const page = await open();
  await openFile(page, table({ spaces: { hue: garrison({ supportOpposition: 'passiveSupport' }) } }));
  await inGames(page, (dialog) => dialog.getByLabel('Pass when nothing else is legal').check());
  await play(page, us('hue'));
  expect(await stepShown(page)).toBe('redeployARVNTroops');
  expect(
    await page.locator('.fitl-place.fitl-changed .fitl-name, .fitl-tracks .fitl-changed').allTextContents(),
  ).toEqual(['ARVN Res.50→47', 'Hue']);
  await undo(page);
  expect(await stepShown(page)).toBe('pacifyUS');
});

test('Troops that must move stand out', async () => {
  const page = await open();
  await play(page, TO.redeployARVNTroops);
  expect(await page.locator('.fitl-place:has(.fitl-urgent) .fitl-name').allTextContents()).toEqual([
    'Binh Dinh',
  ]);
});

test('the final ranking shows margins, and explains a tie', async () => {
  const page = await open();
  // US: 25 Troops and 6 Bases Available. ARVN: 14 Population and 17 Patronage.
  await openFile(page, game(table({ cards: { coupsLeft: 1 }, patronage: 17 }), PASSES.slice(0, 6)));
  expect(await page.locator('.fitl-ranking tbody tr').allInnerTexts()).toEqual([
    '1. NVA\t0\t-18',
    '2. ARVN\t31\t-19',
    '3. US\t31\t-19',
    '4. VC\t0\t-35',
  ]);
  expect(await page.locator('.fitl-turn').textContent()).toContain('ARVN is ahead of US: both are at -19');
});

test("a Tru'ng save opens under the second edition", async () => {
  const page = await open();
  await openFile(page, readText('fixtures/trung-save-example'), 'save-001');
  expect(await page.locator('.top .game').textContent()).toContain('second-edition');
});

test('by keyboard alone, with the next choice never far', async () => {
  const page = await open();
  const focused = () =>
    page.evaluate('document.activeElement.dataset.space ?? document.activeElement.textContent');
  async function keys(...names) {
    for (const name of names) await page.keyboard.press(name);
    return focused();
  }
  expect([await keys('Tab'), await keys('Tab')]).toEqual(['US passes', 'Hue']);
  // The pick, the Terror and two levels.
  expect(await keys('Enter', 'Enter', 'Enter', 'Enter')).toBe('Da Nang');
  expect(await space(page, 'hue').textContent()).toMatch(/Neutral, COIN Control, 3 US Troops/);
  expect([await keys('Shift+Tab', 'Space'), await stepShown(page)]).toEqual(['ARVN passes', 'pacifyARVN']);
  await page.keyboard.press('Control+z');
  expect(await stepShown(page)).toBe('pacifyUS');

  expect(await page.locator('[data-space][tabindex="0"]').count()).toBe(1);
  await space(page, 'hue').focus();
  expect(await keys('ArrowDown')).toBe('loc-hue-da-nang');
  await space(page, 'kontum').focus();
  expect(await keys('Enter')).toBe('US pacifies Kontum: shift toward Support');
  expect(await keys('Escape')).toBe('Da Nang');
});

test('the map zooms and pans, and a drag picks nothing', async () => {
  const page = await open();
  const box = () => space(page, 'pleiku').boundingBox();
  const fitted = await box();
  await press(page, 'Zoom the map in');
  const zoomed = await box();
  expect(zoomed.width / fitted.width).toBeCloseTo(1.6, 1);
  await space(page, 'pleiku').hover();
  await page.mouse.down();
  await page.mouse.move(zoomed.x + zoomed.width / 2 - 80, zoomed.y + zoomed.height / 2, { steps: 4 });
  await page.mouse.up();
  expect((await box()).x).toBeCloseTo(zoomed.x - 80, -1);
  expect(await page.locator('.fitl-place.fitl-picked').count()).toBe(0);
});

test('the chart follows the game, beside the table where there is room, or in the whole window', async () => {
  const page = await open({ width: 1440, height: 900 });
  const active = () =>
    page.locator('.chart [data-state][aria-current=step]').first().getAttribute('data-state');
  await play(page, pass('us'));
  await expect.poll(active, { timeout: 30_000 }).toBe('pacifyARVN');
  await press(page, 'Chart');
  expect([
    (await page.locator('main > .chart').boundingBox()).width,
    await page.locator('.table').count(),
  ]).toEqual([1440, 0]);
  await undo(page);
  await expect.poll(active, { timeout: 30_000 }).toBe('pacifyUS');
});

test('on a phone, a fault in the draft moves no button from under the finger', async () => {
  const page = await open(PHONE);
  await press(page, 'Edit the table');
  await editPart(page, 'saigon');
  const raise = page.getByLabel('Raise VC Bases');
  const before = await raise.boundingBox();
  await raise.dblclick();
  expect([await page.locator('.remarks p').count(), await raise.boundingBox()]).toEqual([1, before]);
});
