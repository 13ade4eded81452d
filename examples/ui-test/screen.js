// How to find a move, and read the table, on this page. For your own UI, this is the file to rewrite.
import { describeEvent, factionName, LEVEL_NAMES, PIECES } from 'fitl-coup';

function labelOf(move) {
  if (move.type !== 'borrowPhase') return `^${describeEvent(move)}$`;
  return move.faction
    ? `^Run Pacification by ${factionName(move.faction)}, for`
    : '^Run (?!Pacification by \\w+, for)';
}

/** Clicks the move's places on the map, and marks its button. It gives false if the page does not offer the move. */
export function offer(page, move) {
  // Rotation has its origin picked already.
  const places = [move.targetSpace, move.from, move.to].filter((place) => place && place !== 'casualties');
  // One trip to the browser, since thousands of moves are asked about.
  return page.evaluate(
    async ([places, label]) => {
      const click = async (element) => element?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
      document.querySelector('[data-offered]')?.removeAttribute('data-offered');
      await click(document.querySelector('[aria-label="Clear the pick"]'));
      for (const place of places)
        if (!(await click(document.querySelector(`.fitl-lit[data-space=${place}]`)))) return false;
      const buttons = [...document.querySelectorAll('.fitl-move:not([data-refused])')];
      const button = buttons.find((one) => RegExp(label).test(one.ariaLabel ?? one.textContent));
      return !!button?.toggleAttribute('data-offered');
    },
    [places, labelOf(move)],
  );
}

/** A space or a box, from its title: `Hue: Population 2, Passive Support, 1 Terror, 2 US Troops and 1 ARVN Police.` */
function placeFrom(title) {
  const countOf = (name) => Number(RegExp(`(\\d+) ${name.replace(/s$/, '')}`).exec(title)?.[1] ?? 0);
  return {
    supportOpposition: Object.keys(LEVEL_NAMES).find((level) => title.includes(LEVEL_NAMES[level])),
    terror: countOf('Terror'),
    sabotage: title.includes('Sabotage'),
    pieces: Object.fromEntries(Object.entries(PIECES).map(([piece, { name }]) => [piece, countOf(name)])),
  };
}

const textsBy = (page, key) =>
  page.$$eval(
    `[data-${key}]`,
    (all, key) => all.map((one) => [one.dataset[key], (one.querySelector('title') ?? one).textContent]),
    key,
  );

export async function readTable(page) {
  const places = (await textsBy(page, 'space')).map(([id, title]) => [id, placeFrom(title)]);
  const { available, casualties, outOfPlay, ...spaces } = Object.fromEntries(places);
  const tracks = (await textsBy(page, 'track')).map(([track, text]) => [track, Number(text)]);
  return {
    ...Object.fromEntries(tracks),
    spaces,
    casualties: casualties.pieces,
    outOfPlay: outOfPlay.pieces,
  };
}

export const readRanking = (page) =>
  page.$$eval('.fitl-ranking [data-faction]', (rows) => rows.map((row) => row.dataset.faction));
