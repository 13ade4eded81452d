import { cardName } from '../board/cards.js';
import { factionName } from '../board/factions.js';
import { pathName } from '../board/fields.js';
import { LEVEL_NAMES, type Level } from '../board/levels.js';
import type { TablePatch } from '../board/position.js';
import { isRecord } from '../board/values.js';
import { quoted } from '../board/phrases.js';
import { MOVED_PIECE, movedCount, SUPPORT_FACTION } from '../state/allowances.js';
import { isWellFormed, type CoupEvent } from '../state/events.js';
import { sayDesertion, sayMove, sayPass, saySabotage, sayStep, sayWithdrawal } from '../trace/moves.js';

const MOST_NAMED = 3;

/** Each value of a patch, by its path. A list is one value, and so is the rule set. */
const valuesIn = (patch: unknown, path: string[] = []): [string, unknown][] =>
  isRecord(patch) && path[0] !== 'rules'
    ? Object.entries(patch).flatMap(([key, value]) =>
        value === undefined ? [] : valuesIn(value, [...path, key]),
      )
    : [[path.join('.'), patch]];

/** One value is named with what it becomes. Of several, only the spaces and tracks are named. */
function sayEdit(table: TablePatch): string {
  const values = valuesIn(table);
  const [path = '', value] = values[0] ?? [];
  const shown = path.endsWith('supportOpposition') ? LEVEL_NAMES[(value ?? 'neutral') as Level] : value;
  if (values.length === 1 && path.endsWith('played') && typeof value === 'number')
    return `Set ${pathName(path)} to ${cardName(value)}`;
  if (values.length === 1 && (typeof shown === 'number' || typeof shown === 'string'))
    return `Set ${pathName(path)} to ${shown}`;
  const names = [...new Set(values.map(([one]) => pathName(one).replace(/,.*/, '')))].filter(Boolean);
  const rest = names.length - MOST_NAMED;
  return `Edit ${names.slice(0, MOST_NAMED).join(', ') || 'the table'}${rest > 0 ? ` and ${rest} more` : ''}`;
}

/**
 * A move in the game's words, fit for a button: `Move 2 Police from Hue to Saigon`. No two legal moves of one moment
 * read alike. A malformed event is called that.
 */
export function describeEvent(event: CoupEvent): string {
  if (!isWellFormed(event))
    return `A malformed move: ${quoted((event as Partial<CoupEvent> | null)?.type ?? event)}`;
  switch (event.type) {
    case 'revealCard':
      return `Reveal ${cardName(event.card)}`;
    case 'endCard':
      return 'End the card';
    case 'updateBoard':
      return 'Update the board';
    case 'editTable':
      return sayEdit(event.table);
    case 'borrowPhase':
      return `Run the card’s phase${event.faction ? ` for ${factionName(event.faction)}` : ''}`;
    case 'coupDesert':
      return sayDesertion({ arvnTroops: event.troops, arvnPolice: event.police }, event.targetSpace);
    case 'coupSabotage':
      return saySabotage(event.targetSpace);
    case 'coupPacifyUS':
    case 'coupPacifyARVN':
    case 'coupAgitateVC':
      return sayStep(SUPPORT_FACTION[event.type], event.targetSpace, event.action);
    case 'coupWithdrawalShift':
      return sayWithdrawal(event.targetSpace);
    case 'coupPass':
      return sayPass(event.faction);
    default:
      return sayMove({ [MOVED_PIECE[event.type]]: movedCount(event) }, event.from, event.to);
  }
}
