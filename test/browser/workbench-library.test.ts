import { describe, expect, test } from 'vitest';
import { replay, ruleSetOf } from 'fitl-coup';
import { readJson, readText, reveal, us } from '../helpers/games.js';
import {
  cursorShown,
  download,
  field,
  figures,
  gameNames,
  inGames,
  lineNames,
  openFile,
  openGame,
  undo,
  reload,
  space,
  stepShown,
  useWorkbench,
} from '../workbench/player.js';
import { press } from './page.js';

// The fixtures are what the pages of earlier versions stored, and are never edited. The expected values are what
// those pages showed.

const open = useWorkbench();

/** IndexedDB keeps `undefined` and shared objects, which the fixture marks as `$undefined` and `$same`. */
function storedGames(version) {
  const games = readJson(`fixtures/library-${version}.json`);
  function revive(holder) {
    for (const [key, value] of Object.entries(holder)) {
      if (value?.$undefined) holder[key] = undefined;
      else if (value?.$same) holder[key] = value.$same.split('/').reduce((part, name) => part[name], games);
      else if (value && typeof value === 'object') revive(value);
    }
    return holder;
  }
  return revive(games);
}

async function openLibrary(games) {
  const page = await open();
  await page.evaluate(async (games) => {
    const settled = (request, event) => new Promise((resolve) => request.addEventListener(event, resolve));
    const opening = indexedDB.open('fitl-coup', 1);
    await settled(opening, 'success');
    const store = opening.result.transaction('games', 'readwrite').objectStore('games');
    store.clear();
    games.forEach((game) => store.put(game));
    await settled(store.transaction, 'complete');
  }, games);
  await reload(page);
  return page;
}

async function openStored(name, version = 1) {
  const page = await openLibrary(storedGames(version));
  await openGame(page, name);
  return page;
}

const shown = async (page) => ({
  cursor: await cursorShown(page),
  step: await stepShown(page),
  lines: await lineNames(page),
  ...(await figures(page, 'score')),
  ...(await figures(page, 'track')),
});

test('two rounds open, with edits on a card, of the deck, between cards and in mid-round', async () => {
  expect(await shown(await openStored('Playbook'))).toMatchObject({
    cursor: '32 of 32',
    step: 'agitateVC',
    lines: ['First line', '  Edit Aid, Patronage', '    Set Patronage to 9'],
    ...{ us: 48, arvn: 32, nva: 8, vc: 29 },
    ...{ aid: 30, patronage: 9, trail: 1, arvnResources: 75, nvaResources: 12, vcResources: 20 },
  });
});

test('a tree of lines opens, with edits of its starting table', async () => {
  expect(await shown(await openStored('hue.json'))).toMatchObject({
    // That page counted the edit of the starting table as a move.
    cursor: '2 of 2',
    step: 'pacifyUS',
    lines: [
      'First line',
      '  Set Hue, ARVN Police to 3',
      '    Set ARVN Resources to 30',
      '  Shift toward Support in Hue',
      '    Set Trail to 4',
    ],
    ...{ us: 34, trail: 4, arvnResources: 44, nvaResources: 18 },
  });
});

test('a draft opens with its Redo, over a round that an edit began', async () => {
  const page = await openStored('Full scenario');
  await press(page, 'Redo');
  expect(await space(page, 'hue').textContent()).toMatch(/1 Terror, .*2 US Troops, 3 US Bases/);
  await press(page, 'Discard');
  await press(page, 'Discard for good');
  expect(await shown(page)).toMatchObject({
    // That page counted the two edits as two moves.
    cursor: '2 of 2',
    step: 'pacifyARVN',
    lines: ['First line', '  Set Aid to 20'],
    ...{ us: 38, arvn: 35, aid: 20, arvnResources: 65 },
  });
});

async function openRestored(name, fixture = 'backup-1') {
  const page = await open();
  const notice = await openFile(page, readText(`fixtures/${fixture}.json`), 'backup.json', 'Restore');
  expect(notice).not.toContain('damaged');
  await openGame(page, name === 'Playbook' ? 'Playbook 2' : name);
  return page;
}

