import { describe, expect, test } from 'vitest';
import { playbook, replay, scenarios, SPACE_IDS } from 'fitl-coup';
import { scratch, serve } from '../helpers/command.js';
import {
  END_CARD,
  game,
  garrison,
  pass,
  passAt,
  PASSES,
  readText,
  reveal,
  table,
  update,
  us,
} from '../helpers/games.js';
import {
  cursorShown,
  download,
  edit,
  editPart,
  figures,
  gameNames,
  inGames,
  LAPTOP,
  lineNames,
  newTab,
  openFile,
  openGame,
  play,
  reload,
  space,
  start,
  stepShown,
  stored,
  switchLine,
  undo,
  undoButton,
  useWorkbench,
} from '../workbench/player.js';
import { press } from './page.js';

const open = useWorkbench();
const { write } = scratch();
const EVENT_CARD = table({ cards: { played: 1, upcoming: [] } });

describe('two tabs', () => {
  test('each keeps its game, whichever closes', async () => {
    const first = await open();
    await play(first, pass('us'));
    const second = await newTab(first);
    await start(second, 'Short');
    await play(second, reveal(1));
    await first.close();
    await openGame(second, 'Playbook');
    expect(await stepShown(second)).toBe('pacifyARVN');
  });

  test('reloading an idle one overwrites nothing', async () => {
    const idle = await open();
    const busy = await newTab(idle);
    await play(busy, pass('us'), pass('arvn'));
    await stored(busy);
    await reload(idle);
    expect([await stepShown(idle), await gameNames(idle)]).toEqual(['agitateVC', ['Playbook']]);
  });

  test('if both play one game, the later goes on in a copy, and says so', async () => {
    const first = await open();
    const second = await newTab(first);
    await play(first, pass('us'));
    await stored(first);
    await play(second, us('saigon'), us('da-nang'));
    await reload(second);
    await reload(first);
    expect([(await download(first)).events, (await download(second)).events]).toEqual([
      [passAt('pacifyUS', 'us')],
      [us('saigon'), us('da-nang')],
    ]);
    expect(await gameNames(first)).toEqual(['Playbook, copy', 'Playbook']);

    const third = await newTab(second);
    await play(second, pass('us'));
    await stored(second);
    await play(third, pass('us'));
    expect(await third.locator('.notice').textContent()).toContain('Another tab has changed this game');
  });
});

describe('an edit keeps the moves before it', () => {
  const [END_75, END_17] = [75, 17].map((card) => ({ ...END_CARD, card }));
  const TWO_CARDS_ON = [...playbook.events, END_75, END_17];

  test.each([
    ['during the next round', [reveal(126), passAt('pacifyUS', 'us')]],
    ['between cards', []],
  ])('%s', async (_, later) => {
    const page = await open();
    await press(page, 'End');
    await play(page, END_CARD, END_CARD, later);
    await edit(page, 'hue', { Terror: 2 });
    expect(await download(page)).toEqual({
      ...playbook,
      events: [...TWO_CARDS_ON, { type: 'editTable', table: { spaces: { hue: { terror: 2 } } } }, ...later],
    });
    expect(await page.locator('.moments').textContent()).toContain('US pacifies Saigon');
  });

  test('of the deck, and the download is still one game', async () => {
    const page = await open();
    await press(page, 'End');
    await edit(page, null, { 'Coup cards left': 1 });
    await play(page, END_CARD);
    expect(await page.locator('.moments').textContent()).toContain('US pacifies Saigon');
    expect(await download(page)).toEqual({
      ...playbook,
      events: [...playbook.events, { type: 'editTable', table: { cards: { coupsLeft: 1 } } }, END_75],
    });
  });
});

