import { expect, onTestFinished, test, vi } from 'vitest';
import { scratch, serve } from '../helpers/command.js';
import { commit, garrison, pass, table, TO, us } from '../helpers/games.js';
import { buttonFor } from '../workbench/player.js';
import { firefox, webkit } from './other-browsers.js';

const { write } = scratch();
const PATIENCE = { timeout: 30_000 };

/** The middle of the element at an XPath, once it is in view. This runs in the page. */
function middleOf(xpath) {
  const node = document.evaluate(xpath, document).iterateNext();
  node.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}

function playerAt(tab) {
  const shown = (selector, field) => tab.evaluate(`document.querySelector('${selector}')?.${field}`);
  async function click(xpath) {
    const [x, y] = await vi.waitFor(() => tab.evaluate(`(${middleOf})('${xpath}')`), PATIENCE);
    await tab.click(x, y);
  }
  return {
    shown,
    soon: (selector, field) => expect.poll(() => shown(selector, field), PATIENCE),
    click,
    press: (name) => click(`//button[@aria-label="${name}" or .="${name}"][not(@aria-disabled="true")]`),
  };
}

test.each([
  ['Firefox', firefox],
  ['WebKit', webkit],
])('%s plays a round, reloads it with no server, and opens its link', async (_, launch) => {
  const server = await serve([write('round.json', table({ spaces: { hue: garrison() } }))]);
  onTestFinished(server.stop);
  const tab = await launch();
  const { shown, soon, click, press } = playerAt(tab);
  async function expectRoundPlayed() {
    await soon('main', 'dataset.cursor').toBe('9 of 9');
    // 24 Troops and 6 Bases were Available. Hue adds its 2 Population, and its Troop.
    expect(await shown('[data-score=us]', 'textContent')).toBe('33');
  }

  await tab.goto(server.url);
  await press('Close');
  await click('//*[@data-space="hue"]');
  for (const event of [us('hue'), ...TO.commitment]) await press(buttonFor(event));
  for (const name of ['Hue', 'Available']) await press(name);
  for (const event of [commit('hue', 'available'), pass('us')]) await press(buttonFor(event));
  await expectRoundPlayed();

  await soon('.notices', 'dataset.storage').toBe('stored');
  await expect
    .poll(() => tab.evaluate('navigator.serviceWorker.controller?.state'), PATIENCE)
    .toBe('activated');
  server.stop();
  await tab.reload();
  await expectRoundPlayed();

  await click('//button[starts-with(., "Games")]');
  await soon('input[type=file]', 'type').toBe('file');
  await press('Share');
  await soon('[aria-label=Link]', 'value').toContain('#name=');
  const link = await shown('[aria-label=Link]', 'value');
  await tab.goto('about:blank');
  await tab.goto(link);
  await soon('.notice strong', 'textContent').toBe('Opened round.json.');
  await expectRoundPlayed();
});
