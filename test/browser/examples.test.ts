import { expect, test } from 'vitest';
import { describeEvent, placeName, playbook } from 'fitl-coup';
import { useBrowser } from './page.js';
import { useSite } from './site.js';

const open = useBrowser();
// React's strict mode doubles actors and effects only in its development build.
const url = useSite('examples', { define: { 'process.env.NODE_ENV': '"development"' } });

test.each([
  ['framework-free', '#plain', '#picture'],
  ['React', '#react', '#react'],
])('the %s example plays the Playbook round beside its live chart', async (_, controls, picture) => {
  const page = await open(url());
  await page.locator(`${picture} [data-state=pacifyUS].active`).waitFor();
  for (const event of playbook.events) {
    if (await page.getByLabel('Clear the pick').count()) await page.getByLabel('Clear the pick').click();
    const places = [event.targetSpace, event.from, event.to].filter(Boolean).map(placeName);
    for (const label of [...places, describeEvent(event)])
      await page.locator(controls).getByRole('button', { name: label, exact: true }).click();
  }
  expect(await page.locator(controls).textContent()).toContain('Play the Event card');
  await page.locator(`${picture} [data-state=eventCard].active`).waitFor();
  expect(await page.locator(`${picture} .fitl-panel`).count()).toBe(1);
});
