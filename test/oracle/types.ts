export type Faction = 'us' | 'arvn' | 'nva' | 'vc';
export type Counts = Partial<Record<string, number>>;
export type Effect = { card: number; side: string };
export type Space = { supportOpposition?: string; terror?: number; sabotage?: boolean; pieces?: Counts };

export interface Options {
  coupPlan: { maxConsecutiveRounds?: number };
  negativeAid: boolean;
  terrorBlocksShift: boolean;
  skippedCoupActs: boolean;
  sharedSpaceCountsTwice: boolean;
  rotation: boolean;
  earlyVictory: readonly Faction[];
  partners: readonly ('coin' | 'insurgent')[];
  nonPlayers: readonly Faction[];
  noEarnings: readonly Faction[];
  pacificationCost: number;
  kyCost: number;
  agitationCost: number;
  pacifiedSpaces: number;
  agitatedSpaces: number;
  levelsPerSpace: number;
  committedTroops: number;
  committedBases: number;
}

type Track = 'aid' | 'patronage' | 'totalEcon' | 'trail' | `${'arvn' | 'nva' | 'vc'}Resources`;

export interface Position extends Record<Track, number> {
  rules: string | ({ preset?: string } & Partial<Options>);
  cards: { played: number | null; upcoming: number[]; coupsLeft: number; consecutiveCoupRounds: number };
  leaders: number[];
  leaderFlipped: boolean;
  momentum: Effect[];
  capabilities: Effect[];
  ineligible: Faction[];
  casualties: Counts;
  outOfPlay: Counts;
  spaces: Record<string, Space>;
}

export type Board = Partial<Omit<Position, 'rules' | 'cards'>>;
export type Input = Board &
  Record<Track, number> & {
    rules?: Position['rules'];
    cards: Partial<Position['cards']> & { coupsLeft: number };
  };

export type CubeMove =
  `coup${'RedeployARVNTroops' | 'RedeployARVNPolice' | 'RedeployNVATroops' | 'CommitTroops'}`;
export type SupportEvent = {
  type: 'coupPacifyUS' | 'coupPacifyARVN' | 'coupAgitateVC';
  targetSpace: string;
  action: string;
};
export type Event =
  | { type: 'endCard' }
  | { type: 'revealCard'; card: number }
  | { type: 'updateBoard'; board: Board }
  | { type: 'editTable'; table: Partial<Input> }
  | { type: 'borrowPhase'; faction?: 'us' | 'arvn' }
  | { type: 'coupPass'; faction: Faction }
  | { type: 'coupDesert'; targetSpace: string; troops: number; police: number }
  | { type: 'coupSabotage' | 'coupWithdrawalShift'; targetSpace: string }
  | SupportEvent
  | { type: CubeMove; from: string; to: string; count: number }
  | { type: 'coupCommitBase'; from: string; to: string };

/** What the card being played has done so far. */
export interface Round {
  /** The Event card that has borrowed a phase. */
  borrower?: number;
  deserting: string[];
  /** Every step bought in the Support Phase. */
  bought: SupportEvent[];
  /** Control as it stood when Redeploy or Commitment began. */
  frozen: Record<string, 'coin' | 'nva' | undefined>;
  /** Every move of Redeploy and Commitment; Rotation's come from `casualties`. */
  moves: { piece: string; from: string; to: string; count: number }[];
  withdrawalShifts: string[];
}

/** Functions assign to the fields of a State and of its `round`; anything deeper is replaced, never changed. */
export interface State extends Position {
  options: Options;
  step: string;
  round: Round;
  /** The Coup cards that were played and are not in the leader box. */
  skipped: number[];
  lifecycle: string[];
  result?: { reason: 'victoryCheck' | 'finalCoup'; ranking: Faction[] };
}
