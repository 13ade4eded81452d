import { chromium } from 'playwright-core';
import { build, preview } from 'vite';

/** Builds this folder's page, serves it on a free port, and opens it in Chromium. */
export async function openPage() {
  const site = { root: import.meta.dirname, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } };
  await build(site);
  const server = await preview(site);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  const page = await browser.newPage();
  await page.clock.install();
  await page.goto(server.resolvedUrls.local[0]);
  return { page, close: () => Promise.all([browser.close(), server.close()]) };
}
