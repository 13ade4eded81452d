/** The card boundary and the six phases, in order, by the names of their states. */
export const PHASES = {
  cardBoundary: 'Card boundary',
  coupVictory: 'Victory',
  coupResources: 'Resources',
  coupSupport: 'Support',
  coupRedeploy: 'Redeploy',
  coupCommitment: 'Commitment',
  coupReset: 'Reset',
} as const;

/** A phase of the round, or `cardBoundary` for all that lies outside one. */
export type Phase = keyof typeof PHASES;

export const PHASE_IDS = Object.keys(PHASES) as Phase[];

/** Where an entry belongs. */
export interface Citation {
  /** The section of the rulebook, such as `6.3.1`. */
  rule: string;
  phase: Phase;
}

export const cite = (phase: Phase, rule: string): Citation => ({ rule, phase });
