import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import jsQR from 'jsqr';
import { describe, expect, test } from 'vitest';
import { parsePosition, playbook } from 'fitl-coup';
import { spawnFitl, scratch } from '../helpers/command.js';
import { END_CARD, game, pass, PASSES, reveal, table, update } from '../helpers/games.js';
import {
  cursorShown,
  download,
  edit,
  editPart,
  field,
  figures,
  gameNames,
  inGames,
  LAPTOP,
  lineNames,
  openFile,
  openGame,
  PHONE,
  play,
  reload,
  space,
  start,
  stepShown,
  undo,
  useWorkbench,
} from '../workbench/player.js';
import { tooSmall } from '../workbench/sight.js';
import { press, seriousFindings } from './page.js';

const open = useWorkbench();
const { write } = scratch();
const noticeOf = (page) => page.locator('.notice > div').textContent();
const shown = async (page) => [
  await stepShown(page),
  await figures(page, 'score'),
  await figures(page, 'track'),
];

const sharing = (page, act) => inGames(page, async (dialog) => (await press(dialog, 'Share'), act(dialog)));
const linkOf = (page) => sharing(page, (dialog) => dialog.getByLabel('Link', { exact: true }).inputValue());
const fragment = (text, name = 'Sent') =>
  `#${new URLSearchParams({ name, game: deflateSync(text).toString('base64url') })}`;

/** Two rounds, with an edit of the deck between them and a correction in the second. */
async function evening() {
  const page = await open();
  await press(page, 'End');
  await play(page, END_CARD);
  await edit(page, 'hue', { Terror: 2, 'Coup cards left': 3 });
  await play(page, END_CARD, reveal(126), pass('us'));
  await edit(page, null, { Patronage: 9 });
  await play(page, pass('arvn'));
  return page;
}

test('an evening with edits goes whole to a fresh profile, by file and by link, and to the command', async () => {
  const page = await evening();
  const [file, link, table] = [await download(page), await linkOf(page), await shown(page)];
  expect(file.events.slice(0, playbook.events.length)).toEqual(playbook.events);
  expect(JSON.parse(spawnFitl(['run', write('evening.json', file), '--json']).stdout)).toMatchObject({
    step: 'agitateVC',
    position: { patronage: 9, spaces: { hue: { terror: 2 } } },
  });

  const byFile = await open();
  await openFile(byFile, file);
  expect([await shown(byFile), await download(byFile)]).toEqual([table, file]);

  const byLink = await open(LAPTOP, link);
  expect(await noticeOf(byLink)).toBe('Opened Playbook.');
  await reload(byLink);
  expect([await shown(byLink), await download(byLink)]).toEqual([table, file]);
});

test("roundMachine's save ends with its card, until the player goes on", async () => {
  const position = parsePosition(table({ cards: { played: 125, upcoming: [128, 17], coupsLeft: 2 } }));
  const save = { ...game(position, PASSES), machine: 'roundMachine' };
  const page = await open();
  await openFile(page, save);
  await reload(page);
  expect([await stepShown(page), await download(page)]).toEqual(['awaitingCard', save]);
  await press(page, 'Play on to the next card');
  expect(await stepShown(page)).toBe('gameOver');
  await undo(page);
  await undo(page);
  await edit(page, null, { Patronage: 9 });
  await play(page, pass('us'));
  expect([await stepShown(page), (await figures(page, 'track')).patronage]).toEqual(['awaitingCard', 9]);
});

test('a save made on a changed chart is refused as a file and as a link, with the chart’s name', async () => {
  const page = await open();
  const save = { ...playbook, variant: 'graft' };
  const refusal = /cannot be opened.*played on a changed chart, .graft./;
  expect(await openFile(page, save)).toMatch(refusal);
  await page.goto(page.url() + fragment(JSON.stringify(save)));
  expect(await noticeOf(page)).toMatch(refusal);
  expect(await gameNames(page)).toEqual(['Playbook']);
});