describe('Undo', () => {
  test('says what it takes back, and never leaves the game', async () => {
    const page = await open();
    await start(page, 'Short');
    await play(page, reveal(1));
    await edit(page, null, { Aid: 20 });
    expect(await undoButton(page).textContent()).toBe('Undo Set Aid to 20');
    await undo(page);
    expect([await page.locator('.reversed').textContent(), (await figures(page, 'track')).aid]).toEqual([
      'Undone: Set Aid to 20',
      15,
    ]);
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Control+z');
    expect([await page.locator('.top .game').textContent(), await cursorShown(page)]).toEqual([
      expect.stringContaining('Short'),
      '0 of 2',
    ]);
    await press(page, 'Redo');
    await press(page, 'Redo');
    expect((await figures(page, 'track')).aid).toBe(20);
  });

  test('once too often, then playing or editing, leaves the undone line in the tree', async () => {
    const page = await open();
    await openFile(page, game(table({ spaces: { hue: garrison() } }), PASSES.slice(0, 2)));
    await undo(page);
    await undo(page);
    await play(page, us('hue'));
    await undo(page);
    await edit(page, null, { Aid: 1 });
    await reload(page);
    expect(await lineNames(page)).toEqual([
      'First line',
      '  Before “Set Aid to 1”',
      '  US pacifies Hue: shift toward Support',
    ]);
    await switchLine(page, 'Before “Set Aid to 1”');
    expect((await download(page)).events).toEqual(PASSES.slice(0, 2));
  });
});

test('lines and games are named and deleted', async () => {
  const page = await open();
  async function rename(within, from, to) {
    await press(within, `Rename ${from}`);
    await within.getByLabel('Name', { exact: true }).fill(to);
    await page.keyboard.press('Enter');
    await within.getByLabel(`Rename ${to}`).waitFor();
  }
  await play(page, pass('us'));
  await lineNames(page);
  await rename(page, 'US passes', '<b>Thrift');
  await press(page, 'Delete First line');
  expect(await lineNames(page)).toEqual(['<b>Thrift']);
  await undo(page);
  expect(await lineNames(page)).toEqual(['First line', '  <b>Thrift']);

  await start(page, 'Full');
  await inGames(page, async (dialog) => {
    await rename(dialog, 'Full scenario', 'Sunday');
    await dialog.getByLabel('Delete Playbook').dblclick();
    expect(await dialog.locator('.entries li').count()).toBe(2);
    await press(dialog, 'Delete for good');
    await dialog.getByLabel('Rename Playbook').waitFor({ state: 'detached' });
  });
  await play(page, reveal(1));
  await reload(page);
  expect(await gameNames(page)).toEqual(['Sunday']);
});

