import { expect, test } from 'vitest';
import { playbook, replay } from 'fitl-coup';
import { pass, table, us } from '../helpers/games.js';
import {
  details,
  isActive,
  openPart,
  play,
  playbookTo,
  send,
  soon,
  stickingOut,
  useChart,
  weigh,
} from './chart/helpers.js';
import { press } from './page.js';

const { openChart } = useChart();

// The states of the Playbook's three longest moves, from the rules.
const MOVES = [
  [
    0,
    'drawCard checkLimit failedAttempt leader checkVictory victoryDone spreadSabotage degradeTrail arvnEarnings insurgentEarnings casualtiesAndAid pacificationCost pacifyUS',
  ],
  [18, 'redeployNVA checkGameEnd redeployDone clearCasualties commitment'],
  [
    23,
    'commitment countWithdrawn commitmentDone resetTrail cardCosts clearMarkers goUnderground clearMomentum roundDone cardDone drawCard drawCard eventCard',
  ],
];

test.each(MOVES)(
  "each state of the Playbook's move %i comes into view, forward and back",
  async (move, names) => {
    const page = await openChart(playbookTo(move), { width: 1280, height: 720 });
    const states = names.split(' ');
    await press(page, 'First state of the move');
    for (const [index, state] of states.entries()) {
      if (index) await press(page, 'Next state');
      await isActive(page, state);
      expect(await page.locator('.count').textContent()).toBe(`State ${index + 1} of ${states.length}`);
      expect(await details(page)).toMatch(new RegExp(`^${state} `));
      expect(await stickingOut(page, '.state.active', '.viewport')).toEqual([]);
      expect(await stickingOut(page, '.visit.active .place', '.story')).toEqual([]);
    }
    await press(page, 'Previous state');
    await isActive(page, states.at(-2));
  },
);

test('a state shows the branch taken, why the earlier ones were not, and its entries', async () => {
  const page = await openChart();
  await page.locator('.place', { hasText: /^degradeTrail/ }).click();
  await isActive(page, 'degradeTrail');
  expect(await page.locator('.branch .outcome').allTextContents()).toEqual([
    'Taken',
    'Not taken',
    'Not taken',
    'Not taken',
  ]);
  expect(await details(page)).toContain('trailIsAtZero Not so: The Trail is at 0');
  expect(await page.locator('.visit.active').textContent()).toContain('The Trail stays at 1');
  expect(await page.getByText('The Trail stays at 1').count()).toBe(1);
  expect(await page.locator('.row.taken').getAttribute('data-transition')).toBe(
    'degradeTrail.always.trailNotLowered',
  );
  expect(await page.locator('[data-state=arvnEarnings].passed, [data-stop=coupSupport].passed').count()).toBe(
    0,
  );
  await press(page, 'Now');
  await isActive(page, 'pacifyUS');
});

test.each([
  [1265, 600],
  [640, 620],
])('at %i×%i the Ky rule is seen at work, on its arrow and with a click', async (width, height) => {
  const page = await openChart({ position: table({ cards: { played: 127 } }) }, { width, height });
  expect(await page.locator('.chosen').textContent()).toBe('[kyRaisesCost] / setKyCost');
  expect(await stickingOut(page, '.chosen', '.viewport')).toEqual([]);
  await send(page, pass('us'));
  await page.locator('[data-state=pacificationCost] .name').click();
  expect(await page.locator('.branch.taken').innerText()).toMatch(/setKyCost.*Taken.*✓\skyRaisesCost/s);
  expect(await stickingOut(page, '.branch.taken', '.details')).toEqual([]);
});

test('the story gives a guard as the reason for leaving a state', async () => {
  const cards = { upcoming: [], coupsLeft: 1, consecutiveCoupRounds: 1 };
  const page = await openChart({ position: table({ rules: 'first-edition', cards }) });
  expect(await page.locator('.place').allTextContents()).toContain(
    'noRound goes on to cardEndsGame, as coupIsFinal',
  );
});

test('a restored game has its past, and steps back into it', async () => {
  const page = await openChart({ ...playbookTo(14), isRestored: true });
  expect(await page.locator('.stop.phase.passed').count()).toBe(4);
  expect(await page.locator('.story .heading').textContent()).toContain('Move 14: coupPass');
  await press(page, 'First state of the move');
  await press(page, 'Previous state');
  expect(await page.locator('.story .heading').textContent()).toContain('Move 13: ');
});

test('a trace entry and its state lead to each other', async () => {
  const page = await openChart();
  await page.locator('.story .entry', { hasText: 'ARVN earns' }).click();
  await isActive(page, 'arvnEarnings');

  await play(page, playbookTo(23));
  await press(page, 'Last card');
  await openPart(page, 'coupResources');
  await page.locator('[data-state=insurgentEarnings] .name').click();
  expect(await page.locator('.details .entry').allTextContents()).toEqual([
    expect.stringContaining('VC Resources 10 → 17'),
    expect.stringContaining('NVA Resources 2 → 7'),
  ]);
  await page.locator('.details .entry').first().click();
  expect(await page.locator('.visit.active').textContent()).toContain('VC Resources 10 → 17');

  const index = replay(playbook).trace.findIndex(({ type }) => type === 'markersRemoved');
  await page.evaluate(`chart.showEntry(${index})`);
  await isActive(page, 'clearMarkers');
});