test('a save made under house rules is refused, with their names', async () => {
  const page = await open();
  expect(await openFile(page, { ...playbook, houseRules: ['hasPolice'] })).toMatch(
    /cannot be opened.*hasPolice/,
  );
  expect(await gameNames(page)).toEqual(['Playbook']);
});

describe('a link', () => {
  test('adds its game, and overwrites nothing, whether it is followed or pasted', async () => {
    const page = await open();
    await play(page, pass('us'));
    const link = await linkOf(page);
    await play(page, pass('arvn'));
    await page.goto(link);
    await page.locator('.notice').waitFor();
    expect(await stepShown(page)).toBe('pacifyARVN');
    await inGames(page, async (dialog) => {
      await dialog
        .getByLabel('A friend’s link')
        .fill(`Look at ${link.replace(/(.{72})/g, '$1 ')} before Friday.`);
      await press(dialog, 'Open the link');
      await dialog.waitFor({ state: 'hidden' });
    });
    await reload(page);
    expect(await gameNames(page)).toEqual(['Playbook 3', 'Playbook 2', 'Playbook']);
    await openGame(page, 'Playbook');
    expect(await stepShown(page)).toBe('agitateVC');
  });

  test('holds what is on the screen, and no move or edit that was undone', async () => {
    const page = await open();
    await openFile(page, game(table(), PASSES));
    await edit(page, null, { Patronage: 20 });
    await undo(page);
    await undo(page);
    await sharing(page, (dialog) => dialog.getByText('It stops at move 6 of 8').waitFor());
    const friend = await open(LAPTOP, await linkOf(page));
    await friend.locator('.notice').waitFor();
    expect([await shown(friend), await cursorShown(friend)]).toEqual([await shown(page), '6 of 6']);
  });

  test('is in a QR code that a phone’s screen can show', async () => {
    const page = await open(PHONE, undefined, { deviceScaleFactor: 3 });
    await sharing(page, async (dialog) => {
      const { size, pixels } = await dialog.getByRole('img').evaluate(async (image) => {
        await image.decode();
        const size = Math.round(image.width * devicePixelRatio);
        const canvas = new OffscreenCanvas(size, size).getContext('2d');
        canvas.drawImage(image, 0, 0, size, size);
        return { size, pixels: canvas.getImageData(0, 0, size, size).data.join() };
      });
      expect(jsQR(Uint8ClampedArray.from(pixels.split(','), Number), size, size).data).toBe(
        await dialog.getByLabel('Link', { exact: true }).inputValue(),
      );
      expect([await tooSmall(page), await seriousFindings(page)]).toEqual([[], []]);
    });
  });

  test('says when the game is too long for a QR code, or for a link', async () => {
    const page = await open();
    const onCard = table({ cards: { played: 1, upcoming: [] } });
    const updates = Array.from({ length: 1500 }, (_, index) =>
      update({ aid: (index * index) % 73, patronage: (index * index * index) % 71 }),
    );
    await openFile(page, game(onCard, updates));
    await sharing(page, (dialog) => dialog.getByText('too long for a QR code').waitFor());
    await openFile(page, game(onCard, Array(600).fill(update({ spaces: playbook.position.spaces }))));
    await sharing(page, (dialog) => dialog.getByText('too large for a link').waitFor());
  });

  test('that is damaged or oversized gets a message, and changes nothing', async () => {
    const page = await open();
    const whole = fragment(JSON.stringify(playbook));
    const links = [
      [whole.slice(0, -20), 'cut short'],
      [whole.slice(0, 8), 'cut short'],
      [whole.replace(/(?<=.{200})..../, 'AAAA'), 'damaged'],
      ['#game=%%%', 'damaged'],
      [fragment(Buffer.alloc(2 ** 28, ' ')), 'too large for a link'],
      [fragment(JSON.stringify(table({ aid: 99 }))), 'Aid: must be'],
      [fragment('['.repeat(100_000)), '32 levels'],
    ];
    for (const [hash, message] of links) {
      await page.evaluate((text) => (location.hash = text), hash);
      expect(await page.getByRole('alert').textContent()).toContain(message);
      await press(page, 'Close');
    }
    expect([await gameNames(page), await cursorShown(page)]).toEqual([['Playbook'], '0 of 23']);
  });

  test('keeps its name as text', async () => {
    const name = '<img src=x onerror=alert(1)> & Huế #2';
    const page = await open();
    await page.goto(page.url() + fragment(JSON.stringify(playbook), name));
    expect([await noticeOf(page), await gameNames(page)]).toEqual([`Opened ${name}.`, [name, 'Playbook']]);
  });
});

