import { describe, expect, test } from 'vitest';
import { playbook, replay, scenarios } from 'fitl-coup';
import {
  desert,
  END_CARD,
  game,
  garrison,
  inEach,
  pass,
  PASSES,
  reveal,
  table,
  update,
  us,
} from '../helpers/games.js';
import {
  cursorShown,
  download,
  editPart,
  field,
  figures,
  inGames,
  lineNames,
  openFile,
  PHONES,
  play,
  reload,
  stepShown,
  toDo,
  undo,
  useWorkbench,
} from '../workbench/player.js';
import { outOfView, tooSmall } from '../workbench/sight.js';
import { press, seriousFindings } from './page.js';

const open = useWorkbench();
const outcome = (page) => page.locator('.remarks').textContent();
const moves = async (page) => (await download(page)).events.filter(({ type }) => type !== 'editTable');

async function draft(page, id, name, value) {
  await press(page, 'Edit the table');
  await editPart(page, id);
  await field(page, name).fill(String(value));
}

const PACIFIED = [reveal(128), us('da-nang'), us('hue'), us('qui-nhon')];
const WITHOUT_DA_NANG = PACIFIED.toSpliced(1, 1);

test.each(PHONES)(
  'at $width×$height, the editor says which move will be left out, and the rest are kept',
  async (size) => {
    const page = await open(size);
    await openFile(page, game(scenarios.medium, PACIFIED));
    await draft(page, 'da-nang', 'US Troops', 0);
    expect(await page.locator('.editor .bar p').textContent()).toBe(
      'This is the table as it stood when Nguyen Van Thieu (128) came up.',
    );
    expect(await outcome(page)).toMatch(
      /^1 move will be left out.*US pacifies Da Nang.*needs its own Troops.*The present table: ARVN Resources 66 → 69; Da Nang: Active Support → Passive Support, US Troops 1 → 0\.$/,
    );
    expect(await outOfView(page, ['.left-out', '.editor .bar > *'])).toEqual([]);
    expect([await tooSmall(page), await seriousFindings(page)]).toEqual([[], []]);
    await press(page, 'Apply');
    expect(await page.locator('.notice p').allTextContents()).toEqual([
      expect.stringMatching(/^US pacifies Da Nang/),
    ]);
    expect([await cursorShown(page), await moves(page)]).toEqual(['4 of 4', WITHOUT_DA_NANG]);
  },
);

test('a correction in an earlier round keeps the later ones', async () => {
  const page = await open();
  const later = [...PASSES, reveal(1), END_CARD, reveal(126), us('hue'), pass('us')];
  await openFile(
    page,
    game(
      table({ cards: { upcoming: [] }, spaces: inEach(['hue', 'da-nang'], garrison()) }),
      us('da-nang'),
      later,
    ),
  );
  await page.locator('[data-moment="1"]').click();
  await draft(page, 'da-nang', 'US Troops', 0);
  await press(page, 'Apply');
  expect([await cursorShown(page), await moves(page)]).toEqual(['0 of 12', later]);
});

test('Undo gives the real game its name again, and Redo gives it to the correction', async () => {
  const page = await open();
  await openFile(page, game(scenarios.medium, PACIFIED));
  await draft(page, 'da-nang', 'US Troops', 0);
  await press(page, 'Apply');
  await reload(page);
  const present = async () => [
    await page.locator('.lines summary').textContent(),
    await lineNames(page),
    await moves(page),
  ];
  await undo(page);
  expect(await present()).toEqual([
    'Lines (2): First line',
    ['First line', '  Undone “Edit Da Nang”'],
    PACIFIED,
  ]);
  await press(page, 'Redo');
  expect(await present()).toEqual([
    'Lines (2): First line',
    ['First line', '  Before “Edit Da Nang”'],
    WITHOUT_DA_NANG,
  ]);
  expect(await page.locator('.lines small').last().textContent()).toMatch(/\d:\d\d/);
});

test('a track is entered as it was, and the checklist asks for what follows from it', async () => {
  const page = await open();
  await openFile(page, game(playbook.position, us('da-nang')));
  await press(page, 'All done');
  await press(page, 'Edit the table');
  expect(await field(page, 'Aid').inputValue()).toBe('14');
  await field(page, 'Aid').fill('19');
  // 5 more Aid earns 5 more.
  expect(await outcome(page)).toBe('The present table: Aid 11 → 16, ARVN Resources 44 → 49.');
  await press(page, 'Apply');
  expect([await toDo(page), await page.locator('.notice').count()]).toEqual([
    ['Aid 11 → 16', 'ARVN Resources 44 → 49'],
    0,
  ]);
  expect(await download(page)).toEqual(game({ ...playbook.position, aid: 19 }, us('da-nang')));
});

