import { expect, test } from 'vitest';
import { playbook } from 'fitl-coup';
import { game, garrison, pass, readJson, readText, table, TO, unshaded } from '../helpers/games.js';
import {
  cursorShown,
  figures,
  closePane,
  openFile,
  PHONES,
  play,
  settled,
  showHints,
  SIZES,
  SLOWLY,
  stepShown,
  undo,
  useWorkbench,
} from '../workbench/player.js';
import { outOfView } from '../workbench/sight.js';
import { press, seriousFindings } from './page.js';

const open = useWorkbench();
const FINAL_ROUND = readJson('../examples/final-round.json');

const verdicts = (page) => page.locator('.verdict-word').allTextContents();
const answered = (page) => page.locator('.hint[aria-busy=false]').waitFor(SLOWLY);

async function playHint(page, part) {
  await answered(page);
  await settled(page);
  await press(page, `Play ${part}`);
}

test('the forecast stands beside the scores on an Event card, and follows a draft', async () => {
  const page = await open();
  const gist = () => page.locator('.gist').textContent();
  expect(await page.locator('.gist').count()).toBe(0);
  // The table just before the Playbook's Coup card, whose earnings the Playbook prints.
  await openFile(page, { ...playbook.position, cards: { played: 1, upcoming: [125], coupsLeft: 6 } });
  await expect.poll(gist, SLOWLY).toBe('Coup now: No early win. ARVN earns 29, NVA 5, VC 7.');
  await page.locator('.gist').first().click();
  expect(await page.locator('.forecast').innerText()).toContain('Aid 14 → 11');
  await expect
    .poll(() => page.locator('.forecast').textContent(), SLOWLY)
    .toContain('Scores after the round');

  await press(page, 'Update the board');
  // ARVN stands at 38 with Patronage 15, and must pass 50.
  await page.getByRole('spinbutton', { name: 'Patronage' }).fill('28');
  await expect.poll(gist, SLOWLY).toBe('Coup now: ARVN would win.');
  await page.getByRole('spinbutton', { name: 'Trail' }).fill('9');
  expect(await gist()).toBe('Coup now: the table is not possible yet.');
});

test('hints are off until asked for, then give each verdict, and their lines win', async () => {
  const page = await open();
  await openFile(page, FINAL_ROUND);
  expect([await page.locator('.hint, .fitl-route, .verdict-word').count(), page.workers()]).toEqual([0, []]);
  await showHints(page);
  await answered(page);
  expect(await verdicts(page)).toEqual(['wins by 3', 'cannot win', 'needs help', 'needs help']);

  await page.getByLabel(/^If all help, NVA/).check();
  expect(await page.locator('.fitl-route .fitl-arrow').count()).toBeGreaterThan(0);
  await playHint(page, 'the line');
  expect(await page.locator('.fitl-who h2').textContent()).toBe('NVA wins');
  await undo(page);
  expect(await stepShown(page)).toBe('pacifyUS');

  await page.getByLabel(/keeps a forced win/).check();
  while ((await stepShown(page)) !== 'gameOver') {
    await playHint(page, 'the step');
  }
  await expect.poll(() => verdicts(page), SLOWLY).not.toContain('…');
  expect(await page.locator('.fitl-who h2').textContent()).toBe('US wins');
  expect(await page.locator('[role=alert], .hint').count()).toBe(0);
});

test('a move that throws away a forced win is pointed out, and the verdicts follow it', async () => {
  const page = await open();
  await openFile(page, FINAL_ROUND);
  await showHints(page);
  await play(page, pass('us'));
  await answered(page);
  expect(await page.getByRole('alert').textContent()).toBe(
    'US could force a win by 3, and “US passes” threw it away.',
  );
  expect((await verdicts(page))[0]).toBe('needs help');
  await press(page, 'Go back');
  await answered(page);
  expect([await page.getByRole('alert').count(), (await verdicts(page))[0]]).toEqual([0, 'wins by 3']);
});

