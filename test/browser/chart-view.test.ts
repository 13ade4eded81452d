import { expect, test } from 'vitest';
import { PHASES, playbook } from 'fitl-coup';
import { borrow, END_CARD, pass, PASSES, table } from '../helpers/games.js';
import {
  details,
  isActive,
  openPart,
  play,
  playbookTo,
  send,
  smallestText,
  soon,
  stickingOut,
  useChart,
} from './chart/helpers.js';
import { press } from './page.js';

const { openChart } = useChart();
const PARTS = [...Object.keys(PHASES), 'coupCard', 'borrowedPhase'];
const stops = (page, kind) =>
  page.locator(`.stop.${kind}`).evaluateAll((all) => all.map(({ dataset }) => dataset.stop));
const detail = (page) => page.locator('.viewport').getAttribute('data-detail');
const zoom = (page) =>
  page.locator('.stage').evaluate(({ style }) => Number(/scale\((.*)\)/.exec(style.transform)[1]));

test.each([
  [1280, 720, PARTS],
  [1440, 900, PARTS],
  [640, 620, PARTS],
  // The workbench's pane in Both at 1440×900 and at 1270×650, and on a phone.
  [460, 848, PARTS],
  [405, 598, PARTS],
])(
  'at %i×%i the overview and each fitted phase are whole, with no text under 11 px',
  async (width, height, parts) => {
    const page = await openChart(playbookTo(23), { width, height });
    expect(await page.locator('.stop').count()).toBe(PARTS.length + 1);
    expect(await stickingOut(page, '.stop', '.rail')).toEqual([]);
    for (const part of parts) {
      await openPart(page, part);
      expect(await smallestText(page.locator('.fitl-panel')), part).toBeGreaterThanOrEqual(11);
      expect(await stickingOut(page, '.state, .exit', '.viewport'), part).toEqual([]);
      expect(await stickingOut(page, '.state text', '.state'), part).toEqual([]);
      if (width > 1000) expect(await detail(page), part).not.toBe('names');
    }
  },
);

test('the overview shows the phases passed, the one active, and the ending taken', async () => {
  const page = await openChart(playbookTo(18));
  expect(await stops(page, 'active')).toEqual(['coupCommitment']);
  expect(await stops(page, 'phase.passed')).toEqual(Object.keys(PHASES).slice(1, 6));
  expect(await page.locator('.link.ending').count()).toBe(3);
  expect(await page.locator('.link.ending.passed').count()).toBe(0);

  await play(page, { position: table({ cards: { coupsLeft: 1 } }), events: PASSES.slice(0, 6) });
  await isActive(page, 'gameOver');
  expect(await stops(page, 'active')).toEqual(['gameOver']);
  expect(await stops(page, 'phase.passed')).toEqual(Object.keys(PHASES).slice(1, 5));
  expect(await page.locator('.link.ending.passed').count()).toBe(1);
});

test("each card has its own way, and the last card's is one click away", async () => {
  const cards = { ...playbook.position.cards, upcoming: [129, 75, 17] };
  const page = await openChart({ ...playbook, position: { ...playbook.position, cards } });
  const shown = async () => [await page.locator('.card').textContent(), await stops(page, 'phase.passed')];
  expect(await shown()).toEqual(['Failed Attempt (129)', []]);
  await press(page, 'Last card');
  expect(await shown()).toEqual(['Nguyen Khanh (125)', Object.keys(PHASES).slice(1)]);
  await press(page, 'Next card');
  expect(await shown()).toEqual(['Failed Attempt (129)', []]);
  await isActive(page, 'desertion');
});

test.each([
  [1279, 719],
  [1265, 600],
  [1024, 600],
  [700, 760],
])('at %i×%i the three endings have their captions, and the overview is whole', async (width, height) => {
  const page = await openChart(playbookTo(18), { width, height });
  expect(await page.locator('.ends:visible').count()).toBe(3);
  expect(await stickingOut(page, '.stop', '.rail')).toEqual([]);
});

test('detail grows with zoom: names, then events, then guards', async () => {
  const page = await openChart();
  const shown = async () => {
    const text = await page.locator('.fitl-chart').textContent();
    return ['pacifyARVN', 'coupPacifyARVN', 'arvnCanPay'].filter((name) => text.includes(name)).length;
  };
  const counts = [await shown()];
  for (const button of ['Zoom out', 'Zoom out', 'Zoom in', 'Zoom in']) {
    await press(page, button);
    counts.push(await shown());
    expect(await smallestText(page.locator('.fitl-chart'))).toBeGreaterThanOrEqual(11);
  }
  expect(counts).toEqual([3, 2, 1, 2, 3]);
});

