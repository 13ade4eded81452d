import type { CoupContext } from '../state/context.js';

/** The codes of refusals. A code never changes its meaning. */
export type RefusalCode =
  | 'notAnEvent'
  | 'unknownEvent'
  | 'wrongStep'
  | 'gameOver'
  | 'malformedEvent'
  | 'wrongFaction'
  | 'nextCardKnown'
  | 'cardInUse'
  | 'invalidBoard'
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
  | 'overBudget';

/** A guard on an event, with the refusal to give when it fails. It must never throw on a well-formed event. */
export interface Condition<Event> {
  readonly code: RefusalCode;
  /** Given only where it differs from the rule of the step. */
  readonly rule?: string;
  readonly holds: (context: CoupContext, event: Event) => boolean;
  readonly why: (context: CoupContext, event: Event) => string;
}
