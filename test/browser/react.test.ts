import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createServer } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { playbook } from 'fitl-coup';
import config from '../../examples/four-seats/vite.config.js';
import { ROOT, scratch } from '../helpers/command.js';
import { pass, us } from '../helpers/games.js';
import { buttonFor, PHONE, play, space, stepShown } from '../workbench/player.js';
import { press, seriousFindings, useBrowser } from './page.js';
import { useSite } from './site.js';

const open = useBrowser();
const url = useSite('seats', { define: { 'process.env.NODE_ENV': '"development"' } });
const { write, folder } = scratch();

async function mounted() {
  const page = await open(url());
  await page.evaluate('mount()');
  await page.locator('#board .fitl-map').waitFor();
  return page;
}

test("the page's own styles and focus stay as they were", async () => {
  const page = await open(url());
  const styles = () =>
    page.$$eval('#own, #own *', (nodes) =>
      nodes.map((node) =>
        [...getComputedStyle(node)].map((name) => getComputedStyle(node).getPropertyValue(name)),
      ),
    );
  await page.getByLabel('A field').focus();
  // The field's own focus ring may still be fading in.
  await page.waitForTimeout(300);
  const before = await styles();
  await page.evaluate('mount()');
  await page.locator('#board .fitl-map').waitFor();
  expect([await styles(), await page.evaluate('document.activeElement.ariaLabel')]).toEqual([
    before,
    'A field',
  ]);
});

test('two seats play the Playbook round, each on its own turn only', async () => {
  const page = await mounted();
  const sideOf = (event) =>
    /^(nva|vc)$/.test(event.faction) || /NVA|VC/.test(event.type) ? 'insurgent' : 'coin';
  await space(page.locator('#insurgent'), 'saigon').click();
  expect(await page.locator('#insurgent .fitl-picks b').textContent()).toBe('Saigon');
  for (const event of playbook.events) {
    const seat = page.locator(`#${sideOf(event)}`);
    expect(
      await page.locator(`#seats > :not(#${sideOf(event)}) :is(.fitl-move, [data-place], .fitl-lit)`).count(),
    ).toBe(0);
    if (await seat.getByLabel('Clear the pick').count()) await press(seat, 'Clear the pick');
    for (const place of [event.targetSpace, event.from, event.to].filter(Boolean))
      await seat.locator(`[data-place=${place}]`).click();
    await press(seat, buttonFor(event));
  }
  expect(await page.evaluate('moves')).toEqual(playbook.events.map((event) => [sideOf(event), event]));
  expect(await page.locator('[data-score=us]').allTextContents()).toEqual(['48', '48']);
  expect(await page.locator('#insurgent h2').textContent()).toBe('The Coup card is finished');
});

test('the seat that waits sees what has just changed', async () => {
  const page = await mounted();
  await page.locator('#coin [data-place=kontum]').click();
  await press(page, buttonFor(us('kontum')));
  expect(await page.locator('#insurgent .fitl-news p').allTextContents()).toEqual([
    'US pacifies Kontum: shift toward Support, for 3 Resources. Kontum: Neutral → Passive Support; ARVN Resources 47 → 44.',
  ]);
  expect(await page.locator('#insurgent .fitl-place.fitl-changed').getAttribute('data-space')).toBe('kontum');
  const ids = await page.$$eval('[id]', (nodes) => nodes.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
  expect((await seriousFindings(page)).filter((finding) => finding.includes('fitl-'))).toEqual([]);
});

test("a refusal's reason stays when the table is given an equal snapshot", async () => {
  const page = await mounted();
  await page.locator('#coin [data-place=hue]').click();
  await page.getByRole('button', { name: buttonFor(us('hue')) }).focus();
  await page.evaluate('fetchAgain()');
  expect(await page.locator('.fitl-verdict').textContent()).toContain('Hue has 1 Terror');
});

test('a bare Board is the whole map, at the width that it is given', async () => {
  const page = await mounted();
  const frame = await page.locator('#board .fitl-map').boundingBox();
  const places = await page.$$eval('#board [data-space]', (nodes) =>
    nodes.map((node) => node.getBoundingClientRect().toJSON()),
  );
  expect([frame.width, places.length]).toEqual([400, 47 + 3]);
  expect(
    places.filter(
      ({ right, y }) => right > frame.x + frame.width || y < frame.y || y > frame.y + frame.height,
    ),
  ).toEqual([]);
});

describe("the four-seat example's client", () => {
  const root = join(ROOT, 'examples/four-seats');

  async function startServer(file, port) {
    const child = spawn(process.execPath, [join(root, 'server.js'), file, port]);
    onTestFinished(() => child.kill());
    return { child, target: String((await once(child.stdout, 'data'))[0]).trim() };
  }

  async function startBoth() {
    const file = write('game.json', playbook.position);
    const { child, target } = await startServer(file, '0');
    const proxy = { '/api': { ...config.server.proxy['/api'], target } };
    const vite = await createServer({
      root,
      configFile: false,
      logLevel: 'silent',
      cacheDir: folder,
      server: { host: '127.0.0.1', port: 0, proxy },
    });
    onTestFinished(() => vite.close());
    await vite.listen();
    return {
      sit: (seat) => open(`${vite.resolvedUrls.local[0]}?seat=${seat}`, PHONE),
      stop: () => child.kill(),
      restart: () => startServer(file, new URL(target).port),
    };
  }

  test('plays against its server, and names its seat', async () => {
    const { sit } = await startBoth();
    const [first, second] = [await sit('US'), await sit('arvm')];
    await second.getByText('You are watching').waitFor();
    await second.getByRole('link', { name: 'ARVN' }).click();
    await second.getByText('You play ARVN').waitFor();
    await play(first, us('saigon'), pass('us'));
    await expect.poll(() => stepShown(second), { timeout: 10_000 }).toBe('pacifyARVN');
    await press(first, 'Undo my move');
    await expect.poll(() => stepShown(second), { timeout: 10_000 }).toBe('pacifyUS');
  });

  test('says that the server is down, until it is back', async () => {
    const { sit, stop, restart } = await startBoth();
    const page = await sit('us');
    await page.getByText('You play US').waitFor();
    // The browser logs each request that fails.
    page.context().removeAllListeners('console');
    stop();
    const warning = page.getByText('The server does not answer');
    await warning.waitFor();
    await restart();
    await warning.waitFor({ state: 'hidden' });
    await play(page, pass('us'));
    await page.getByText('ARVN to act').waitFor();
  });
});
