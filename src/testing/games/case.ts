import type { Faction } from '../../board/factions.js';
import type { Position } from '../../board/position.js';
import type { Rules } from '../../board/rule-sets.js';
import type { RefusalCode } from '../../guards/guard.js';
import type { RoundPhase } from '../../host/variant/options.js';
import type { GameMachine } from '../../machines/index.js';
import type { Step } from '../../trace/steps.js';
import type { CoupEvent } from '../../state/events.js';

/** What must be true at the start of a case, or after one move. */
export interface Moment {
  /** The move that leads here. The first moment has none. */
  send?: CoupEvent;
  step: Step;
  position: Position;
  /** Once the game is over. With `phase`, it is null where that phase could have ended the game, and has not. */
  ranking?: Faction[] | null;
  /** Events to put to an engine here, without playing them. */
  accepts: CoupEvent[];
  refuses: { event: CoupEvent; code: RefusalCode; rule: string }[];
}

/** One short game on a small board, as plain JSON. */
export interface Case {
  name: string;
  rule: string;
  /** It rests on a ruling of ours, so a sound engine may fail it. */
  ruling?: true;
  position: Position;
  moments: Moment[];
}

/** Whole names of cases, or patterns to find in them. */
export type CaseNames = string | RegExp | readonly (string | RegExp)[];

/** Which cases to run. */
export interface CaseOptions {
  /** `first-edition` by default. */
  rules?: Rules;
  /** A variant, or a machine with house rules, for the engine to agree with. It is `coupMachine` by default. */
  machine?: GameMachine;
  /** For an engine that has one phase. It starts on the table as that phase of a round begins, and stops where it ends. */
  phase?: RoundPhase;
  /** The steps that the engine lacks. Each case stops before the first of them. */
  until?: Step | readonly Step[];
  /** False leaves out the cases with card effects or a borrowed phase. */
  effects?: boolean;
  /** False leaves out the cases that rest on a ruling of ours. */
  rulings?: boolean;
  only?: CaseNames;
  skip?: CaseNames;
  /** `steps` plays each case to the end of its last step, and `conform` compares the table only as a step ends. */
  compare?: 'moves' | 'steps';
}
