import { readFileSync } from 'node:fs';
import { afterAll, beforeAll } from 'vitest';
import { cardName, CARDS, COUP_CARDS, describeEvent, TRACKS } from 'fitl-coup';
import { press, useBrowser } from '../browser/page.js';
import { serve } from '../helpers/command.js';

// What a player does and sees in the workbench.

/** What phones show between their browser bars. */
export const PHONE = { width: 390, height: 664 };
export const PHONES = [PHONE, { width: 360, height: 640 }, { width: 844, height: 390 }];
export const TABLET = { width: 820, height: 1180 };
export const LAPTOP = { width: 1280, height: 720 };
export const SIZES = [PHONE, TABLET, LAPTOP];

/** For what waits on the solver. */
export const SLOWLY = { timeout: 60_000 };

/** Serves the page for a file of tests, and opens it in a new browser profile. Unless asked, none keeps it for offline use. */
export function useWorkbench() {
  const openAt = useBrowser();
  let server;
  beforeAll(async () => (server = await serve()));
  afterAll(() => server.stop());
  return async (viewport = LAPTOP, url = server.url, options = {}) => {
    const page = await openAt(url, viewport, { serviceWorkers: 'block', ...options });
    await stored(page);
    return page;
  };
}

export const space = (page, id) => page.locator(`[data-space="${id}"]`);
export const stepShown = (page) => page.locator('.fitl-turn').getAttribute('data-step');
export const cursorShown = (page) => page.locator('main').getAttribute('data-cursor');
export const toDo = (page) => page.locator('.checklist label:not(:has(:checked))').allTextContents();
export const undoButton = (page) => page.getByRole('button', { name: /^Undo/ });
export const undo = (page) => undoButton(page).click();
export const stored = (page) => page.locator('[data-storage=stored]').waitFor({ state: 'attached' });

/** Waits out the moment after a move in which the page takes no second tap. */
export const settled = (page) =>
  page.waitForFunction(
    () =>
      !document.querySelector(
        '.undo[aria-disabled=true]:not([data-refused]), .fitl-ui [aria-disabled=true]:not([data-refused])',
      ),
  );

export async function reload(page) {
  await stored(page);
  await page.reload();
  await stored(page);
}

export async function newTab(page, url = page.url()) {
  await stored(page);
  const tab = await page.context().newPage();
  await tab.goto(url);
  await stored(tab);
  return tab;
}

export function figures(page, kind) {
  return page.$$eval(
    `[data-${kind}]`,
    (nodes, key) => Object.fromEntries(nodes.map((node) => [node.dataset[key], Number(node.textContent)])),
    kind,
  );
}

/** Does something in the Games dialog, and closes it if that did not. */
export async function inGames(page, act) {
  await page.getByRole('button', { name: /^Games/ }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Open a file').waitFor();
  const result = await act(dialog);
  await page.evaluate(`document.querySelector('.games')?.close()`);
  await page.locator('.games').waitFor({ state: 'detached' });
  return result;
}

export const start = (page, name) => inGames(page, (dialog) => press(dialog, name));
export const gameNames = (page) => inGames(page, (dialog) => dialog.locator('.entries b').allTextContents());
export const openGame = (page, name) =>
  inGames(page, (dialog) => dialog.locator('.entries').getByText(name, { exact: true }).click());

/** By default it is the whole line, however much of that is on the screen. */
export function download(page, name = /^Download/) {
  return inGames(page, async (dialog) => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      dialog.getByRole('button', { name, exact: true }).last().click(),
    ]);
    return JSON.parse(readFileSync(await file.path(), 'utf8'));
  });
}

/** Gives what the notice said, and closes it. */
export async function openFile(page, content, name = 'game.json', button = 'Open a file') {
  const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  await inGames(page, async (dialog) => {
    await dialog.getByLabel(button).setInputFiles({ name, mimeType: 'text/plain', buffer });
    await dialog.waitFor({ state: 'hidden', timeout: 60_000 });
  });
  const notice = await page.locator('.notice > div').textContent();
  await press(page, 'Close');
  return notice;
}

/** Each line's name, indented by its depth in the tree. */
export async function lineNames(page) {
  await page.locator('.lines').evaluate((details) => (details.open = true));
  return page.$$eval('.lines b', (names) =>
    names.map((name) => {
      const depth = (item) => (item ? 1 + depth(item.parentElement.closest('li')) : -1);
      return '  '.repeat(depth(name.closest('li'))) + name.textContent;
    }),
  );
}

export async function switchLine(page, name) {
  await lineNames(page);
  await page.locator('.lines b').getByText(name, { exact: true }).click();
}

export const field = (page, name) => page.getByRole('spinbutton', { name, exact: true });
export const editPart = (page, id) => page.getByLabel('Part of the table').selectOption(id);
const OFF_THE_MAP = [...Object.values(TRACKS).map(({ name }) => name), 'Coup cards left', 'Rounds in a row'];

/** Opens a pane, which on a small screen is under More. */
export async function openPane(page, name) {
  if (!(await page.locator('.panes').count())) await press(page, 'More');
  await press(page.locator('.panes'), name);
}

export async function showHints(page) {
  await openPane(page, 'Hints');
  await page.getByLabel('Show hints').check();
}

export async function closePane(page) {
  if (await page.getByLabel('Close the pane').count()) await press(page, 'Close the pane');
}

/** Types numbers into the editor, in a space or among the tracks, and applies them. */
export async function edit(page, id, numbers) {
  await press(page, 'Edit the table');
  for (const [name, value] of Object.entries(numbers)) {
    await editPart(page, OFF_THE_MAP.includes(name) ? '' : id);
    await field(page, name).fill(String(value));
  }
  await press(page, 'Apply');
}

/** The name of the button that plays an event. */
export const buttonFor = (event) =>
  event.type === 'revealCard' ? cardName(event.card) : describeEvent(event);

/** Picks the places of an event: on the map if that is all in view, and otherwise in the list. */
export async function pickFor(page, { type, card, targetSpace, from, to }) {
  const hasWholeMap = Math.min(...Object.values(page.viewportSize())) > 700;
  if (from === 'casualties') from = undefined;
  if ((targetSpace ?? from) && (await page.getByLabel('Clear the pick').count()))
    await press(page, 'Clear the pick');
  for (const place of [targetSpace, from, to].filter(Boolean))
    await (hasWholeMap ? space(page, place) : page.locator(`[data-place="${place}"]`)).click();
  if (type === 'revealCard' && !(card in COUP_CARDS))
    await page.getByLabel('Next card').fill(CARDS[card].title);
}

/** Plays events as a person would. */
export async function play(page, ...events) {
  for (const event of events.flat()) {
    await pickFor(page, event);
    await settled(page);
    await press(page, buttonFor(event));
  }
}
