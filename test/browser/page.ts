import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { cardName, COUP_CARDS, describePieces } from 'fitl-coup';

function findChromium() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('The browser tests need chromium on PATH, or its path in CHROMIUM.');
  return found;
}

/** Opens pages. A test fails if one logs an error or asks for anything off loopback, which is blocked. */
export function useBrowser() {
  let browser;
  const complaints = [];
  beforeAll(
    async () =>
      (browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] })),
  );
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });

  return async function open(url, viewport = { width: 1440, height: 900 }) {
    const context = await browser.newContext({ viewport });
    await context.route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => (complaints.push(route.request().url()), route.abort()),
    );
    context.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    context.on('weberror', (error) => complaints.push(String(error.error())));
    const page = await context.newPage();
    page.setDefaultTimeout(15_000);
    await page.goto(url);
    return page;
  };
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const space = (page, id) => page.locator(`[data-space="${id}"]`);
export const stepShown = (page) => page.locator('.turn').getAttribute('data-step');
export const cursorShown = async (page) =>
  (await page.locator('[data-cursor]').textContent()).match(/\d+ of \d+/)[0];

export function figures(page, kind) {
  return page.$$eval(
    `[data-${kind}]`,
    (nodes, key) => Object.fromEntries(nodes.map((node) => [node.dataset[key], Number(node.textContent)])),
    kind,
  );
}

export async function openFile(page, content, name = 'game.json') {
  const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  if (await page.locator('.notice').count()) await press(page, 'Close');
  await page.getByLabel('Open a file').setInputFiles({ name, mimeType: 'text/plain', buffer });
  return page.locator('.notice').textContent();
}

const PIECE = {
  coupRedeployARVNTroops: 'arvnTroops',
  coupRedeployARVNPolice: 'arvnPolice',
  coupRedeployNVATroops: 'nvaTroops',
  coupCommitTroops: 'usTroops',
  coupCommitBase: 'usBases',
};
const VERBS = {
  removeTerror: 'Remove Terror',
  shiftSupport: 'Shift toward Support',
  shiftOpposition: 'Shift toward Opposition',
  coupSabotage: 'Place Sabotage',
  coupWithdrawalShift: 'Shift toward Opposition',
  endCard: 'End the card',
};

/** Plays one event as a person would. */
export async function click(page, event) {
  const { type, targetSpace, from, to } = event;
  if (type.startsWith('coupCommit') && from !== 'casualties')
    await press(page, type === 'coupCommitBase' ? 'US Bases' : 'US Troops');
  for (const place of [targetSpace, from, to].filter((one) => one && one !== 'casualties')) {
    await (place === 'available' ? press(page, 'Available') : space(page, place).click());
  }
  if (to) return press(page, `Move ${describePieces({ [PIECE[type]]: event.count ?? 1 })}`);
  if (type === 'coupDesert')
    return press(page, `Lose ${describePieces({ arvnTroops: event.troops, arvnPolice: event.police })}`);
  if (type === 'coupPass') return press(page, `${event.faction.toUpperCase()} passes`);
  if (type !== 'revealCard') return press(page, VERBS[event.action ?? type]);
  if (event.card in COUP_CARDS) return press(page, cardName(event.card));
  await page.getByLabel('Next card').fill(String(event.card));
  return press(page, 'Reveal');
}

export async function seriousFindings(page) {
  await page.evaluate(createRequire(import.meta.url)('axe-core').source);
  const { violations } = await page.evaluate('axe.run()');
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 150)).join('\n')}`);
}
