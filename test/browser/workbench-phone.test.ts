import { describe, expect, test } from 'vitest';
import { playbook } from 'fitl-coup';
import { game, nva, readJson, table, TO } from '../helpers/games.js';
import {
  buttonFor,
  closePane,
  edit,
  editPart,
  inGames,
  openFile,
  openPane,
  PHONES,
  pickFor,
  play,
  space,
  useWorkbench,
} from '../workbench/player.js';
import { outOfView, scrollingPanels, tooSmall } from '../workbench/sight.js';
import { press } from './page.js';

const open = useWorkbench();
const mapHeight = async (page) => (await page.locator('.fitl-map').boundingBox()).height;

async function check(page) {
  expect(await tooSmall(page)).toEqual([]);
  expect((await scrollingPanels(page)).filter(({ saysSo }) => !saysSo)).toEqual([]);
  expect(await outOfView(page, [])).toEqual([]);
}

describe.each(PHONES)('at $width×$height', (size) => {
  const openPhone = () => open(size, undefined, { hasTouch: true, isMobile: true });

  test('every step of the Playbook can be read and tapped, and the map goes to each pick', async () => {
    const page = await openPhone();
    await openFile(page, playbook.position);
    for (const event of playbook.events) {
      await check(page);
      await pickFor(page, event);
      await check(page);
      const place = event.targetSpace ?? event.to;
      const picked = place
        ? [`[data-space=${place}] ${place.startsWith('loc-') ? '.fitl-reach + g' : '.fitl-name'}`]
        : [];
      expect(
        await outOfView(page, ['.fitl-who', '.checklist .bar', '.fitl-turn .fitl-move', ...picked]),
      ).toEqual([]);
      expect(await mapHeight(page)).toBeGreaterThan(250);
      await press(page, buttonFor(event));
    }
  });

  test('so can the hints, the panes, the forecast, the editor and the games', async () => {
    const page = await openPhone();
    await openFile(page, readJson('../examples/final-round.json'));
    await openPane(page, 'Hints');
    await page.getByLabel('Show hints').check();
    await page.locator('.hint[aria-busy=false]').waitFor({ timeout: 60_000 });
    await check(page);
    await closePane(page);
    expect(await mapHeight(page)).toBeGreaterThan(195);

    await openFile(page, playbook);
    await page.locator('.progress').click();
    await check(page);
    await page.locator('.progress').click();
    for (const pane of ['History', 'Cards', 'Forecast']) {
      await openPane(page, pane);
      await check(page);
    }
    await page.locator('.forecast section').first().waitFor({ timeout: 60_000 });
    expect(await scrollingPanels(page)).toContainEqual({
      name: expect.stringContaining('forecast'),
      saysSo: true,
    });
    await closePane(page);
    await inGames(page, () => check(page));
    await press(page, 'Edit the table');
    for (const part of ['', 'saigon', 'loc-saigon-can-tho', 'outOfPlay']) {
      await editPart(page, part);
      await check(page);
      expect(await mapHeight(page)).toBeGreaterThan(215);
    }
  });

  test('40 Troops, and a space with every kind of piece, shrink nothing', async () => {
    const page = await openPhone();
    const kinds = [
      'usTroops',
      'usBases',
      'usActiveIrregulars',
      'usUndergroundIrregulars',
      'arvnTroops',
      'arvnPolice',
      'arvnActiveRangers',
      'nvaActiveGuerrillas',
      'vcActiveGuerrillas',
      'vcUndergroundGuerrillas',
      'vcBases',
    ];
    const spaces = {
      'north-vietnam': { pieces: { nvaTroops: 40 } },
      'central-laos': { pieces: { nvaBases: 1 } },
      hue: { pieces: Object.fromEntries(kinds.map((kind) => [kind, 1])) },
    };
    await openFile(page, game(table({ spaces }), TO.redeployNVA));
    await pickFor(page, nva('north-vietnam', 'central-laos'));
    await check(page);
    await play(page, nva('north-vietnam', 'central-laos', 40));
    expect(await space(page, 'central-laos').textContent()).toContain('40 NVA Troops');
  });

  test('open Lines leaves History several rows', async () => {
    const page = await openPhone();
    await openFile(page, game(table(), TO.agitateVC));
    for (const Patronage of [1, 2, 3, 4]) await edit(page, null, { Patronage });
    await openPane(page, 'History');
    await page.locator('.lines summary').tap();
    await check(page);
    expect((await page.locator('.moments').boundingBox()).height).toBeGreaterThan(100);
  });

  test('no button of the warning that a game is not stored breaks a word', async () => {
    const page = await openPhone();
    await page.evaluate(`IDBObjectStore.prototype.put = () => { throw new Error(); }; 0`);
    await openFile(page, table());
    const lines = await page.locator('.unstored button').evaluate((button) => {
      const range = new Range();
      range.selectNodeContents(button);
      return range.getClientRects().length;
    });
    expect(lines).toBe(1);
  });

  test('the map does not move under a finger', async () => {
    const page = await openPhone();
    await openFile(page, game(playbook.position, playbook.events.slice(0, 11)));
    const at = () => space(page, 'binh-dinh').boundingBox();
    const before = await at();
    // An origin, a destination, a space that is neither, and the origin again, which lets go of it.
    for (const place of ['binh-dinh', 'qui-nhon', 'quang-tin', 'binh-dinh']) {
      await space(page, place).tap();
      expect((await at()).x).toBeCloseTo(before.x, -1);
      expect((await at()).y).toBeCloseTo(before.y, -1);
    }
  });
});
