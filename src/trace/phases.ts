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

/** Sections 6.1 to 6.6 of the rules are the six phases. */
export function phaseOfRule(rule: string): Phase {
  const [chapter, section] = rule.split('.');
  return (chapter === '6' && PHASE_IDS[Number(section)]) || 'cardBoundary';
}
