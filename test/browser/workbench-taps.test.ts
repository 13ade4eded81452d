import { expect, test } from 'vitest';
import { playbook } from 'fitl-coup';
import { game, PASSES, table, us } from '../helpers/games.js';
import {
  cursorShown,
  field,
  openFile,
  PHONE,
  PHONES,
  settled,
  space,
  stepShown,
  useWorkbench,
} from '../workbench/player.js';
import { openPart } from './chart/helpers.js';
import { press } from './page.js';

const open = useWorkbench();
const openPhone = (size) => open(size, undefined, { hasTouch: true, isMobile: true });
const button = (page, name) => page.getByRole('button', { name });

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * Taps a control, and taps again beside the same spot once `hasActed`. The page's timers stand still in between, so that
 * the second tap is a quick one however slow the machine is. It gives how many clicks the page heard.
 */
async function doubleTap(page, control, hasActed) {
  const [x, y] = await middleOf(control);
  await settled(page);
  await page.evaluate(() => {
    const { setTimeout } = globalThis;
    const held = [];
    globalThis.setTimeout = (job, ms, ...rest) =>
      ms === 450 ? void held.push(job) : setTimeout(job, ms, ...rest);
    globalThis.release = () => ((globalThis.setTimeout = setTimeout), held.forEach((job) => job()));
    globalThis.clicks = 0;
    globalThis.document.onclick = () => globalThis.clicks++;
  });
  await page.touchscreen.tap(x, y);
  await hasActed();
  await page.touchscreen.tap(x + 3, y - 2);
  return page.evaluate(() => (globalThis.release(), globalThis.clicks));
}

test.each(PHONES)(
  'at $width×$height, a double tap in Games presses nothing of the page behind',
  async (size) => {
    const page = await openPhone(size);
    await openFile(page, game(playbook.position, us('da-nang')), 'Saved');
    const closed = () => page.locator('.games').waitFor({ state: 'detached' });
    for (const [name, cursor] of [
      ['Done', '1 of 1'],
      ['Medium', '0 of 0'],
      [/^Saved/, '1 of 1'],
    ]) {
      await button(page, /^Games/).click();
      const control = page.getByRole('dialog').getByRole('button', { name }).first();
      expect([await doubleTap(page, control, closed), await cursorShown(page)]).toEqual([1, cursor]);
    }
  },
);

test('a double tap on the round’s last pass does not open the editor', async () => {
  const page = await openPhone(PHONE);
  await openFile(page, game(table(), PASSES.slice(0, 6)));
  const clicks = await doubleTap(page, button(page, 'US passes'), () =>
    page.locator('[data-step=eventCard]').waitFor(),
  );
  expect([clicks, await page.locator('.editor').count(), await cursorShown(page)]).toEqual([1, 0, '7 of 7']);
});

test('a double tap on Show a refusal opens that guard’s example alone', async () => {
  const page = await open({ width: 1440, height: 900 }, undefined, { hasTouch: true });
  await openPart(page, 'coupSupport');
  await page.locator('[data-state=pacifyUS] .head').click();
  const name = 'pacifyUS.coupPacifyUS/hasPolice';
  const clicks = await doubleTap(page, button(page, `Show a refusal: ${name}`), () =>
    page.locator('.verdict.refused').waitFor(),
  );
  expect([clicks, decodeURIComponent(page.url().split('=')[1])]).toEqual([1, name]);
});

test('a quick tap elsewhere counts, and so does a second one on a control that has stayed', async () => {
  const page = await open({ width: 1280, height: 720 }, undefined, { hasTouch: true });
  await openFile(page, playbook.position);
  // From here on, every tap is a quick one.
  await page.evaluate(() => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (job, ms, ...rest) => setTimeout(job, ms === 450 ? 1e6 : ms, ...rest);
  });
  const tap = async (control) => page.touchscreen.tap(...(await middleOf(control)));
  for (const id of ['da-nang', 'kontum']) {
    await tap(space(page, id));
    await tap(button(page, /^US pacifies .*Support/));
  }
  await tap(button(page, 'US passes'));
  expect([await cursorShown(page), await stepShown(page)]).toEqual(['3 of 3', 'pacifyARVN']);
  await press(page, 'Edit the table');
  await tap(button(page, 'Raise Aid'));
  await tap(button(page, 'Raise Aid'));
  expect(await field(page, 'Aid').inputValue()).toBe('16');
});
