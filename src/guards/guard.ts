import type { CoupContext } from '../state/context.js';
import type { Named } from '../state/named.js';

/** The codes of refusals. A code never changes its meaning. */
export type RefusalCode =
  | 'notAnEvent'
  | 'unknownEvent'
  | 'wrongStep'
  | 'gameOver'
  | 'stopped'
  | 'malformedEvent'
  | 'wrongFaction'
  | 'nextCardKnown'
  | 'cardInUse'
  | 'invalidBoard'
  | 'noPhaseToBorrow'
  | 'alreadyBorrowed'
  | 'noDesertionChoice'
  | 'wrongDeserters'
  | 'notDueForSabotage'
  | 'notCityOrProvince'
  | 'noCoinControl'
  | 'noPolice'
  | 'noTroops'
  | 'noVCPiece'
  | 'coinControl'
  | 'spaceLimit'
  | 'cardSpaceLimit'
  | 'tooFewGuerrillas'
  | 'noTerror'
  | 'noPopulation'
  | 'noLevelLeft'
  | 'terrorBlocksShift'
  | 'levelLimit'
  | 'belowTotalEcon'
  | 'tooFewResources'
  | 'sameSpace'
  | 'tooFewPieces'
  | 'alreadyMoved'
  | 'badOrigin'
  | 'badDestination'
  | 'troopsMustRedeploy'
  | 'moveLimit'
  | 'stacking'
  | 'overBudget'
  | 'houseRule';

/** A named test. The chart can name it only on an `Event`, and it must never throw on a well-formed one. */
export interface Guard<Event = unknown> extends Named {
  /** Where this is false the guard has nothing to test, and holds. */
  readonly applies?: (context: CoupContext, event: Event) => boolean;
  readonly holds: (context: CoupContext, event: Event) => boolean;
}

/** A guard on a player's event, with the refusal to give when it fails. */
export interface Condition<Event> extends Guard<Event> {
  readonly code: RefusalCode;
  /** Given only where it differs from the rule of the step. */
  readonly rule?: string;
  readonly why: (context: CoupContext, event: Event) => string;
}
