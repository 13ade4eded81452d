import { count } from './board.js';
import { APC, GREAT_SOCIETY, HONOLULU, TO_QUOC } from './data.js';
import { desertersDue } from './flow.js';
import {
  arvnTroopMoves,
  commitments,
  nvaTroopMoves,
  policeMoves,
  rotations,
  troopsMustMove,
  withdrawalShifts,
} from './moves.js';
import { sabotageDue } from './phases.js';
import { agitations, pacifications } from './support.js';
import type { Event, Faction, State } from './types.js';

const orPass = (faction: Faction, events: Event[]): Event[] => [...events, { type: 'coupPass', faction }];

const reveals = (s: State) =>
  Array.from({ length: 130 }, (_, i) => i + 1)
    .filter((card) => card !== s.cards.played && !s.leaders.includes(card) && !s.skipped.includes(card))
    .map((card): Event => ({ type: 'revealCard', card }));

function borrowings({ round, cards }: State): Event[] {
  if (round.borrower) return [];
  if (cards.played === HONOLULU)
    return [
      { type: 'borrowPhase', faction: 'us' },
      { type: 'borrowPhase', faction: 'arvn' },
    ];
  return [GREAT_SOCIETY, TO_QUOC, APC].some((card) => card === cards.played) ? [{ type: 'borrowPhase' }] : [];
}

function desertions(s: State, targetSpace: string) {
  const due = desertersDue(s, targetSpace);
  const events: Event[] = [];
  for (let troops = 0; troops <= due; troops++) {
    const police = due - troops;
    if (troops <= count(s, targetSpace, 'arvnTroops') && police <= count(s, targetSpace, 'arvnPolice')) {
      events.push({ type: 'coupDesert', targetSpace, troops, police });
    }
  }
  return events;
}

const EVENTS_AT: Record<string, (s: State) => Event[]> = {
  awaitingCard: reveals,
  eventCard: (s) => [
    { type: 'endCard' },
    ...borrowings(s),
    ...(s.cards.upcoming.length === 0 ? reveals(s) : []),
  ],
  desertion: (s) => s.round.deserting.flatMap((id) => desertions(s, id)),
  sabotage: (s) => sabotageDue(s).map((targetSpace) => ({ type: 'coupSabotage', targetSpace })),
  pacifyUS: (s) => orPass('us', pacifications(s, 'coupPacifyUS')),
  pacifyARVN: (s) => orPass('arvn', pacifications(s, 'coupPacifyARVN')),
  agitateVC: (s) => orPass('vc', agitations(s)),
  redeployARVNTroops: (s) => (troopsMustMove(s) ? arvnTroopMoves(s) : orPass('arvn', arvnTroopMoves(s))),
  redeployARVNPolice: (s) => orPass('arvn', policeMoves(s)),
  redeployNVA: (s) => orPass('nva', nvaTroopMoves(s)),
  rotation: rotations,
  commitment: (s) => orPass('us', commitments(s)),
  withdrawal: (s) => orPass('vc', withdrawalShifts(s)),
};

/** Every legal event, once each. Never `updateBoard`, and nothing at `gameOver`. */
export const legal = (s: State): Event[] => EVENTS_AT[s.step]?.(s) ?? [];
