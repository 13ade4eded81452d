import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PHASES } from 'fitl-coup';
import { chartOf, eventLabel, statesIn } from '../../dist/diagram/chart.js';
import { phaseAlone, roundOverview } from '../../dist/diagram/fold.js';
import { toMermaid } from '../../dist/diagram/mermaid.js';
import { ROOT } from '../helpers/command.js';
import { useBrowser } from './page.js';

const open = useBrowser();
const chart = chartOf();
const PARTS = {
  whole: chart,
  overview: roundOverview(chart),
  ...Object.fromEntries(Object.keys(PHASES).map((phase) => [phase, phaseAlone(chart, phase)])),
};

/** Runs in the page. Mermaid 11 writes its labels as HTML, and Mermaid 13 as SVG text. */
async function draw(source) {
  globalThis.mermaid.initialize({ startOnLoad: false, state: { useMaxWidth: false } });
  document.body.innerHTML = (await globalThis.mermaid.render('drawn', source)).svg;
  const placeOf = (node) => node.getBoundingClientRect().toJSON();
  const textOf = (node) =>
    node.childNodes.length ? [...node.childNodes].map(textOf).join(' ') : node.textContent;
  const labels = [...document.querySelectorAll('foreignObject, text')]
    .map((label) => ({ text: textOf(label).trim(), ...placeOf(label) }))
    .filter(({ text }) => text);
  return {
    labels,
    frames: [...document.querySelectorAll('.node, .statediagram-cluster, .cluster')].map(placeOf),
  };
}

const overlap = (a, b) =>
  a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const isInside = (a, b) =>
  a.left > b.left - 2 && a.right < b.right + 2 && a.top > b.top - 2 && a.bottom < b.bottom + 2;

function countWords(words) {
  const counts = {};
  for (const word of words) counts[word] = (counts[word] ?? 0) + 1;
  return counts;
}

/** Every event that a player sends has a guard. An automatic arrow with no guard, action or rival has no label. */
const namesIn = (part) =>
  statesIn(part).flatMap(({ id, entry, exit, transitions }) => [
    id,
    ...entry,
    ...exit,
    ...transitions.flatMap((transition) => {
      const words = [eventLabel(transition), ...transition.guards, ...transition.actions];
      return words.length > 1 || words[0] === 'else' ? words : [];
    }),
  ]);

const textsOf = (labels) => labels.map(({ text }) => text);

// Mermaid 11 runs the arrow from Redeploy to the end of the game beneath a corner of Commitment.
const KNOWN_CUTS = { 'mermaid-11 whole': ['onDone [endedTheGame]'] };

test.each(['mermaid-11', 'mermaid'])(
  '%s draws each name as often as the chart has it, with no label on another',
  async (library) => {
    const page = await open('about:blank');
    await page.addScriptTag({ path: join(ROOT, 'node_modules', library, 'dist/mermaid.min.js') });
    for (const [name, part] of Object.entries(PARTS)) {
      const { labels, frames } = await page.evaluate(draw, toMermaid(part));
      const drawn = countWords(labels.flatMap(({ text }) => text.match(/\w+/g)));
      expect.soft(drawn, name).toMatchObject(countWords(namesIn(part)));
      expect(frames.length).toBeGreaterThanOrEqual(statesIn(part).length);
      const covered = labels.filter((a) => labels.some((b) => a !== b && overlap(a, b)));
      expect.soft(textsOf(covered), name).toEqual([]);
      const cut = labels.filter((a) => frames.some((b) => overlap(a, b) && !isInside(a, b)));
      expect.soft(textsOf(cut), name).toEqual(KNOWN_CUTS[`${library} ${name}`] ?? []);
    }
  },
);
