import { expect, test } from 'vitest';
import { playbook } from 'fitl-coup';
import { createCoverage } from 'fitl-coup/testing';
import { fitl } from '../helpers/command.js';
import { borrow, pass, table } from '../helpers/games.js';

const coverage = createCoverage();
coverage.start(playbook.position).send(pass('us'));
const REPORT = JSON.stringify(coverage.report());

const draw = (input, ...flags) => fitl(['diagram', '--coverage', '-', ...flags], { input });
const marked = (svg, kind, mark) =>
  [...svg.matchAll(new RegExp(`class="${kind} [^"]*${mark}" data-\\w+="(.*?)"`, 'g'))].map(([, id]) => id);

test('the SVG marks what one pass by US took of Support, and what it missed', async () => {
  const svg = (await draw(REPORT, '--phase', 'support')).stdout;
  expect(marked(svg, 'state', 'covered')).toEqual([
    'coupSupport',
    'pacificationCost',
    'pacifyUS',
    'pacifyARVN',
  ]);
  expect(marked(svg, 'state', 'missed')).toEqual(['agitateVC', 'supportDone']);
  expect(marked(svg, 'row', 'covered')).toEqual(['pacificationCost.always.usualCost', 'pacifyUS.coupPass']);
  expect(marked(svg, 'row', 'missed')).toHaveLength(11);
  expect(marked(svg, 'arrow', 'covered')).toHaveLength(2);
  expect(marked(svg, 'arrow', 'missed')).toContain('coupSupport.onDone');
  expect(svg).toMatch(
    /Taken.*4 of 6 states, 2 of 14 transitions.*Missed.*2 of 6 states, 12 of 14 transitions/s,
  );
});

test('it lists both outcomes of each guard that it draws, as the report has them', async () => {
  const svg = (await draw(REPORT, '--phase', 'support')).stdout;
  const drawn = [...svg.matchAll(/data-guard="(\w+)"/g)].map(([, name]) => name);
  const [covered, missed] = ['covered', 'missed'].map((mark) => marked(svg, 'outcome', mark));
  expect(covered).toEqual(expect.arrayContaining(['kyRaisesCost: false', 'wellFormed: true']));
  expect(missed).toEqual(
    expect.arrayContaining(['kyRaisesCost: true', 'hasPolice: true', 'hasPolice: false']),
  );
  const { guards } = coverage.report();
  const ofDrawn = (ids) => ids.filter((id) => drawn.includes(id.split(':')[0]));
  expect([covered.toSorted(), missed.toSorted()]).toEqual(
    [guards.covered, guards.missed].map((ids) => ofDrawn(ids).sort()),
  );
  expect(svg).toContain(`${covered.length} of ${2 * new Set(drawn).size} guard outcomes`);
  expect(svg).not.toContain('Borrowed');
});

test.each([
  [['--phase', 'support'], ['coupSupport']],
  [['--overview'], ['coupRound', 'coupSupport']],
  [[], ['coupCard', 'coupRound', 'coupSupport']],
])('with %j, what holds a borrowed Support is marked as borrowed, not as missed', async (flags, holders) => {
  const borrowing = createCoverage();
  borrowing.start(table({ cards: { played: 64 } })).send(borrow('us'));
  const svg = (await draw(JSON.stringify(borrowing.report()), ...flags)).stdout;
  expect(marked(svg, 'state', 'borrowed')).toEqual(holders);
  expect(marked(svg, 'state', 'covered').includes('pacifyUS')).toBe(flags[0] !== '--overview');
  expect(marked(svg, 'arrow', 'missed')).toContain('coupSupport.onDone');
  expect(svg).toMatch(new RegExp(`Borrowed.*: ${holders.length} of \\d+ states`));
});

test('a report that a shell saved as UTF-16, or an editor with a byte order mark, gives the same picture', async () => {
  const clean = (await draw(REPORT, '--overview')).stdout;
  expect(marked(clean, 'state', 'missed')).toContain('coupReset');
  for (const encoding of ['utf16le', 'utf8'])
    expect((await draw(Buffer.from(`\uFEFF${REPORT}\r\n`, encoding), '--overview')).stdout).toBe(clean);
});

const NOTHING = { covered: ['<script>'], missed: [] };

test.each([
  [coverage.report().text, [], 'is not a coverage report'],
  [JSON.stringify(playbook), [], 'is not a coverage report'],
  [
    JSON.stringify({ states: NOTHING, transitions: NOTHING, guards: NOTHING }),
    [],
    'names no state or transition',
  ],
  [REPORT, ['--format', 'mermaid'], 'marks only the SVG'],
])('bad input %# is refused', async (input, flags, message) => {
  expect(await draw(input, ...flags)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