describe('a backup', () => {
  const backUp = (page) =>
    inGames(page, async (dialog) => {
      const [file] = await Promise.all([page.waitForEvent('download'), press(dialog, 'Back up')]);
      return readFileSync(await file.path(), 'utf8');
    });
  const restore = (page, text) => openFile(page, text, 'backup.json', 'Restore');

  test('brings lines, names, Undo and drafts to another profile, whose own games stay', async () => {
    const page = await evening();
    const [lines, table] = [await lineNames(page), await shown(page)];
    await start(page, 'Full');
    await press(page, 'Edit the table');
    await editPart(page, 'saigon');
    await field(page, 'US Troops').fill('0');
    await press(page, 'Neutral');
    await field(page, 'US Bases').fill('3');
    await undo(page);
    const saigon = await space(page, 'saigon').textContent();
    const backup = await backUp(page);

    const other = await open();
    await play(other, pass('us'));
    expect(await restore(other, backup)).toContain('“Playbook” is added as “Playbook 2”');
    expect(await restore(other, `\uFEFF${JSON.stringify(JSON.parse(backup), null, 2)}`)).not.toContain(
      'added',
    );
    await reload(other);
    expect([await stepShown(other), await gameNames(other)]).toEqual([
      'pacifyARVN',
      ['Playbook', 'Full scenario', 'Playbook 2'],
    ]);
    await openGame(other, 'Playbook 2');
    expect([await lineNames(other), await shown(other)]).toEqual([lines, table]);
    await undo(other);
    expect(await other.locator('.reversed').textContent()).toBe('Undone: ARVN passes');
    await openGame(other, 'Full scenario');
    expect(await space(other, 'saigon').textContent()).toBe(saigon);
    await press(other, 'Redo');
    expect(await space(other, 'saigon').textContent()).toContain('3 US Bases');
  });

  test('of a game that has since been played on comes back beside it', async () => {
    const page = await open();
    await play(page, pass('us'));
    const backup = await backUp(page);
    await play(page, pass('arvn'));
    await openFile(page, backup);
    await reload(page);
    expect(await stepShown(page)).toBe('agitateVC');
    await openGame(page, 'Playbook 2');
    expect(await stepShown(page)).toBe('pacifyARVN');
  });

  test('that is damaged says so, and its whole games are restored', async () => {
    const page = await open();
    const backup = await backUp(page);
    expect(await restore(page, backup.slice(0, -50))).toContain('damaged, or was cut short');
    expect(await restore(page, backup.replace(':4,', ':5,'))).toContain('A newer version');
    expect(await restore(page, backup.replace(':4,', ':0,'))).toContain('damaged, or was cut short');

    const [whole] = JSON.parse(backup).games;
    const damaged = [
      { lines: [] },
      { lines: [{ ...whole.game.lines[0], position: { aid: 99 } }] },
      { past: [{ words: 'Go', spot: { ...whole.game.spot, line: 7 } }] },
      { warnings: [{ line: 7, cursor: 1, since: 1, words: 'Beware' }] },
      { realBoard: { confirmed: 1 } },
      { draft: { steps: [[['leaders', 5]]], undone: [] } },
    ].map((fields) => ({ ...whole, game: { ...whole.game, ...fields } }));
    const said = await restore(page, {
      workbenchBackup: 1,
      games: [...damaged, { ...whole, name: 'Whole' }],
    });
    expect(said.match(/is damaged/g)).toHaveLength(damaged.length);
    expect((await gameNames(page)).sort()).toEqual(['Playbook', 'Whole']);
  });
});
