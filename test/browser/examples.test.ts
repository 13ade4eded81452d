import { describe, expect, test } from 'vitest';
import { describeEvent, placeName, playbook } from 'fitl-coup';
import { useBrowser } from './page.js';
import { useSite } from './site.js';

const open = useBrowser();

describe.each(['chart-page', 'react-page'])('the example %s', (example) => {
  // React's strict mode doubles actors and effects only in its development build.
  const url = useSite(`../../examples/${example}`, { define: { 'process.env.NODE_ENV': '"development"' } });

  test('plays the Playbook round beside its live chart', async () => {
    const page = await open(url());
    await page.locator('[data-state=pacifyUS].active').waitFor();
    for (const event of playbook.events) {
      if (await page.getByLabel('Clear the pick').count()) await page.getByLabel('Clear the pick').click();
      const places = [event.targetSpace, event.from, event.to].filter(Boolean).map(placeName);
      for (const label of [...places, describeEvent(event)])
        await page.getByRole('button', { name: label, exact: true }).click();
    }
    expect(await page.locator('main').textContent()).toContain('Play the Event card');
    await page.locator('[data-state=eventCard].active').waitFor();
    expect(await page.locator('.fitl-panel').count()).toBe(1);
  });
});