test("the reader's zoom lasts through moves, phases and a fresh actor, with the active state in sight", async () => {
  const page = await openChart();
  const fitted = await zoom(page);
  await page.locator('.viewport').hover();
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await soon(() => zoom(page)).toBeGreaterThan(fitted);
  const chosen = await zoom(page);
  for (const event of playbook.events.slice(0, 17)) await send(page, event);
  await isActive(page, 'redeployNVA');
  expect([await zoom(page), await stickingOut(page, '.state.active', '.viewport')]).toEqual([chosen, []]);
  await play(page, playbookTo(0));
  await isActive(page, 'pacifyUS');
  expect(await zoom(page)).toBe(chosen);
  await press(page, 'Fit');
  await soon(() => zoom(page)).toBe(fitted);
});

test('a phase opens with its way marked and its own details, explains a click, and pans', async () => {
  const page = await openChart();
  expect(await page.locator('[data-state=degradeTrail]').count()).toBe(0);
  await openPart(page, 'coupResources');
  expect(await details(page)).toMatch(/^coupResources/);
  expect(await page.locator('[data-state=degradeTrail].passed').count()).toBe(1);
  expect(await page.locator('[data-state=sabotage].passed, [data-state=pacifyUS]').count()).toBe(0);
  await page.locator('.row[data-transition="spreadSabotage.always.noneDue"]').click();
  expect(await details(page)).toMatch(/rule 6\.2\.1.*noLoCIsDue No LoC is due/s);

  const top = async () => (await page.locator('[data-state=spreadSabotage]').boundingBox()).y;
  const before = await top();
  await page.mouse.down();
  await page.mouse.move(700, before + 300, { steps: 4 });
  await page.mouse.up();
  const dragged = await top();
  expect(dragged).toBeGreaterThan(before + 100);
  await page.keyboard.press('ArrowDown');
  expect(await top()).toBeCloseTo(dragged - 60, 0);

  await press(page, 'Fit');
  await page.locator('[data-exit=coupSupport]').click();
  await isActive(page, 'pacifyUS');
});

test('the chart takes the whole window, and Escape gives it back', async () => {
  const page = await openChart();
  await page.addStyleTag({ content: '#picture { width: 500px; transform: scale(1); overflow: hidden }' });
  const width = async () => (await page.locator('.fitl-panel').boundingBox()).width;
  await press(page, 'Whole window');
  expect(await width()).toBe(1440);
  await soon(() => detail(page)).toBe('guards');
  await page.keyboard.press('Escape');
  await soon(width).toBe(500);
});

test.each([460, 1440])(
  'from %i px, the whole window keeps the active state of the story in sight',
  async (width) => {
    const page = await openChart();
    await page.addStyleTag({ content: `#picture { width: ${width}px }` });
    const hidden = () => stickingOut(page, '.visit.active .place', '.story');
    for (const isPressed of ['true', 'false']) {
      await press(page, 'Whole window');
      await page.locator(`[aria-label='Whole window'][aria-pressed=${isPressed}]`).waitFor();
      await soon(hidden).toEqual([]);
      expect(await page.getByRole('dialog').count()).toBe(isPressed === 'true' ? 1 : 0);
    }
  },
);

test('it draws roundMachine, and a borrowed phase as borrowed', async () => {
  const page = await openChart({ ...playbookTo(23), machine: 'roundMachine' });
  await isActive(page, 'awaitingCard');
  expect(await page.locator('[data-stop=borrowedPhase]').count()).toBe(0);

  await play(page, { position: table({ cards: { played: 64 } }), events: [borrow('us')] });
  await isActive(page, 'pacifyUS');
  expect(await page.locator('.part').textContent()).toContain('Support, borrowed');
  expect([await stops(page, 'active'), await stops(page, 'passed')]).toEqual([
    ['coupSupport'],
    ['cardBoundary', 'borrowedPhase', 'coupSupport'],
  ]);
  await openPart(page, 'coupReset');
  await page.locator('[data-stop=coupSupport]').click();
  await isActive(page, 'pacifyUS');
  await send(page, pass('us'));
  await isActive(page, 'eventCard');
  expect(await stops(page, 'phase.passed')).toEqual(['coupSupport']);
  await page.locator('[data-stop=coupSupport]').click();
  await page.locator('[data-part=borrowedSupport] [data-state=pacifyUS].passed').waitFor();
  await send(page, END_CARD);
  await openPart(page, 'coupSupport');
  expect(await page.locator('.fitl-chart .passed').count()).toBe(0);
});

test('a stopped actor is no longer lit', async () => {
  const page = await openChart();
  await page.evaluate('actor.stop() && 0');
  await soon(() => page.locator('[aria-current=step], .visit.active').count()).toBe(0);
  expect(await details(page)).toContain('stopped');
});
