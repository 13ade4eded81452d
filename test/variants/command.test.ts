import { join } from 'node:path';
import { expect, test } from 'vitest';
import { coupMachine, variant } from 'fitl-coup';
import { readGame } from 'fitl-coup/files';
import { fitl, ROOT, scratch } from '../helpers/command.js';
import { game, PASSES, table, TO } from '../helpers/games.js';

const { folder, write } = scratch();
const GRAFT = ['--machine', join(ROOT, 'test/helpers/graft.js')];

test('run plays a file on the variant, and its save opens only there', async () => {
  const [file, out] = [
    write('game.json', game(table({ aid: 0 }), TO.commitment)),
    join(folder, 'saved.json'),
  ];
  const { status, stdout } = await fitl(['run', file, ...GRAFT, '--out', out]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Variant: graft[^]*6\.2a +Patronage drops by 1\. Patronage 10 → 9[^]*Reset/);
  expect(stdout).not.toContain('Commitment');
  expect((await fitl(['run', out, ...GRAFT])).stdout).toBe(stdout);
  for (const command of ['run', 'forecast'])
    expect(await fitl([command, out])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"graft"'),
    });
});

test('run --auto plays the variant to the end of the card', async () => {
  const { stdout } = await fitl([
    'run',
    write('start.json', table({ aid: 0 })),
    ...GRAFT,
    '--json',
    '--auto',
    'us,arvn,nva,vc',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ step: 'eventCard', position: { patronage: 9 } });
});

test('a YAML updateBoard is checked against the table that the variant leaves', async () => {
  const position = table({ spaces: { hue: { supportOpposition: 'passiveSupport' } } });
  const update = { type: 'updateBoard', board: { spaces: { hue: { terror: 1 } } } };
  const yaml = (events) => `# YAML\n${JSON.stringify(game(position, events, update))}`;
  const { status, stderr } = await fitl(['run', write('erases.yaml', yaml(TO.commitment)), ...GRAFT]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Passive Support in Hue')]);

  const change = () => ({ spaces: { hue: { supportOpposition: 'neutral' } } });
  const add = [{ state: 'forget', after: 'coupResources', text: 'Hue turns Neutral.', change }];
  const machine = variant(coupMachine, { name: 'forget', add });
  expect(() => readGame(yaml(PASSES))).toThrow('Passive Support in Hue');
  expect(readGame(yaml(PASSES), { machine }).game.events.at(-1)).toEqual(update);
});

test('diagram draws the variant, with the phase that only an Event card now plays', async () => {
  const { stdout } = await fitl(['diagram', '--format', 'mermaid', ...GRAFT]);
  expect(stdout).toMatch(/coupResources --> loseFace[^]*coupRedeploy --> coupReset/);
  expect(stdout).toContain('clearCasualties');
  expect((await fitl(['diagram', ...GRAFT])).stdout).toContain('>loseFace<');
  expect((await fitl(['diagram', '--phase', 'commitment', ...GRAFT])).stderr).toContain(
    'skips coupCommitment',
  );
});

test('cases prints those of the variant', { tags: 'long' }, async () => {
  expect((await fitl(['cases', '--no-effects', ...GRAFT])).stdout).toContain('loseFace: aid is 4');
});

test.each([
  [join(folder, 'absent.js'), /Cannot load .*absent\.js/],
  [write('throws.mjs', 'throw new Error("unfinished")'), /Cannot load .*throws\.mjs: unfinished/],
  [write('none.mjs', 'export const machine = 1'), /default export of .*none\.mjs must be coupMachine/],
])('--machine %s gets a plain message', async (file, message) => {
  const { status, stderr } = await fitl(['diagram', '--machine', file]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
