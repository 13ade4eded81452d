import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { us } from '../helpers/games.js';
import {
  details,
  play,
  playbookTo,
  smallestText,
  soon,
  stickingOut,
  useChart,
  weigh,
} from './chart/helpers.js';
import { press, seriousFindings } from './page.js';

const { openChart, open, url } = useChart();
const BOOTSTRAP = createRequire(import.meta.url).resolve('bootstrap/dist/css/bootstrap.css');
const HOSTILE = `
  html { font-size: 30px } body { background: #111; direction: rtl }
  svg { max-width: 100%; height: auto } .row, .bar, .stop, .active { display: flex; margin: -12px }
  * { color: #eee !important; font: italic 22px/3 serif !important; letter-spacing: 3px; text-transform: uppercase }
  main > * { display: inline !important; padding: 20px; border: 5px solid }
  button, p, code, text { background: red !important; fill: red !important }`;

/** The place and the computed style of everything in the panel. */
const lookOf = (page) =>
  page.locator('.fitl-panel').evaluate((panel) =>
    [panel, ...panel.querySelectorAll('*')].map((node) => {
      const style = globalThis.getComputedStyle(node);
      const standard = [...style].filter((name) => !name.startsWith('--'));
      return JSON.stringify([
        node.getBoundingClientRect(),
        standard.map((name) => style.getPropertyValue(name)),
      ]);
    }),
  );

test("the panel is unchanged under Bootstrap and a host's own CSS", async () => {
  const page = await openChart();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const before = await lookOf(page);
  await page.addStyleTag({ path: BOOTSTRAP });
  await page.addStyleTag({ content: HOSTILE });
  const after = await lookOf(page);
  expect(before.length).toBeGreaterThan(300);
  expect(after.filter((look, index) => look !== before[index]).length).toBe(0);
});

test("it is dark under the page's colour scheme, or when told to be", async () => {
  const ground = (page) =>
    page.locator('.fitl-panel').evaluate((node) => globalThis.getComputedStyle(node).backgroundColor);
  const page = await openChart();
  expect(await ground(page)).toBe('rgb(255, 255, 255)');
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await ground(page)).toBe('rgb(28, 34, 43)');
  expect(await ground(await open(`${url()}?theme=dark`))).toBe('rgb(28, 34, 43)');
});

test.each([
  ['light', 1440, 900],
  ['dark', 1440, 900],
  ['light', 375, 640],
])('axe finds nothing serious in %s at %i×%i', async (colorScheme, width, height) => {
  const page = await openChart(playbookTo(0), { width, height });
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
  await weigh(page, us('pleiku'));
  expect(await seriousFindings(page)).toEqual([]);
  await press(page, 'Previous state');
  expect(await seriousFindings(page)).toEqual([]);
});

test.each([
  ['width: 340px; height: 560px', 340, 560],
  ['width: 1000px; height: 360px', 1000, 360],
  ['width: 700px', 700, 600],
  ['display: flex; width: 1000px; height: 500px', 1000, 500],
  ['display: flex; flex-direction: column; align-items: center; width: 1000px', 1000, 600],
])('it fits an element with %s', async (style, width, height) => {
  const page = await openChart();
  await page.locator('#picture').evaluate((node, text) => (node.style.cssText = text), style);
  expect(await page.locator('.fitl-panel').boundingBox()).toMatchObject({ width, height });
  await soon(() => stickingOut(page, '.state.active', '.viewport')).toEqual([]);
  expect(await stickingOut(page, '.tool, .rail, .details, .story', '.fitl-panel')).toEqual([]);
  expect(await smallestText(page.locator('.fitl-panel'))).toBeGreaterThanOrEqual(11);
});

test('in a flex row, its element takes the room that is left', async () => {
  const page = await openChart();
  await page.addStyleTag({
    content: "body { display: flex } body::before { content: ''; flex: none; width: 300px }",
  });
  expect(await page.locator('.fitl-panel').boundingBox()).toMatchObject({ x: 300, width: 1140 });
});

test('it says that it is drawing until the layout has loaded', async () => {
  const page = await open('about:blank');
  const held = new Promise((resolve) => page.route(/elk/, resolve));
  await page.goto(url());
  await play(page, playbookTo(0));
  expect(await page.getByText('Drawing the chart…').isVisible()).toBe(true);
  await (await held).continue();
  await page.locator('.state.active').waitFor();
  expect(await page.getByText('Drawing the chart…').count()).toBe(0);
});

test("the wheel scrolls the host's page while the whole phase is in sight", async () => {
  const page = await openChart();
  await page.addStyleTag({ content: 'body { height: 300vh }' });
  await page.locator('.viewport').hover();
  await page.mouse.wheel(0, 100);
  await soon(() => page.evaluate('scrollY')).toBe(100);
});

test('a layout that fails to load leaves a message, and the rest still works', async () => {
  const page = await open('about:blank');
  await page.route(/elk/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("lost")' }),
  );
  await page.goto(url());
  await play(page, playbookTo(0));
  expect(await page.getByRole('alert').textContent()).toContain('layout could not be loaded');
  await press(page, 'Previous state');
  expect(await details(page)).toMatch(/^pacificationCost/);
});

test('it can be read before any actor starts, and unmounting leaves nothing', async () => {
  const page = await open(url());
  await page.locator('[data-state=drawCard]').waitFor();
  expect(await details(page)).toContain('No game has started');
  await page.evaluate('unmount()');
  expect(await page.locator('#picture').innerHTML()).toBe('');
});