describe('a draft', () => {
  test('survives Escape, Enter and a reload, even while it is no possible table', async () => {
    const page = await open();
    await start(page, 'Full');
    await press(page, 'Edit the table');
    await space(page, 'hue').click();
    await page.getByRole('spinbutton', { name: 'US Troops' }).fill('2');
    await page.keyboard.press('Enter');
    await page.getByRole('spinbutton', { name: 'US Bases' }).fill('3');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await reload(page);
    expect(await space(page, 'hue').textContent()).toContain('2 US Troops, 3 US Bases');
    expect(await page.locator('.remarks').textContent()).toContain('Hue has 3 Bases, and a space holds 2.');
    await page.getByRole('button', { name: 'Apply' }).click({ force: true });
    await undo(page);
    await press(page, 'Apply');
    expect(replay(await download(page)).position.spaces.hue.pieces).toEqual({
      ...scenarios.full.spaces.hue.pieces,
      usTroops: 2,
    });
  });

  test('shows scores and Available as it goes, and its faults in the game’s words', async () => {
    const page = await open();
    await openFile(page, EVENT_CARD);
    await press(page, 'Update the board');
    await space(page, 'saigon').click();
    await press(page, 'Active Support');
    await page.getByLabel('Raise US Troops').dblclick();
    // 12 for Saigon, and 23 Troops and 6 Bases Available.
    expect((await figures(page, 'score')).us).toBe(41);
    expect(await space(page, 'available').textContent()).toContain('23 US Troops');
    await page.getByRole('spinbutton', { name: 'VC Tunneled Bases' }).fill('10');
    await editPart(page, '');
    await page.getByRole('spinbutton', { name: 'Trail' }).fill('9');
    await press(page, 'Lower Aid');
    expect(await page.locator('.remarks p').allTextContents()).toEqual([
      'Trail: must be a whole number from 0 to 4, not 9.',
      'Saigon has 10 Bases, and a space holds 2.',
      'The map and the boxes hold 10 VC Bases, and the game has 9.',
    ]);
  });

  test('warns of a card on a side that does not last', async () => {
    const page = await open();
    await openFile(page, { ...EVENT_CARD, momentum: [{ card: 16, side: 'unshaded' }] });
    await press(page, 'Edit the table');
    await page.getByLabel('Side of Blowtorch Komer (16)').selectOption('shaded');
    expect(await page.locator('.remarks').textContent()).toContain('Blowtorch Komer (16) has no effect');
  });

  test('takes cards by title, the solo options, and NVA Troops out of play', async () => {
    const page = await open();
    await start(page, 'Full');
    await press(page, 'Edit the table');
    for (const [list, title] of Object.entries({
      'Played card': 'thieu',
      Momentum: 'komer',
      Capabilities: 'mandate',
    })) {
      await page.getByRole('searchbox', { name: list }).fill(title);
      await page.keyboard.press('Enter');
    }
    await page.getByLabel('Side of Mandate of Heaven (86)').selectOption('shaded');
    await page.getByRole('group', { name: 'Non-players' }).getByLabel('VC').check();
    await page.getByRole('group', { name: 'Earn no Resources' }).getByLabel('NVA').check();
    await space(page, 'outOfPlay').click();
    await press(page, 'Raise NVA Troops');
    await press(page, 'Apply');
    expect(await page.locator('.fitl-facts').textContent()).toContain('1 Resource a step');
    expect(replay(await download(page)).position).toMatchObject({
      rules: { preset: 'first-edition', nonPlayers: ['vc'], noEarnings: ['nva'] },
      cards: { played: 128 },
      capabilities: [{ card: 86, side: 'shaded' }],
      outOfPlay: { nvaTroops: 1 },
    });
  });
});

describe('files', () => {
  test('a game of over 5.6 MB is stored', { timeout: 300_000 }, async () => {
    const page = await open();
    const spaces = Object.fromEntries(
      SPACE_IDS.map((id) => [
        id,
        { supportOpposition: 'neutral', terror: 0, sabotage: false, pieces: { usTroops: 0 } },
      ]),
    );
    const large = game(
      EVENT_CARD,
      Array.from({ length: 1200 }, (_, index) => update({ aid: index % 50, spaces })),
    );
    expect(JSON.stringify(large).length).toBeGreaterThan(5.6e6);
    page.setDefaultTimeout(120_000);
    await openFile(page, large);
    await reload(page);
    expect(await cursorShown(page)).toBe('1200 of 1200');
  });

  test('if the browser cannot store a game, no other notice hides that, and the game stays in the list', async () => {
    const page = await open();
    await page.evaluate(
      `IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; 0`,
    );
    await openFile(page, game(table(), pass('us')), 'mine.json');
    expect(await page.getByRole('alert').textContent()).toContain('cannot store the game');
    await openGame(page, 'Playbook');
    await openGame(page, 'mine.json');
    expect([await stepShown(page), await page.getByRole('alert').textContent()]).toEqual([
      'pacifyARVN',
      expect.stringContaining('Download'),
    ]);
  });

  test('a served file is what opens, and the page says when it shows more or something else', async () => {
    const server = await serve([write('served.json', game(table(), pass('us')))]);
    const notice = (page) => page.locator('.notice strong').textContent();
    try {
      const page = await open(LAPTOP, server.url);
      expect(await notice(page)).toBe('Opened served.json.');
      await play(page, pass('arvn'));
      await start(page, 'Short');
      await reload(page);
      expect(await notice(page)).toBe(
        'This tab shows “Short scenario”. The served file, served.json, is under Games.',
      );
      const tab = await newTab(page);
      expect([await stepShown(tab), await notice(tab)]).toEqual([
        'agitateVC',
        'Opened served.json, with what has been played here since.',
      ]);
      await tab.close();
      await inGames(page, async (dialog) => {
        await press(dialog, 'Delete served.json');
        await press(dialog, 'Delete for good');
        await dialog.getByLabel('Rename served.json').waitFor({ state: 'detached' });
      });
      await reload(page);
      expect(await notice(page)).toBe(
        'This tab shows “Short scenario”. The served file, served.json, opens in a new tab.',
      );
      expect(await notice(await newTab(page))).toBe('Opened served.json.');
    } finally {
      server.stop();
    }
  });

  test('a bad file lists its faults as text, in the game’s words, and loses nothing', async () => {
    const page = await open();
    await press(page, 'Next');
    const notice = await openFile(
      page,
      'spaces: { hue: { pieces: { usTroops: x } } }\n"<img src=x onerror=alert(1)>": 1\n',
      '<b>mine.yaml',
    );
    expect(notice).toMatch(/<b>mine.yaml:1:\d+: Hue, US Troops: must be/);
    expect(notice).toContain('<img src=x');
    expect(await cursorShown(page)).toBe('1 of 23');
  });
});

