import { createRequire } from 'node:module';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findChromium } from '../helpers/chromium.js';

/** With no graphics card, drawing as if there were one is slow. */
const FLAGS = ['--disable-quic', '--disable-gpu', '--disable-software-rasterizer'];

/** Opens pages. A test fails if one logs an error or asks for anything off loopback, which is blocked. */
export function useBrowser() {
  let browser;
  const complaints = [];
  beforeAll(async () => (browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS })));
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });

  return async function open(url, viewport = { width: 1440, height: 900 }, options = {}) {
    const context = await browser.newContext({ viewport, ...options });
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

export async function seriousFindings(page) {
  await page.evaluate(createRequire(import.meta.url)('axe-core').source);
  const { violations } = await page.evaluate('axe.run()');
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 150)).join('\n')}`);
}
