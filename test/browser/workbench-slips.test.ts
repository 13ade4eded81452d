import { expect, test } from 'vitest';
import { playbook, scenarios } from 'fitl-coup';
import {
  commit,
  desert,
  edit as editOf,
  game,
  garrison,
  pass,
  PASSES,
  reveal,
  table,
  TO,
  troops,
  us,
} from '../helpers/games.js';
import {
  cursorShown,
  download,
  edit,
  editPart,
  field,
  gameNames,
  inGames,
  lineNames,
  newTab,
  openFile,
  PHONES,
  play,
  stepShown,
  stored,
  undo,
  useWorkbench,
} from '../workbench/player.js';
import { outOfView } from '../workbench/sight.js';
import { press } from './page.js';

// What a player who makes a slip meets on the way to mending it.

const open = useWorkbench();
const MEDIUM = { ...scenarios.medium, rules: 'second-edition' };
const outcome = (page) => page.locator('.remarks').textContent();
const buttons = (page) => page.locator('.editor .bar > button:not(.gist)').allTextContents();

async function opened(events, position = MEDIUM, size = undefined) {
  const page = await open(size);
  await openFile(page, game(position, events));
  return page;
}

async function type(page, id, name, value) {
  await editPart(page, id);
  await field(page, name).fill(String(value));
}

async function addCard(page, label, card) {
  await editPart(page, '');
  await page.getByRole('searchbox', { name: label }).fill(String(card));
  await page.keyboard.press('Enter');
}

test('a last move that is no longer legal is left out, although its step is not over', async () => {
  const page = await opened([reveal(128), ...TO.redeployARVNTroops, troops('phu-bon', 'saigon', 2)]);
  await press(page, 'Edit the table');
  await type(page, 'phu-bon', 'ARVN Troops', 0);
  expect(await outcome(page)).toMatch(/^1 move will be left out.*2 ARVN Troops from Phu Bon/);
  await press(page, 'Apply');
  expect([await cursorShown(page), await stepShown(page)]).toEqual(['5 of 5', 'redeployARVNTroops']);
});

test('moves beyond the screen do not bar Apply, and the page names those that stay on the old line', async () => {
  const page = await opened([reveal(128)], MEDIUM, PHONES[1]);
  await undo(page);
  await press(page, 'Edit the table');
  await addCard(page, /^Played card/, 129);
  expect(await outcome(page)).toContain('1 move will stay on the old line.Reveal Nguyen Van Thieu (128).');
  expect(await buttons(page)).toEqual(['Discard', 'Make the choice', 'Apply']);
  expect(await outOfView(page, ['.editor .bar > *'])).toEqual([]);
  await press(page, 'Apply');
  expect([await cursorShown(page), await stepShown(page)]).toEqual(['1 of 1', 'desertion']);
  expect(await page.locator('.notice p').textContent()).toMatch(/^Reveal Nguyen Van Thieu/);
});

test.each([
  ['between cards', [], ['First line'], [editOf({ aid: 20 })]],
  [
    'in a round',
    [reveal(128)],
    ['First line', '  Before “Set Aid to 20”'],
    [editOf({ aid: 20 }), reveal(128)],
  ],
])('an edit that is undone %s does not come back, and leaves no line', async (_, events, lines, saved) => {
  const page = await opened(events);
  for (const Aid of [2, 3]) {
    await edit(page, '', { Aid });
    await undo(page);
  }
  await edit(page, '', { Aid: 20 });
  expect([await lineNames(page), (await download(page)).events]).toEqual([lines, saved]);
});

test('a choice outlasts the change of another value, for as long as it is legal', async () => {
  const spaces = { 'quang-tri': { pieces: { arvnTroops: 3 } }, hue: garrison() };
  const page = await opened([us('hue')], table({ cards: { played: 129 }, spaces }));
  await press(page, 'Edit the table');
  await type(page, 'quang-tri', 'ARVN Police', 1);
  await press(page, 'Make the choice');
  await play(page, desert('quang-tri', 0, 1));
  await type(page, '', 'Aid', 30);
  expect(await buttons(page)).toEqual(['Discard', 'Apply']);
  await type(page, 'quang-tri', 'ARVN Police', 3);
  expect(await buttons(page)).toEqual(['Discard', 'Make the choice']);
});

test('under another edition the table asks for Withdrawal, and the next card’s moves follow it', async () => {
  const rules = { preset: 'first-edition', coupPlan: { maxConsecutiveRounds: 2 } };
  const spaces = { saigon: { pieces: { usTroops: 4 } }, hue: garrison() };
  const events = [...PASSES.slice(0, 6), commit('saigon', 'available', 2), pass('us'), us('hue')];
  const page = await opened(events, table({ rules, spaces, cards: { upcoming: [126] } }));
  await inGames(page, (dialog) => dialog.getByLabel(/^second-edition/).check());
  expect(await stepShown(page)).toBe('withdrawal');
  await play(page, pass('vc'));
  expect([await cursorShown(page), (await download(page)).events.at(-1)]).toEqual(['10 of 10', us('hue')]);
});

test('a line keeps the name that it was given through Undo, and Escape gives up a half-typed one', async () => {
  const page = await opened([us('da-nang')], playbook.position);
  await edit(page, '', { Aid: 19 });
  await lineNames(page);
  for (const [name, key] of [
    ['Hal', 'Escape'],
    ['As we first had it', 'Enter'],
  ]) {
    await press(page, 'Rename Before “Set Aid to 19”');
    await page.keyboard.type(name);
    await page.keyboard.press(key);
  }
  await undo(page);
  expect(await lineNames(page)).toEqual(['As we first had it', '  First line']);
  await inGames(page, async (dialog) => {
    await press(dialog, 'Rename game.json');
    await page.keyboard.type('Hal');
    await page.keyboard.press('Escape');
    expect(await dialog.locator('.entries b').allTextContents()).toContain('game.json');
  });
});

test('Download saves what is on the screen, and the undone moves have a button of their own', async () => {
  const page = await opened([us('da-nang'), us('kontum')], playbook.position);
  await undo(page);
  expect((await download(page, 'Download')).events).toEqual([us('da-nang')]);
  expect((await download(page, 'Download all 2 moves')).events).toHaveLength(2);
});

test('a stale tab makes no copy by opening the editor, and each copy has its own name', async () => {
  const first = await open();
  const stale = [await newTab(first), await newTab(first)];
  await play(first, pass('us'));
  await stored(first);
  await press(stale[0], 'Edit the table');
  await press(stale[0], 'Cancel');
  expect(await gameNames(stale[0])).toEqual(['Playbook']);
  for (const tab of stale) {
    await play(tab, us('saigon'));
    await tab.locator('.notice').waitFor();
  }
  expect(await gameNames(first)).toEqual(['Playbook, copy 2', 'Playbook, copy', 'Playbook']);
});

test('naming the next card in a round warns of no loss', async () => {
  const page = await opened([reveal(128), pass('us')]);
  await press(page, 'Edit the table');
  await addCard(page, /^Next card/, 17);
  expect(await page.locator('.remarks .refusal').count()).toBe(0);
  await press(page, 'Apply');
  expect([await stepShown(page), await page.locator('.notice').count()]).toEqual(['pacifyARVN', 0]);
});

test.each(PHONES)('at $width×$height, a space’s Terror is in view in the editor', async (size) => {
  const page = await open(size);
  await press(page, 'Edit the table');
  await editPart(page, 'hue');
  expect(await outOfView(page, ['[aria-label="Raise Terror"]', '[aria-label="Raise US Troops"]'])).toEqual(
    [],
  );
});
