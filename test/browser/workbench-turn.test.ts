import { describe, expect, test } from 'vitest';
import { playbook, previewOf } from 'fitl-coup';
import { at, commit, game, garrison, table, TO, unshaded, us, vc } from '../helpers/games.js';
import {
  buttonFor,
  cursorShown,
  LAPTOP,
  openFile,
  PHONES,
  pickFor,
  play,
  space,
  stepShown,
  useWorkbench,
} from '../workbench/player.js';
import { outOfView } from '../workbench/sight.js';
import { press } from './page.js';

const open = useWorkbench();
const verdictOf = (page) => page.locator('.fitl-verdict').textContent();
const placesOf = (page) => page.locator('.fitl-places button').allTextContents();

describe('one press of a key does one thing', () => {
  async function enterCard(page, typed) {
    await page.getByLabel('Next card').fill(typed);
    await page.keyboard.press('Enter');
  }

  test('Enter in Next card does not answer the question that it brings up', async () => {
    const page = await open();
    await openFile(page, table({ cards: { played: null, upcoming: [], consecutiveCoupRounds: 1 } }));
    await enterCard(page, '127');
    expect([await page.locator('.question').isVisible(), await cursorShown(page)]).toEqual([true, '0 of 0']);
  });

  test('nor does it start the phase of the card in play', async () => {
    const page = await open();
    await openFile(page, table({ cards: { played: 73, upcoming: [] } }));
    await enterCard(page, '127');
    expect([await stepShown(page), await cursorShown(page)]).toEqual(['eventCard', '1 of 1']);
  });

  test.each(['Enter', 'Space'])('%s held on the map picks the space, and plays nothing', async (key) => {
    const page = await open();
    await openFile(page, playbook.position);
    await space(page, 'kontum').focus();
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    expect([await page.locator('.fitl-picks b').textContent(), await cursorShown(page)]).toEqual([
      'Kontum',
      '0 of 0',
    ]);
  });

  test('Enter held on a button does not press the next, in the dialog that it opens', async () => {
    const page = await open();
    await page.getByRole('button', { name: /^Games/ }).focus();
    await page.keyboard.down('Enter');
    await page.getByLabel('Open a file').waitFor();
    await page.keyboard.down('Enter');
    expect(await page.locator('.games').isVisible()).toBe(true);
  });
});

test('Escape clears a pick, however it was made on the map', async () => {
  const page = await open();
  async function clickOnLand() {
    const { x, y, width, height } = await space(page, 'central-laos').boundingBox();
    await page.mouse.click(x + width / 2, y + height + 15);
  }
  for (const pick of [
    () => space(page, 'pleiku').press('Enter'),
    () => space(page, 'pleiku').click(),
    clickOnLand,
  ]) {
    await pick();
    expect(await page.locator('.fitl-place.fitl-picked').count()).toBe(1);
    await page.keyboard.press('Escape');
    expect(await page.locator('.fitl-place.fitl-picked').count()).toBe(0);
  }
});

describe('the preview', () => {
  test('says that its move is still to be played', async () => {
    const page = await open();
    await play(page, us('hue', 'removeTerror'));
    expect(await verdictOf(page)).toMatch(/^If played: US pacifies Hue: shift toward Support\./);
  });

  test.each(PHONES)('is whole at $width×$height', async (size) => {
    const page = await open(size, undefined, { hasTouch: true, isMobile: true });
    const cadres = table({
      capabilities: unshaded(116),
      spaces: {
        'quang-tri': { pieces: { vcUndergroundGuerrillas: 2, nvaTroops: 1 } },
      },
    });
    for (const [position, before, move] of [
      [playbook.position, [], us('saigon')],
      [table(), TO.commitment, commit('available', 'saigon')],
      [table({ cards: { played: 127 }, spaces: { hue: garrison() } }), [], us('hue')],
      [cadres, TO.agitateVC, vc('quang-tri')],
    ]) {
      await openFile(page, game(position, before));
      await pickFor(page, move);
      await page.getByRole('button', { name: buttonFor(move), exact: true }).focus();
      expect(await verdictOf(page)).toContain(previewOf(at(position, before), move).text);
      expect(await outOfView(page, ['.fitl-verdict', '.fitl-moves']), buttonFor(move)).toEqual([]);
      const overflow = await page
        .locator('.fitl-choice')
        .evaluate((node) => node.scrollHeight - node.clientHeight);
      expect(overflow, buttonFor(move)).toBe(0);
    }
  });
});