test('a figure of the rule set is stepped within its range, and only that one is saved', async () => {
  const page = await open();
  await openFile(page, game(playbook.position, us('da-nang')));
  await draft(page, '', 'Pacification cost', 11);
  await page.getByText('Pacification cost: must be a whole number from 1 to 10, not 11').waitFor();
  await press(page, 'Lower Pacification cost');
  await press(page, 'Raise Pacification cost');
  // ARVN had 47 when US bought its step.
  expect(await outcome(page)).toContain('ARVN Resources 44 → 37');
  await press(page, 'Apply');
  expect((await download(page)).position.rules).toEqual({ preset: 'first-edition', pacificationCost: 10 });
});

test('a correction that ends the game says so, and names every move after that', async () => {
  const page = await open();
  await openFile(page, game(playbook.position, playbook.events));
  await page.locator('[data-moment="1"]').click();
  await draft(page, '', 'Patronage', 40);
  expect(await outcome(page)).toMatch(/^23 moves will be left out.*another step: The game is over/);
  expect(await page.locator('.left-out p').count()).toBe(23);
});

test('a choice that was never made is asked for before Apply, and the later moves follow it', async () => {
  const page = await open();
  const cities = ['da-nang', 'kontum', 'saigon'];
  const pacified = cities.map((id) => us(id));
  const spaces = { 'quang-tri': { pieces: { arvnTroops: 3 } }, ...inEach(cities, garrison()) };
  await openFile(page, game(table({ cards: { played: null, upcoming: [] }, spaces }), reveal(129), pacified));
  await press(page, 'All done');
  await draft(page, 'quang-tri', 'ARVN Police', 1);
  expect(await outcome(page)).toContain('The round now needs a choice that was never made.');
  await press(page, 'Make the choice');
  await play(page, desert('quang-tri', 0, 1));
  await undo(page);
  await press(page, 'Make the choice');
  expect([await stepShown(page), await cursorShown(page)]).toEqual(['desertion', '4 of 4']);
  await play(page, desert('quang-tri', 1, 0));
  await reload(page);
  expect(await outcome(page)).toBe('The present table: Quang Tri-Thua Thien: ARVN Police 0 → 1.');
  await press(page, 'Apply');
  expect([await cursorShown(page), await toDo(page)]).toEqual(['6 of 6', []]);
  expect(await moves(page)).toEqual([reveal(129), desert('quang-tri', 1, 0), ...pacified]);
});

test('a correction at an earlier moment outlasts a later edit of that space, or says where it does not', async () => {
  const page = await open();
  const later = update({ aid: 30, spaces: { hue: { terror: 1, pieces: { arvnUndergroundRangers: 1 } } } });
  await openFile(page, game(table({ cards: { played: 1, upcoming: [] } }), later));
  await press(page, 'Start');
  await draft(page, '', 'Aid', 9);
  await editPart(page, 'hue');
  await field(page, 'ARVN Police').fill('4');
  expect(await outcome(page)).toBe('Move 2 sets Aid again, so this value lasts only until then.');
  await press(page, 'Apply');
  await press(page, 'End');
  expect(replay(await download(page)).position).toMatchObject({
    aid: 30,
    spaces: { hue: { terror: 1, pieces: { arvnPolice: 4 } } },
  });
});

describe('a line with a refused move', () => {
  async function opened() {
    const page = await open();
    await openFile(page, game(table(), pass('us'), us('hue'), null, pass('arvn')));
    expect([await cursorShown(page), await page.getByRole('alert').textContent()]).toEqual([
      '1 of 4',
      expect.stringContaining('Move 2 of 4 is refused: US pacifies Hue'),
    ]);
    return page;
  }

  test('opens just before it, and the rest is replayed by the same rule', async () => {
    const page = await opened();
    await press(page, 'Replay the rest');
    expect(await page.locator('.left-out p').count()).toBe(2);
    await press(page, 'Apply');
    expect([await cursorShown(page), await moves(page)]).toEqual(['2 of 2', PASSES.slice(0, 2)]);
  });

  test('keeps its moves if the player goes another way, and the page names them', async () => {
    const page = await opened();
    await play(page, pass('arvn'));
    expect(await page.locator('.notice > div').textContent()).toMatch(
      /stay unplayed in “First line”.*Hue.*malformed.*ARVN passes/,
    );
    expect(await lineNames(page)).toEqual(['First line', '  ARVN passes']);
  });

  test('comes of another edition too, whose new step is asked for', async () => {
    const page = await open();
    const spaces = { saigon: { pieces: { usTroops: 4 } } };
    const home = { type: 'coupCommitTroops', from: 'saigon', to: 'available', count: 2 };
    await openFile(
      page,
      game(table({ rules: 'first-edition', spaces }), PASSES.slice(0, 6), home, pass('us'), END_CARD),
    );
    await inGames(page, (dialog) => dialog.getByLabel(/^second-edition/).check());
    await press(page, 'Replay the rest');
    await press(page, 'Make the choice');
    await play(page, pass('vc'));
    await press(page, 'Apply');
    expect([await cursorShown(page), await stepShown(page), (await figures(page, 'score')).us]).toEqual([
      '10 of 10',
      'awaitingCard',
      29,
    ]);
  });
});
