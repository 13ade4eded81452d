import { expect, test } from 'vitest';
import { playbook, replay, scenarios } from 'fitl-coup';
import { pass, readJson, reveal, vc } from '../helpers/games.js';
import {
  closePane,
  download,
  figures,
  LAPTOP,
  openFile,
  openPane,
  PHONES,
  play,
  reload,
  showHints,
  SLOWLY,
  stepShown,
  undo,
  undoButton,
  useWorkbench,
} from '../workbench/player.js';
import { outOfView, tooSmall } from '../workbench/sight.js';
import { press, seriousFindings } from './page.js';

const open = useWorkbench();
const reaches = (page, step) => page.locator(`[data-step=${step}]`).waitFor(SLOWLY);
const news = (page) => page.locator('.fitl-news p').allTextContents();

async function leaveSeats(page, seats = ['ARVN', 'NVA', 'VC']) {
  await openPane(page, 'Hints');
  for (const seat of seats) await page.locator('.some-of').getByLabel(seat, { exact: true }).check();
  await closePane(page);
}

/** US plays a Failed Attempt in Medium, and passes. The others play on to Commitment. */
async function afterThePass(size) {
  const page = await open(size);
  await openFile(page, scenarios.medium);
  await leaveSeats(page);
  await play(page, reveal(129));
  await reaches(page, 'pacifyUS');
  expect(await page.locator('.fitl-place.fitl-changed[data-space=available]').count()).toBe(1);
  await play(page, pass('us'));
  await reaches(page, 'commitment');
  return page;
}

test.each([LAPTOP, ...PHONES])(
  'at $width×$height, all that has happened since the player’s move is told by seat, and marked',
  async (size) => {
    const page = await afterThePass(size);
    const { trace } = replay(await download(page));
    const since = trace.slice(trace.findIndex(({ type }) => type === 'pass'));
    expect(await news(page)).toEqual(since.map(({ text }) => text));
    const seats = await page.locator('.fitl-news [data-faction] b').allTextContents();
    expect(seats).toEqual(['US', 'ARVN', 'VC', 'ARVN', 'NVA']);
    const marked = await page.$$eval('.fitl-place.fitl-changed', (nodes) =>
      nodes.map((node) => node.dataset.space),
    );
    expect(new Set(marked)).toEqual(
      new Set(since.flatMap(({ changes }) => changes.flatMap(({ place }) => place ?? []))),
    );

    expect(await outOfView(page, ['.fitl-news', '.fitl-who', '.checklist .bar'])).toEqual([]);
    expect(await seriousFindings(page)).toEqual([]);
    if (size !== LAPTOP) expect(await tooSmall(page)).toEqual([]);
    const height = async () => (await page.locator('.fitl-news').boundingBox()).height;
    const closed = await height();
    await press(page, 'Show more of the news');
    expect(await height()).toBeGreaterThan(2 * closed);
    expect(await outOfView(page, ['.fitl-news', '.fitl-who'])).toEqual([]);
  },
);

test('one Undo takes back the player’s move with what followed, and one Redo brings it back', async () => {
  const page = await afterThePass();
  const told = await news(page);
  await reload(page);
  expect(await undoButton(page).textContent()).toBe('Undo US passes');
  await undo(page);
  expect([await stepShown(page), await page.locator('.seat').count()]).toEqual(['pacifyUS', 0]);
  await press(page, 'Redo');
  expect([await stepShown(page), await news(page)]).toEqual(['commitment', told]);
});

test('a seat that History goes back to says that it is paused, until its step is ended or it is let play', async () => {
  const page = await afterThePass();
  await openPane(page, 'History');
  const toAgitation = () =>
    page.locator('.moment', { hasText: 'ARVN passes to end its Pacification' }).click();
  await toAgitation();
  await play(page, vc('kien-phong'));
  expect(await page.locator('.seat p').textContent()).toBe('VC is paused, so that you can play its step.');
  await play(page, pass('vc'));
  await reaches(page, 'commitment');
  expect((await download(page)).events.filter(({ type }) => type === 'coupAgitateVC')).toEqual([
    vc('kien-phong'),
  ]);
  await toAgitation();
  await press(page, 'Let it play');
  await reaches(page, 'commitment');
});

test('seats play with hints off, from the moment that they are ticked', async () => {
  const page = await open();
  await openFile(page, playbook.position);
  await leaveSeats(page, ['US', 'ARVN', 'NVA']);
  await reaches(page, 'agitateVC');
  // In the Playbook, Saigon gives 6, Da Nang 2 and Kontum 2. Hue only reaches Neutral.
  expect([(await figures(page, 'score')).us, await page.locator('.fitl-route, .hint').count()]).toEqual([
    42 + 10,
    0,
  ]);
  await undo(page);
  expect([await stepShown(page), await page.locator('.seat b').textContent()]).toEqual([
    'pacifyUS',
    'US is paused,',
  ]);
  await press(page, 'Let it play');
  await reaches(page, 'agitateVC');
  await reload(page);
  await play(page, pass('vc'));
  await reaches(page, 'eventCard');
});

test('the warning about a forced win stays until the player has dealt with it, and is in History', async () => {
  const page = await open();
  const warning = 'US could force a win by 3, and “US passes” threw it away.';
  await openFile(page, readJson('../examples/final-round.json'));
  await showHints(page);
  await leaveSeats(page);
  await play(page, pass('us'));
  await reaches(page, 'gameOver');
  await reload(page);
  expect(await page.getByRole('alert').textContent()).toBe(warning);
  await press(page, 'Keep it');
  await openPane(page, 'History');
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await page.locator('.moment .refusal:not(:empty)').allTextContents()).toEqual([warning]);
  expect(await page.locator('[data-moment="1"]').textContent()).toContain(warning);
});
