import { describe, expect, test } from 'vitest';
import { playbook, replay, scenarios } from 'fitl-coup';
import { END_CARD, game, pass, PASSES, reveal, table, us } from '../helpers/games.js';
import {
  cursorShown,
  download,
  edit,
  editPart,
  field,
  figures,
  inGames,
  openFile,
  PHONE,
  play,
  reload,
  settled,
  start,
  stepShown,
  toDo,
  undo,
  undoButton,
  useWorkbench,
} from '../workbench/player.js';
import { outOfView } from '../workbench/sight.js';
import { press } from './page.js';

// The page must never put the real board wrong.

const open = useWorkbench();
const ask = (page) =>
  page.getByRole('dialog', { name: 'Were Event cards played since the last Coup Round?' });

describe('editing in mid-round', () => {
  async function pacified() {
    const page = await open(PHONE);
    await openFile(page, game(playbook.position, us('da-nang')));
    await press(page, 'Edit the table');
    return page;
  }

  test('takes a minus sign as typed', async () => {
    const page = await pacified();
    await field(page, 'Aid').click();
    await page.keyboard.type('-5');
    expect([await field(page, 'Aid').inputValue(), await page.locator('.remarks').textContent()]).toEqual([
      '-5',
      expect.stringContaining('Aid'),
    ]);
    await openFile(page, table({ rules: 'base', cards: { played: 1 } }));
    await press(page, 'Edit the table');
    await field(page, 'Aid').click();
    await page.keyboard.type('-5');
    await press(page, 'Apply');
    expect((await figures(page, 'track')).aid).toBe(-5);
  });

  test('names whose each piece is', async () => {
    const page = await pacified();
    await editPart(page, 'hue');
    const labels = await page.locator('.factions [data-piece] span').allTextContents();
    expect([new Set(labels).size, labels.filter((label) => !/^(US|ARVN|NVA|VC) /.test(label))]).toEqual([
      18,
      [],
    ]);
  });
});

describe('the checklist', () => {
  const EARNED = [
    'Aid 14 → 11',
    'ARVN Resources 18 → 47',
    'NVA Resources 2 → 7',
    'VC Resources 10 → 17',
    'Put Nguyen Khanh (125) on top of the leader box',
  ];

  test('is the difference from the board as last confirmed, through moves, a reload and Undo', async () => {
    const page = await open();
    await openFile(page, playbook.position);
    expect(await toDo(page)).toEqual(EARNED);
    await page.getByLabel(EARNED[1]).check();
    await page.getByLabel(EARNED[2]).check();
    await page.getByLabel(EARNED[2]).uncheck();
    await reload(page);
    expect(await page.locator('.checklist :checked + span').allTextContents()).toEqual([EARNED[1]]);
    await play(page, us('da-nang'));
    expect(await toDo(page)).toEqual([
      ...EARNED.with(1, 'ARVN Resources 47 → 44'),
      'Da Nang: Neutral → Passive Support',
      'US victory marker 42 → 43',
    ]);
    await press(page, 'All done');
    await undo(page);
    expect(await toDo(page)).toEqual([
      'ARVN Resources 44 → 47',
      'Da Nang: Passive Support → Neutral',
      'US victory marker 43 → 42',
    ]);
  });

  test('after a correction, does not ask again for what was done', async () => {
    const page = await open();
    await openFile(page, game(playbook.position, us('da-nang')));
    await press(page, 'All done');
    await edit(page, 'quang-nam', { 'ARVN Police': 0, Patronage: 20 });
    expect([await toDo(page), await page.locator('.notice').count()]).toEqual([[], 0]);
  });

  test('leaves Control until the end of Redeploy', async () => {
    const page = await open();
    await openFile(
      page,
      game(
        table({ spaces: { hue: { pieces: { arvnTroops: 1 } }, kontum: { pieces: {} } } }),
        PASSES.slice(0, 3),
      ),
    );
    await play(page, { type: 'coupRedeployARVNTroops', from: 'hue', to: 'kontum', count: 1 });
    expect(await toDo(page)).toEqual(['Move 1 ARVN Troop from Hue to Kontum']);
    await play(page, PASSES.slice(3, 6));
    expect((await toDo(page)).slice(1)).toEqual([
      'Hue: COIN Control → no Control',
      'Kontum: no Control → COIN Control',
      // Hue has Population 2, and Kontum 1.
      'ARVN victory marker 23 → 22',
    ]);
  });

  test("on a phone, a double tap ticks one task, and Reset's last has a box in view", async () => {
    const page = await open(PHONE, undefined, { hasTouch: true });
    await page.locator('.checklist .next').dblclick();
    expect(await toDo(page)).toEqual(EARNED.slice(1));
    await openFile(page, playbook);
    while ((await toDo(page)).length > 1) await page.locator('.checklist .next').tap();
    expect(await page.locator('.checklist .next').textContent()).toBe(
      'Discard all momentum, and make every faction Eligible',
    );
    expect(await outOfView(page, ['.checklist .next'])).toEqual([]);
  });
});

