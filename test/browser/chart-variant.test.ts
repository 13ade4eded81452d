import { expect, test } from 'vitest';
import { borrow, pass, table } from '../helpers/games.js';
import { details, isActive, send, useChart } from './chart/helpers.js';

const { openChart } = useChart();

const playGraft = (page, game) =>
  page.evaluate((one) => {
    const when = { about: 'Aid is below 5.', holds: ({ aid }) => aid < 5, example: { aid: 0 } };
    const change = ({ patronage }) => ({ patronage: patronage - 1 });
    const add = [{ state: 'loseFace', after: 'coupResources', text: 'Patronage drops by 1.', when, change }];
    globalThis.play({ ...one, variant: { name: 'graft', skip: ['coupCommitment'], add } });
  }, game);

test("the overview is the variant's, and its added state opens", async () => {
  const page = await openChart();
  await playGraft(page, { position: table({ aid: 0 }) });
  await page.locator('[data-stop=loseFace]').waitFor();
  const stops = await page
    .locator('[data-stop]')
    .evaluateAll((nodes) => nodes.map(({ dataset }) => dataset.stop));
  expect(stops.slice(stops.indexOf('coupResources'), stops.indexOf('coupReset'))).toEqual([
    'coupResources',
    'loseFace',
    'coupSupport',
    'coupRedeploy',
  ]);
  await page.locator('[data-stop=loseFace]').click();
  await page.locator('[data-state=loseFace]').waitFor();
  expect(await details(page)).toMatch(/Patronage drops by 1[^]*Aid is below 5/);
});

test('a skipped phase is drawn when an Event card borrows it', async () => {
  const page = await openChart();
  await playGraft(page, { position: table({ cards: { played: 73 } }), events: [borrow()] });
  await isActive(page, 'commitment');
  expect(await page.locator('[data-stop=borrowedPhase]').getAttribute('aria-current')).toBe('step');
});

test('borrowedMachine is drawn, from its start to its end', async () => {
  const position = table({ cards: { played: 64 } });
  const page = await openChart({ machine: 'borrowedMachine', position, faction: 'arvn' });
  await isActive(page, 'pacifyARVN');
  expect(await page.locator('[data-stop=borrowedPhase]').getAttribute('aria-current')).toBe('step');
  await send(page, pass('arvn'));
  await isActive(page, 'eventCard');
});
