/** The states in which the machine waits, in the order that a card reaches them. */
export const STEPS = [
  'awaitingCard',
  'eventCard',
  'desertion',
  'sabotage',
  'pacifyUS',
  'pacifyARVN',
  'agitateVC',
  'redeployARVNTroops',
  'redeployARVNPolice',
  'redeployNVA',
  'rotation',
  'commitment',
  'withdrawal',
  'gameOver',
] as const;

/** The name of a state in which the machine waits. */
export type Step = (typeof STEPS)[number];