test('Play runs through a move, pauses, and gives way to a new move', async () => {
  const page = await openChart(playbookTo(18));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const count = () => page.locator('.count').textContent();
  await press(page, 'Play');
  await page.clock.runFor(1200);
  await press(page, 'Pause');
  await page.clock.runFor(5000);
  expect(await count()).toBe('State 2 of 5');
  await press(page, 'Play');
  await page.clock.runFor(5000);
  expect(await count()).toBe('State 5 of 5');
  await press(page, 'Play');
  await send(page, pass('us'));
  await page.clock.runFor(5000);
  expect(await count()).toBe('State 13 of 13');
});

test.each([
  ['no-preference', 'flow'],
  ['reduce', 'none'],
])('with motion set to %s, the arrow taken has the animation %s', async (reducedMotion, animation) => {
  const page = await openChart();
  await page.emulateMedia({ reducedMotion });
  await press(page, 'Previous state');
  const arrow = page.locator('.arrow.taken path');
  expect(await arrow.evaluate((path) => globalThis.getComputedStyle(path).animationName)).toBe(animation);
});

test('a guard or an action gives its sentence on hover, on focus and on a tap', async () => {
  const page = await openChart();
  const tip = () => page.getByRole('tooltip').textContent();
  await page.locator('[data-guard=leaderIsIgnored]').hover();
  expect(await tip()).toContain('Brinks Hotel');
  await page.mouse.move(0, 0);
  await page.locator('[data-guard=keepsSpendingFloor]').focus();
  expect(await tip()).toContain('at least Total Econ');
  await page.keyboard.press('Tab');
  expect(await tip()).toMatch(/^pacify \w+/);

  const { x, y } = await page.locator('[data-guard=vcCanPay]').boundingBox();
  const device = await page.context().newCDPSession(page);
  await device.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 20, y: y + 6 }],
  });
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await soon(tip).toContain('VC has the Resource');
});

test('the verdict names its move, keeps the first failure in view, and tells idle guards apart', async () => {
  const page = await openChart();
  await weigh(page, us('pleiku'));
  await soon(() => page.locator('.fitl-chart .guard.fails').allTextContents()).toEqual(['hasPolice,']);
  expect(await details(page)).toMatch(
    /^Refused coupPacifyUS US pacifies Pleiku-Darlac: shift toward Support\s+✗ hasPolice Pacifying needs Police.*✓\shasCoinControl/s,
  );
  await page.setViewportSize({ width: 640, height: 620 });
  await page.locator('.details').evaluate((node) => (node.scrollTop = node.scrollHeight));
  expect(await stickingOut(page, '.reason', '.details')).toEqual([]);

  await weigh(page, us('saigon'));
  expect(await details(page)).toMatch(
    /^Allowed coupPacifyUS US pacifies Saigon.*–\shasTerrorToRemove Does not apply/s,
  );
  await weigh(page, { type: 'endCard' });
  expect(await details(page)).toContain('endCard cannot be played now');
  await weigh(page, us('<img src=x>'));
  expect(await details(page)).toMatch(
    /^Refused coupPacifyUS A malformed move.*wellFormed.*not "<img src=x>"/s,
  );
  await send(page, pass('us'));
  expect(await details(page)).toMatch(/^pacifyARVN/);
});

test.each([
  [405, 598],
  [360, 540],
  [640, 620],
])(
  'at %i×%i a refusal leaves room for its guards, and the story comes back after it',
  async (width, height) => {
    const page = await openChart(playbookTo(0), { width, height });
    await weigh(page, us('quang-tri'));
    await page.locator('.reason').waitFor();
    await page.locator('.details').evaluate((node) => (node.scrollTop = node.scrollHeight));
    const [pane, reason] = await Promise.all(
      ['.details', '.reason'].map((one) => page.locator(one).boundingBox()),
    );
    expect(await stickingOut(page, '.reason', '.details')).toEqual([]);
    const LINE = 16;
    expect(pane.y + pane.height - reason.y - reason.height).toBeGreaterThan(6 * LINE);
    await weigh(page, undefined);
    await page.locator('.story').waitFor();
    await soon(() => stickingOut(page, '.visit.active .place', '.story')).toEqual([]);
  },
);

test("a provided guard is judged and described as the host's own", async () => {
  const page = await openChart();
  const rule = "{ hasPolice: { holds: () => true, about: 'Police are not needed here.' } }";
  await page.evaluate(`play({ position: fitl.playbook.position, guards: fitl.houseRules(${rule}) })`);
  await weigh(page, us('pleiku'));
  expect(await details(page)).toMatch(/^Allowed.*hasPolice Police are not needed here/s);
});