// Its edit set one option, and so switched the game to base.
const EDITED = { cursor: '4 of 4', step: 'pacifyARVN', us: 42, vc: 25, aid: -1, arvnResources: 32 };

const FROM_0_3 = [
  ['library version 2', (name) => openStored(name, 2)],
  ['backup format 1', openRestored],
];

describe.each(FROM_0_3)('from %s', (_, openNamed) => {
  test.each([
    ['Playbook', { cursor: '28 of 28', step: 'pacifyARVN', us: 48, vc: 29, aid: 11, arvnResources: 61 }],
    [
      'Medium scenario',
      { cursor: '2 of 5', step: 'pacifyUS', lines: ['First line', '  Before “Edit Da Nang”'], us: 38 },
    ],
    ['edited.json', EDITED],
  ])('%s opens as it stood', async (name, expected) => {
    expect(await shown(await openNamed(name))).toMatchObject(expected);
  });

  test('a game and a draft whose options named no preset stay under base', async () => {
    const page = await openNamed('options.json');
    await press(page, 'Apply');
    expect(await shown(page)).toMatchObject({ cursor: '1 of 1', step: 'pacifyUS', vc: 25, aid: -1 });
  });
});

const WITH_A_DRAFT = [
  ['backup format 1, in mid-round', (name) => openRestored(name, 'backup-1-mid-round')],
  ['library version 3', (name) => openStored(name, 3)],
  ['backup format 2', (name) => openRestored(name, 'backup-2')],
];

test.each([...FROM_0_3, ...WITH_A_DRAFT])(
  'from %s, moves that were waiting are there, and the legal ones are played',
  async (_, openNamed) => {
    const page = await openNamed('Medium scenario');
    const moves = async () => (await download(page)).events.slice(1);
    expect(await moves()).toEqual([reveal(128), us('da-nang'), us('hue'), us('qui-nhon')]);
    await press(page, 'Replay the rest');
    expect(await page.locator('.left-out p').allTextContents()).toEqual([
      expect.stringMatching(/^US pacifies Da Nang/),
    ]);
    await press(page, 'Apply');
    expect([await cursorShown(page), await moves()]).toEqual([
      '4 of 4',
      [reveal(128), us('hue'), us('qui-nhon')],
    ]);
    await undo(page);
    await undo(page);
    expect([
      await cursorShown(page),
      (await lineNames(page))[0],
      await page.locator('.lines summary').textContent(),
    ]).toEqual(['4 of 4', 'First line', 'Lines (3): First line']);
  },
);

test.each(WITH_A_DRAFT)(
  'from %s, a draft of the present table still gives that table',
  async (_, openNamed) => {
    const page = await openNamed('Playbook');
    // It raised ARVN Resources from 41 to 50, which were 18 when the card came up.
    expect(await field(page, 'ARVN Resources').inputValue()).toBe('27');
    await press(page, 'Redo');
    await press(page, 'Apply');
    expect(await shown(page)).toMatchObject({ cursor: '2 of 23', arvnResources: 50, patronage: 9 });
  },
);

test('a link of version 0.3 opens as it stood', async () => {
  const page = await open();
  await page.goto(page.url() + readText('fixtures/link-1.txt').trim());
  await page.locator('.notice').waitFor();
  expect(await shown(page)).toMatchObject(EDITED);
});

const rulesOf = async (page) => ruleSetOf(replay(await download(page)).position.rules);

// A later edit of its rule set dropped the solo options, so NVA and VC earned in its round.
const DROPPED = { cursor: '7 of 7', step: 'pacifyUS', us: 38, nvaResources: 24, vcResources: 15 };
const WITH_ROTATION = ruleSetOf({ preset: 'first-edition', rotation: true });