describe('where every move is refused, the reason is the real obstacle', () => {
  const poor = { cards: { played: 127 }, aid: 3, arvnResources: 0 };
  test.each([
    ['US cannot pay: 4 Resources', poor, garrison(), []],
    ['US cannot pay: 4 Resources', poor, garrison({ terror: 1 }), []],
    ['Hue is already at Active Support', {}, garrison({ supportOpposition: 'activeSupport' }), []],
    ['Hue is already at Active Support', {}, garrison(), [us('hue'), us('hue')]],
    [
      'Hue has shifted 2 levels',
      {},
      garrison({ supportOpposition: 'activeOpposition' }),
      [us('hue'), us('hue')],
    ],
  ])('%s (%#)', async (reason, fields, hue, events) => {
    const page = await open();
    await openFile(page, game(table({ rules: 'first-edition', ...fields, spaces: { hue } }), events));
    await space(page, 'hue').click();
    expect(await verdictOf(page)).toContain(reason);
  });
});

test('Available comes first among the places of Commitment', async () => {
  const page = await open();
  await openFile(page, game(table({ spaces: { hue: garrison() } }), TO.commitment));
  expect(await placesOf(page)).toEqual(['Available', 'Hue']);
  await press(page, 'Hue');
  expect((await placesOf(page)).slice(0, 2)).toEqual(['Available', 'Da Nang']);
});

test('each LoC that can be sabotaged shows its Econ', async () => {
  const page = await open();
  await openFile(page, table({ spaces: { hue: { terror: 14 }, 'da-nang': {} } }));
  expect(await placesOf(page)).toEqual([
    'LoC Hue - Khe Sanh Econ 1',
    'LoC Hue - Da Nang Econ 1',
    'LoC Da Nang - Dak To Econ 0',
    'LoC Da Nang - Qui Nhon Econ 1',
  ]);
});

describe('the turn', () => {
  const stageOf = (page) => page.locator('.fitl-who small').textContent();

  test('says when the round is the final one, which an Event card before it is not', async () => {
    const page = await open();
    for (const [cards, events, stage] of [
      [{ coupsLeft: 2 }, [], 'Support · 6.3.1'],
      [{ coupsLeft: 1 }, [], 'Final round · Support · 6.3.1'],
      [{ coupsLeft: 1, played: 73 }, [], 'Card boundary · 2.3.7'],
      [{ coupsLeft: 1, played: 73 }, [{ type: 'borrowPhase' }], 'Commitment · 6.5'],
    ]) {
      await openFile(page, game(table({ cards }), events));
      expect(await stageOf(page)).toBe(stage);
    }
  });

  test.each([LAPTOP, PHONES[1]])('names the card that cubes desert for, at $width×$height', async (size) => {
    const page = await open(size);
    const spaces = { hue: { pieces: { arvnTroops: 2, arvnPolice: 1 } } };
    await openFile(page, table({ cards: { played: 129, coupsLeft: 1 }, spaces }));
    await press(page, 'Hue');
    expect([await stageOf(page), await page.locator('.fitl-moves > b').textContent()]).toEqual([
      'Final Coup · Desertion for Failed Attempt (129) · 2.4',
      'Deserters',
    ]);
    expect(await outOfView(page, ['.fitl-who small', '.fitl-moves'])).toEqual([]);
  });
});