describe('what version 1 of the page stored', () => {
  const KEY = 'fitl-coup.workbench';
  async function store(page, areas) {
    for (const [area, text] of Object.entries(areas))
      await page.evaluate(`${area}.setItem('${KEY}', ${JSON.stringify(text)})`);
    await reload(page);
  }

  // Never edit this fixture: it stands for what browsers have stored.
  test('opens where it stood, once', async () => {
    const page = await open();
    const text = readText('fixtures/workbench-1.json');
    await store(page, { localStorage: text, sessionStorage: text });
    await reload(page);
    expect([await cursorShown(page), await stepShown(page), await gameNames(page)]).toEqual([
      '1 of 2',
      'pacifyARVN',
      ['Earlier game', 'Playbook'],
    ]);
    expect(await download(page)).toMatchObject({
      position: JSON.parse(text).history.line.position,
      events: PASSES.slice(0, 2),
    });
  });

  test('keeps its other lines and games, and those of another tab', async () => {
    const page = await open();
    const line = ({ position }, ...events) => ({ position, events, cursor: events.length });
    const saved = (present, replaced = [], undone = []) =>
      JSON.stringify({
        version: 1,
        autoPass: false,
        history: {
          line: present,
          replaced: replaced.map((line) => ({ line, at: 0 })),
          undone: undone.map((line) => ({ line, at: 0 })),
        },
      });
    await store(page, {
      sessionStorage: saved(
        line(playbook, pass('us')),
        [line(playbook, ...playbook.events)],
        [line({ position: scenarios.short }, reveal(1))],
      ),
      localStorage: saved(line({ position: scenarios.full }, reveal(2))),
    });
    expect([await cursorShown(page), await lineNames(page)]).toEqual(['1 of 1', ['First line', '  Line 2']]);
    await switchLine(page, 'Line 2');
    expect(await download(page)).toEqual(playbook);
    await openGame(page, 'Earlier game 2');
    expect(await download(page)).toEqual(game(scenarios.short, reveal(1)));
    await openGame(page, 'Earlier game');
    expect(await download(page)).toEqual(game(scenarios.full, reveal(2)));
  });

  test('is set aside if it cannot be read', async () => {
    const page = await open();
    await store(page, { sessionStorage: '{"version":9}' });
    expect(await page.getByRole('alert').textContent()).toContain('could not be read');
    expect(await page.evaluate(`localStorage['${KEY}.unreadable']`)).toBe('{"version":9}');
  });
});