test('a double tap on Undo takes back one move', async () => {
  const page = await open(PHONE);
  await openFile(page, game(table(), PASSES.slice(0, 3)));
  await undoButton(page).dblclick();
  await settled(page);
  expect(await cursorShown(page)).toBe('2 of 3');
});

test("a new game's rules and the open game's are separate", async () => {
  const page = await open();
  await openFile(page, table({ rules: { preset: 'second-edition', noEarnings: ['nva'] } }));
  const solo = await download(page);
  await inGames(page, (dialog) => dialog.getByLabel('Rules for a new scenario').selectOption('base'));
  expect(await download(page)).toEqual(solo);
  await inGames(page, (dialog) => dialog.getByLabel(/^first-edition/).check());
  expect((await download(page)).position.rules).toEqual({ ...solo.position.rules, preset: 'first-edition' });
  await reload(page);
  await start(page, 'Short');
  expect(await page.locator('.top .game').textContent()).toBe('Games base · Short scenario');
  expect((await download(page)).position).toEqual({ ...scenarios.short, rules: 'base' });
});

describe('the second Coup of an evening', () => {
  async function afterOneRound() {
    const page = await open(PHONE);
    await openFile(page, game(table({ cards: { upcoming: [] } }), PASSES));
    return page;
  }

  test('gets its round if Event cards were played, and one Undo takes that back', async () => {
    const page = await afterOneRound();
    await play(page, reveal(126));
    await press(ask(page), 'Yes, Event cards were played');
    expect([await stepShown(page), replay(await download(page)).step]).toEqual(['pacifyUS', 'pacifyUS']);
    expect(await undoButton(page).textContent()).toBe('Undo Reveal Young Turks (126)');
    await undo(page);
    expect([await cursorShown(page), await page.locator('.bar.ahead p').textContent()]).toEqual([
      '7 of 9',
      'Not yet played, move 8 of 9: Event cards are played',
    ]);
  });

  test('gets none if it came straight after, and the screen says why', async () => {
    const page = await afterOneRound();
    await play(page, reveal(126));
    await press(ask(page), 'Cancel');
    expect(await cursorShown(page)).toBe('7 of 7');
    await play(page, reveal(126));
    await press(ask(page), 'No, it came straight after');
    expect(await page.locator('.fitl-skipped').textContent()).toContain(
      'Young Turks (126) gets no Coup Round: only 1 may be played with no Event card between',
    );
    expect(await outOfView(page, ['.fitl-skipped'])).toEqual([]);
  });

  test('is asked about when the editor plays it, and not after an Event card on the page', async () => {
    const page = await afterOneRound();
    await press(page, 'Edit the table');
    await page.getByRole('searchbox', { name: 'Played card' }).fill('turks');
    await page.keyboard.press('Enter');
    await press(page, 'Apply');
    await press(ask(page), 'Yes, Event cards were played');
    expect([await stepShown(page), await undoButton(page).textContent()]).toEqual([
      'pacifyUS',
      'Undo Set Played card to Young Turks (126)',
    ]);
    await undo(page);
    await play(page, reveal(1), END_CARD, reveal(126), pass('us'));
    expect(await stepShown(page)).toBe('pacifyARVN');
  });
});