test('before the final round, the line to the most points is drawn and played', async () => {
  const page = await open();
  await openFile(page, table({ spaces: { saigon: garrison() } }));
  await showHints(page);
  await answered(page);
  // Two levels in Saigon, of Population 6, at 3 a step.
  expect(await page.locator('.hints label:has([type=radio]:checked)').textContent()).toBe(
    'US pacifies Saigon, for 6 Resources. Scores: US +12, ARVN 0, NVA 0, VC 0.',
  );
  expect([await page.locator('.fitl-route [data-stop=saigon]').textContent(), await verdicts(page)]).toEqual([
    '1 2',
    [],
  ]);
  await playHint(page, 'the move');
  await playHint(page, 'the step');
  expect([await cursorShown(page), (await figures(page, 'score')).us]).toEqual(['3 of 3', 30 + 12]);
});

test('hints play a whole round, and show what withdrawing nets at Commitment', async () => {
  const page = await open();
  await openFile(page, table({ rules: 'second-edition', spaces: { saigon: { pieces: { usTroops: 4 } } } }));
  await showHints(page);
  while ((await stepShown(page)) !== 'commitment') await playHint(page, 'the step');
  await answered(page);
  // Each piece is 1 point, and every 2 let VC shift 1 Population from Neutral.
  expect(await page.locator('.nets p').allTextContents()).toEqual([
    'Withdraw 0: US 0, VC 0, net 0.',
    'Withdraw 1: US +1, VC 0, net +1.',
    'Withdraw 2: US +2, VC +1, net +1.',
    'Withdraw 3: US +3, VC +1, net +2.',
    'Withdraw 4: US +4, VC +2, net +2.',
  ]);
  expect(await seriousFindings(page)).toEqual([]);
});

test('before the final Coup, the forecast leads with who can win', async () => {
  const page = await open();
  await openFile(page, readText('fixtures/tables/before-final-coup.yaml'));
  await expect
    .poll(() => page.locator('.gist').textContent(), SLOWLY)
    .toBe('Coup now: US can force a win by 1.');
});

test('a final round that is too large to solve still has its line and its most points', async () => {
  const page = await open();
  await openFile(page, readJson('fixtures/tables/crowded-final.json'));
  await showHints(page);
  await answered(page);
  expect(await page.locator('.hints label:has([type=radio]:checked)').textContent()).toMatch(
    /^US pacifies .* too large to solve/,
  );
  expect(await page.locator('.hints').textContent()).toMatch(
    /who can win is not known.*US can add 12 points/,
  );
  expect(await verdicts(page)).toEqual([]);
});

test('the hint bar names its move, a pass included', async () => {
  const page = await open();
  await openFile(page, table({ spaces: { saigon: garrison({ supportOpposition: 'passiveSupport' }) } }));
  await showHints(page);
  await answered(page);
  expect(await page.locator('.hint .gist').textContent()).toBe(
    'Hint: US pacifies Saigon: shift toward Support',
  );
  await playHint(page, 'the move');
  await answered(page);
  expect(await page.locator('.hint .gist').textContent()).toBe('Hint: US passes');
  await undo(page);
  await answered(page);
  expect(await page.locator('.fitl-aside').getByRole('button', { name: /^Play/ }).allTextContents()).toEqual([
    'Play the move',
    'Play the step',
    'Play it',
  ]);
});

test('the forecast shows between cards', async () => {
  const page = await open();
  await openFile(page, { ...playbook.position, cards: { coupsLeft: 6 } });
  await expect
    .poll(() => page.locator('.gist').textContent(), SLOWLY)
    .toContain('ARVN earns 29, NVA 5, VC 7.');
  expect(await stepShown(page)).toBe('awaitingCard');
});

test('moves go on while the solver has not answered', async () => {
  const page = await open();
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await openFile(page, FINAL_ROUND);
  await showHints(page);
  await play(page, pass('us'), pass('arvn'));
  expect([await stepShown(page), await page.locator('.hint').textContent()]).toEqual([
    'agitateVC',
    'Working out the hints…',
  ]);
});

