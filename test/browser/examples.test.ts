import { join } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { playbook } from 'fitl-coup';
import { ROOT, scratch } from '../helpers/command.js';
import { useBrowser } from './page.js';

const open = useBrowser();
const config = {
  root: join(ROOT, 'test/browser/examples'),
  configFile: false,
  logLevel: 'silent',
  build: { outDir: scratch().folder },
};
let server;
beforeAll(async () => {
  await build(config);
  server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
});
afterAll(() => server.close());

async function playThrough(id) {
  const page = await open(server.resolvedUrls.local[0]);
  for (const event of playbook.events)
    await page.locator(id).getByText(Object.values(event).join(' '), { exact: true }).click();
  expect(await page.locator(id).textContent()).toContain('host: Play the Event card');
  return page;
}

test('the framework-free example plays the Playbook round beside its live chart', async () => {
  const page = await playThrough('#plain');
  await page.locator('#picture [data-state=eventCard].active').waitFor();
});

test('the React example plays the Playbook round', () => playThrough('#react'));