describe.each([
  ['library version 4', (name) => openStored(name, 4)],
  ['backup format 3', (name) => openRestored(name, 'backup-3')],
])('from %s', (_, openNamed) => {
  test('a game in mid-round opens with its lines, and its draft with its Redo', async () => {
    const page = await openNamed('Playbook');
    await press(page, 'Redo');
    const values = ['Patronage', 'Trail'].map((name) => field(page, name).inputValue());
    expect(await Promise.all(values)).toEqual(['9', '3']);
    await undo(page);
    await press(page, 'Apply');
    expect(await rulesOf(page)).toEqual(WITH_ROTATION);
    await undo(page);
    expect(await shown(page)).toMatchObject({
      cursor: '3 of 3',
      step: 'pacifyARVN',
      lines: expect.arrayContaining(['First line', '  US passes', '    Before “Set Aid to 20”']),
      ...{ us: 42, arvn: 38, aid: 17, patronage: 15, arvnResources: 47 },
    });
  });

  test('solo options that the editor dropped stay dropped', async () => {
    const page = await openNamed('Short scenario');
    expect(await shown(page)).toMatchObject({
      ...DROPPED,
      lines: ['First line', '  Before “Edit Rule set”'],
    });
    expect(await rulesOf(page)).toEqual(WITH_ROTATION);
  });

  test('so do those that a file’s edits dropped, one edit at a time', async () => {
    const page = await openNamed('solo.json');
    expect(await shown(page)).toMatchObject({ cursor: '7 of 7', nvaResources: 32, vcResources: 23 });
    expect(await rulesOf(page)).toEqual(ruleSetOf('second-edition'));
    const saved = await download(page);
    expect(ruleSetOf(replay({ ...saved, events: saved.events.slice(0, 3) }).position.rules)).toEqual(
      ruleSetOf({ preset: 'first-edition', nonPlayers: ['vc'], noEarnings: ['vc'] }),
    );
  });

  test('one Coup card stays one', async () => {
    const page = await openNamed('one-card.json');
    expect(await shown(page)).toMatchObject({ cursor: '23 of 23', us: 48, vc: 29, arvnResources: 35 });
    expect((await download(page)).machine).toBe('roundMachine');
  });
});

test('a link of version 0.4 opens as it stood', async () => {
  const page = await open();
  await page.goto(page.url() + readText('fixtures/link-2.txt').trim());
  await page.locator('.notice').waitFor();
  expect(await shown(page)).toMatchObject(DROPPED);
  expect(await rulesOf(page)).toEqual(WITH_ROTATION);
});

describe.each([
  ['fails in migration', (game) => ({ ...game, lines: [{ ...game.lines[0], position: { aid: 99 } }] })],
  ['fails only when it is played', (game) => ({ ...game, version: 5, realBoard: { confirmed: 1 } })],
  ['is of a later version', (game) => ({ ...game, version: 99 })],
  ['is no game at all', () => null],
])('a stored game that %s', (_, damaged) => {
  async function openWithDamaged(savedAt) {
    const whole = storedGames(4).find(({ name }) => name === 'solo.json');
    const bad = { ...whole, id: 'bad', name: 'Bad', savedAt, game: damaged(whole.game) };
    return { bad, page: await openLibrary([whole, bad]) };
  }

  test('is named, leaves the others to open, and is kept until it is deleted', async () => {
    const { bad, page } = await openWithDamaged(Date.now() + 1e12);
    expect(await page.getByRole('alert').textContent()).toContain('“Bad” cannot be opened');
    expect([await cursorShown(page), await gameNames(page)]).toEqual(['7 of 7', ['solo.json', 'Bad']]);
    const { games } = await download(page, 'Back up');
    expect(games.find(({ id }) => id === 'bad').game).toEqual(JSON.parse(JSON.stringify(bad.game)));
    await inGames(page, async (dialog) => {
      await press(dialog, 'Delete Bad');
      await press(dialog, 'Delete for good');
      await dialog.locator('.set-aside').waitFor({ state: 'detached' });
    });
    await reload(page);
    expect([await page.getByRole('alert').count(), await gameNames(page)]).toEqual([0, ['solo.json']]);
  });

  test('is named if it is picked, and the open game stays', async () => {
    const { page } = await openWithDamaged(0);
    await openGame(page, 'Bad');
    expect(await page.getByRole('alert').textContent()).toContain('“Bad” cannot be opened');
    expect(await cursorShown(page)).toBe('7 of 7');
  });
});