test.each(SIZES)('at $width×$height, advice leaves the buttons in view, and passes axe', async (size) => {
  const page = await open(size);
  await openFile(page, FINAL_ROUND);
  await page.locator('[data-place]').first().click();
  await showHints(page);
  await answered(page);
  expect(await seriousFindings(page)).toEqual([]);
  await closePane(page);
  expect(
    await outOfView(page, [
      '.fitl-who',
      '.fitl-purse',
      '.fitl-turn button',
      '.hint button',
      '.verdict-word',
      '.top button',
    ]),
  ).toEqual([]);
  expect(await seriousFindings(page)).toEqual([]);

  await openFile(page, table({ cards: { played: 64, upcoming: [] } }));
  await page.locator('.gist').first().click();
  await page.locator('.forecast section').first().waitFor(SLOWLY);
  expect(await outOfView(page, ['.fitl-who', '.fitl-turn .fitl-move'])).toEqual([]);
  expect(await seriousFindings(page)).toEqual([]);
});

test.each(['before', 'after'])(
  'a lost win is told of, however fast the next move, with hints switched on %s it',
  async (when) => {
    const page = await open();
    await openFile(page, FINAL_ROUND);
    // No answer comes until both moves are made.
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      const gate = new Promise((resolve) => (globalThis.letThrough = resolve));
      Worker.prototype.postMessage = function (question) {
        gate.then(() => postMessage.call(this, question));
      };
    });
    if (when === 'before') await showHints(page);
    await play(page, pass('us'), pass('arvn'));
    if (when === 'after') await showHints(page);
    await page.evaluate(() => globalThis.letThrough());
    expect(await page.getByRole('alert').textContent(SLOWLY)).toBe(
      'US could force a win by 3, and “US passes” threw it away.',
    );
    await press(page, 'Go back');
    expect(await cursorShown(page)).toBe('0 of 2');
  },
);

test('on a phone that is on its side, no bar cuts off the buttons of a pick', async () => {
  const page = await open(PHONES[2]);
  await openFile(page, FINAL_ROUND);
  await showHints(page);
  await closePane(page);
  await play(page, pass('us'), pass('arvn'), pass('vc'));
  await undo(page);
  await page.getByRole('alert').waitFor(SLOWLY);
  await answered(page);
  await page.locator('[data-place=tay-ninh]').click();
  expect(await outOfView(page, ['.fitl-moves button', '.hint button', '.problem button'])).toEqual([]);
});

test('partners are ranked as one player, and the page says whose margin they share', async () => {
  const page = await open();
  // US is well ahead of ARVN. ARVN has 14 under Control and Patronage 1, which is 35 short.
  // So is VC, which is the lower insurgent, and it wins the tie.
  const rules = { preset: 'first-edition', partners: ['coin', 'insurgent'] };
  const spaces = { saigon: garrison({ supportOpposition: 'activeSupport' }) };
  await openFile(page, game(table({ rules, spaces, patronage: 1, cards: { coupsLeft: 1 } }), TO.commitment));
  expect(await page.locator('.fitl-who h2').textContent()).toBe('NVA and VC win');
  expect(await page.locator('.fitl-ranking tbody th').allTextContents()).toEqual([
    '1. NVA and VC',
    '2. US and ARVN',
  ]);
  expect(await page.locator('.fitl-ranking ~ p').allTextContents()).toEqual([
    'NVA and VC are one player, and share VC’s margin.',
    'US and ARVN are one player, and share ARVN’s margin.',
    'NVA and VC are ahead of US and ARVN: both are at -35, and ties go in the order VC, ARVN, NVA, US.',
  ]);
});

test('the forecast knows the last Coup card, and tells what ADSID takes', async () => {
  const page = await open();
  const spaces = { hue: garrison(), 'central-laos': { pieces: { usTroops: 1 } } };
  const cards = { played: null, upcoming: [], coupsLeft: 1 };
  await openFile(
    page,
    table({ cards, spaces, leaders: [127, 125, 126, 129, 130], momentum: unshaded(7), nvaResources: 2 }),
  );
  await page.locator('.gist').first().click();
  await page.locator('.forecast section').first().waitFor(SLOWLY);
  const words = await page.locator('.forecast').textContent();
  expect(words).toContain('Nguyen Van Thieu (128) would start the final Coup Round.');
  expect(words).toMatch(/US could pacify in Hue .*for 6 Resources/);
  expect(words).toContain('ADSID (7) first takes 2 from NVA. NVA earns 2. NVA Resources stays 2.');
});
