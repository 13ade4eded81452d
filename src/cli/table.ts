import { controlName } from '../board/control.js';
import { placeName, type SpaceId } from '../board/spaces.js';
import { TRACK_IDS, TRACKS } from '../board/tracks.js';
import { counted, describePieces } from '../board/phrases.js';
import { LEVEL_NAMES } from '../board/levels.js';
import { writeTemplate } from '../files/write-template.js';
import { viewOf, type View } from '../host/view.js';
import { describeCards } from '../trace/figures.js';
import { scoreLines } from './narrate.js';
import { playFile, tellRefusal, type PlayFlags } from './play-file.js';
import { print, printSections, UsageError } from './terminal.js';

const orNone = (items: readonly (string | false | undefined | 0)[]): string =>
  items.filter(Boolean).join(', ') || 'none';

const cardLines = ({ position }: View): string[] =>
  describeCards(position).map(({ name, items }) => `${name}: ${orNone(items)}`);

function spaceLines({ position, control }: View): string[] {
  return Object.entries(position.spaces).map(
    ([key, { supportOpposition, terror, sabotage, pieces = {} }]) => {
      const id = key as SpaceId;
      return `${placeName(id)}: ${orNone([
        supportOpposition && LEVEL_NAMES[supportOpposition],
        control[id] && controlName(control[id]),
        terror && `${terror} Terror`,
        sabotage && 'Sabotage',
        describePieces(pieces),
      ])}`;
    },
  );
}

const boxLines = ({ position, available }: View): string[] => [
  `Available: ${orNone(Object.entries(available).map(([pool, count]) => count > 0 && counted(count, pool)))}`,
  ...(['casualties', 'outOfPlay'] as const).map(
    (box) => `${placeName(box)}: ${orNone([describePieces(position[box])])}`,
  ),
];

/** Only between cards and on an Event card is the table a save. */
function whyNoSave({ acts, step }: View): string | undefined {
  if (step === 'awaitingCard' || step === 'eventCard') return undefined;
  return acts
    ? `The game is at ${step}, and a table taken in mid-round cannot be played on. Add the rest of the round's moves, or leave out --yaml to read it.`
    : 'The game is over, so there is no next Coup. Leave out --yaml to read the table.';
}

export async function printTable(
  file: string,
  { yaml, ...flags }: PlayFlags & { yaml?: boolean },
): Promise<void> {
  const played = await playFile(file, flags);
  if (played.refused) return tellRefusal(played, played.loaded);

  const view = viewOf(played.snapshot);
  const { position } = view;
  if (yaml) {
    const problem = whyNoSave(view);
    if (problem) throw new UsageError(problem);
    return print(writeTemplate(position).trimEnd());
  }
  printSections(position.rules, [
    { heading: 'Cards', lines: cardLines(view) },
    { heading: 'Tracks', lines: TRACK_IDS.map((track) => `${TRACKS[track].name}: ${position[track]}`) },
    {
      heading: view.controlIsFrozen ? 'Spaces, with Control as it was frozen' : 'Spaces',
      lines: spaceLines(view),
    },
    { heading: 'Boxes', lines: boxLines(view) },
  ]);
  print(scoreLines(view).join('\n'));
}
