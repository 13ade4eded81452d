import { expect, test } from 'vitest';
import { cursorShown, field, figures, settled, space, useWorkbench } from '../workbench/player.js';
import { press } from './page.js';

// The numbered steps of the guides, by the names that they give the buttons.

const open = useWorkbench();
const tap = async (page, name) => (await settled(page), press(page, name));

test('"Referee a round" ends between cards, with the checklist and the score that it gives', async () => {
  const page = await open();
  await page.getByRole('button', { name: /^Games/ }).click();
  await page.getByLabel('Rules for a new scenario').selectOption('second-edition');
  await press(page, 'Short');
  await press(page, 'Edit the table');
  await field(page, 'Aid').fill('20');
  await tap(page, 'Apply');
  expect((await figures(page, 'score')).us).toBe(38);

  await tap(page, 'Nguyen Van Thieu (128)');
  await page.getByText('US to act').waitFor();
  expect((await figures(page, 'track')).arvnResources).toBe(30 + 20 + 15);
  await space(page, 'binh-dinh').click();
  await tap(page, 'US pacifies Binh Dinh: shift toward Support');
  for (const faction of ['US', 'ARVN', 'VC', 'ARVN', 'ARVN', 'NVA', 'US'])
    await tap(page, `${faction} passes`);

  await page.getByRole('heading', { name: 'Between cards' }).waitFor();
  await page.getByRole('checkbox', { name: 'ARVN Resources 30 → 62' }).check();
  expect((await figures(page, 'score')).us).toBe(40);
});

test('"See the flow" steps through the Playbook round, and shows a refused move', async () => {
  const page = await open();
  await press(page, 'Both');
  await page.locator('[data-stop=coupSupport].active').waitFor();
  await page.locator('[data-stop=coupResources].passed').waitFor();
  await press(page, 'First state of the move');
  await press(page, 'Next state');
  await page.getByText(/^State 2 of/).waitFor();
  await press(page, 'Now');

  await space(page, 'quang-tri').click();
  expect(await page.locator('.verdict.refused').textContent()).toMatch(/Refused.*hasCoinControl/);
  await tap(page, 'Play it');
  await page.getByText('Move 1: ').waitFor();
  expect(await cursorShown(page)).toBe('1 of 23');
});
