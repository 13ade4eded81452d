import { expect, test } from 'vitest';
import { playbook } from 'fitl-coup';
import { createCoverage } from 'fitl-coup/testing';
import { fitl } from '../helpers/command.js';
import { pass } from '../helpers/games.js';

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
  expect(marked(svg, 'row', 'covered')).toEqual(['pacificationCost.always.4', 'pacifyUS.coupPass']);
  expect(marked(svg, 'row', 'missed')).toHaveLength(11);
  expect(marked(svg, 'arrow', 'covered')).toHaveLength(2);
  expect(marked(svg, 'arrow', 'missed')).toContain('coupSupport.onDone');
  expect(svg).toMatch(
    /Taken.*4 of 6 states, 2 of 14 transitions.*Missed.*2 of 6 states, 12 of 14 transitions/s,
  );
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
  [JSON.stringify({ states: NOTHING, transitions: NOTHING }), [], 'names no state or transition'],
  [REPORT, ['--format', 'mermaid'], 'marks only the SVG'],
])('bad input %# is refused', async (input, flags, message) => {
  expect(await draw(input, ...flags)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
