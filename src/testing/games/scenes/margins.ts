import { toBoard } from '../../../board/board.js';
import type { Faction } from '../../../board/factions.js';
import type { SpacePosition } from '../../../board/position.js';
import { marginsOf, scoresOf, type Scores } from '../../../board/scores.js';
import { CITIES, SPACES, type SpaceId } from '../../../board/spaces.js';
import type { Spaces, Table } from './scene.js';
import { layTable, PROVINCES } from './table.js';

// An engine's scores can be seen only by who wins, so a scene that tests a score puts it right at the threshold.

const marginOf = (table: Table, faction: Faction): number =>
  marginsOf(scoresOf(toBoard(layTable(table))))[faction];

const LARGEST_FIRST = [...PROVINCES, ...CITIES].sort((a, b) => SPACES[b].population - SPACES[a].population);

/** What raises a score in one space, each with how many times it counts the Population. */
const RAISES: Record<'us' | 'nva' | 'vc', [number, SpacePosition][]> = {
  us: [
    [2, { supportOpposition: 'activeSupport' }],
    [1, { supportOpposition: 'passiveSupport' }],
  ],
  nva: [[1, { pieces: { nvaTroops: 1 } }]],
  vc: [
    [2, { supportOpposition: 'activeOpposition' }],
    [1, { supportOpposition: 'passiveOpposition' }],
  ],
};

function raise(table: Table, faction: keyof typeof RAISES, points: number, free: readonly SpaceId[]): Table {
  const spaces: Spaces = { ...table.spaces };
  const laid = layTable(table).spaces ?? {};
  for (const id of free) {
    const { population } = SPACES[id];
    const isTaken = faction === 'nva' ? laid[id]?.pieces : laid[id]?.supportOpposition;
    const [times, change] = RAISES[faction].find(([times]) => !isTaken && times * population <= points) ?? [
      0,
    ];
    if (times) spaces[id] = { ...laid[id], ...change };
    points -= times * population;
  }
  return { ...table, spaces };
}

/** The table, filled out in the spaces that it leaves alone until these factions have these margins. */
export function withMargins(given: Table, margins: Partial<Scores>): Table {
  const free = LARGEST_FIRST.filter((id) => !given.spaces?.[id]);
  let table = given;
  for (const faction of ['nva', 'vc', 'us', 'arvn'] as const) {
    const wanted = margins[faction];
    if (wanted === undefined) continue;
    const short = wanted - marginOf(table, faction);
    table =
      faction === 'arvn'
        ? { ...table, patronage: layTable(table).patronage + short }
        : raise(table, faction, short, free);
    if (marginOf(table, faction) !== wanted)
      throw new Error(`No table gives ${faction} a margin of ${wanted}.`);
  }
  return table;
}
