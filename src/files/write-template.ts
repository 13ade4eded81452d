import { COUP_CARDS } from '../board/cards.js';
import { LEVELS } from '../board/levels.js';
import { POOL_NAMES, POOLS } from '../board/pieces.js';
import type { Cards, Position } from '../board/position.js';
import { PRESET_NAMES, PRESETS, ruleSetOf } from '../board/rule-sets.js';
import { SPACE_IDS, SPACES } from '../board/spaces.js';
import { TRACK_IDS, TRACKS } from '../board/tracks.js';
import { stringify } from './parsers.js';

/** A value as YAML, on one line. */
export const inline = (value: unknown): string =>
  stringify(value, { collectionStyle: 'flow', lineWidth: 0, aliasDuplicateObjects: false }).trim();

function spaceLines({ spaces }: Position): string[] {
  return SPACE_IDS.flatMap((id) => {
    const { name, kind, population, econ } = SPACES[id];
    const fields = Object.entries(spaces[id] ?? {}).map(([field, value]) => `    ${field}: ${inline(value)}`);
    return [`  ${id}: # ${name}, ${kind === 'loc' ? `Econ ${econ}` : `Population ${population}`}`, ...fields];
  });
}

/** How far the played card has got, so that nothing it has done can be done again. */
const progressLines = ({ borrowers, underWay }: Cards): string =>
  (borrowers?.length ? `\n  borrowers: ${inline(borrowers)} # has run its phase` : '') +
  (underWay ? '\n  underWay: true' : '');

const NO_EARNINGS = '# The factions in noEarnings earn nothing, so enter what they may spend.\n';

const SOLO = `# Only the factions in earlyVictory win at a check.
# "fitl-coup run FILE --auto" plays the nonPlayers, by its own aims and not the printed bots' flowcharts.
`;

/** A position as commented YAML, for a person to edit. */
export function writeTemplate(position: Position): string {
  const { cards } = position;
  const { nonPlayers, noEarnings } = ruleSetOf(position.rules);
  return `# The table at the start of a card of Fire in the Lake. Edit it, then: fitl-coup run FILE
# Names may be in any case or spacing, or as printed on the board. An empty value is left out.

${PRESET_NAMES.map((preset) => `# ${preset}: ${PRESETS[preset].about}`).join('\n')}
rules: ${inline(position.rules)}
${nonPlayers.length ? SOLO : ''}${noEarnings.length ? NO_EARNINGS : ''}
# To play a Coup Round, put a Coup card in played, by number or by name:
${Object.entries(COUP_CARDS)
  .map(([card, name]) => `#   ${card} ${name}`)
  .join('\n')}
cards:
  played: ${inline(cards.played)}
  upcoming: ${inline(cards.upcoming)} # the next cards, as far as they are known
  coupsLeft: ${cards.coupsLeft} # Coup cards not yet finished, the played one included
  consecutiveCoupRounds: ${cards.consecutiveCoupRounds} # rounds since the last Event card${progressLines(cards)}
leaders: ${inline(position.leaders)} # Coup cards in the leader box, top first
leaderFlipped: ${position.leaderFlipped} # by Brinks Hotel
momentum: ${inline(position.momentum)} # such as [{ card: Blowtorch Komer, side: unshaded }]
capabilities: ${inline(position.capabilities)} # such as [{ card: 86, side: shaded }]
ineligible: ${inline(position.ineligible)} # of us, arvn, nva and vc

${TRACK_IDS.map((track) => `${track}: ${position[track]} # 0 to ${TRACKS[track].max}`).join('\n')}

# The pieces, and how many the game has. What is not listed anywhere is Available.
${POOL_NAMES.map((pool) => `#   ${String(POOLS[pool].size).padStart(2)} ${POOLS[pool].pieces.join(' or ')}`).join('\n')}
casualties: ${inline(position.casualties)}
outOfPlay: ${inline(position.outOfPlay)}

# A space may have pieces, terror (a count), sabotage (true, on a LoC) and supportOpposition:
#   ${LEVELS.join(', ')}
spaces:
${spaceLines(position).join('\n')}

# The moves, in order. fitl-coup run prints the legal ones, to paste here. For example:
#  - { type: coupPass, faction: us, step: pacifyUS }
events:
`;
}
