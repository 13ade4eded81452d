import type { BorrowedPhase } from '../board/borrowed-phases.js';
import type { Control } from '../board/control.js';
import type { Faction } from '../board/factions.js';
import type { PieceCounts } from '../board/pieces.js';
import type { Player } from '../board/players.js';
import type { GameResult, Scores } from '../board/scores.js';
import type { Place, SpaceId } from '../board/spaces.js';
import type { SupportAction } from './moves.js';
import type { Step } from './steps.js';

/** The type and details of each trace entry. `because` is the number of the card whose effect applied. */
export type EntryDetails =
  | { type: 'cardRevealed'; card: number }
  | { type: 'cardPlayed'; card: number }
  | { type: 'eventCard'; card: number }
  | { type: 'boardUpdated' }
  | { type: 'tableEdited' }
  | { type: 'phaseBorrowed'; card: number; runs: BorrowedPhase['runs']; factions: readonly Faction[] }
  | { type: 'phaseReturned'; card: number }
  | { type: 'cardFinished'; card: number }
  | { type: 'desertion'; space: SpaceId; pieces: PieceCounts }
  | { type: 'coupToLeader'; card: number }
  | { type: 'coupHandoff'; card: number; final: boolean }
  | { type: 'coupSkipped'; card: number; limit: number }
  | { type: 'victoryCheck'; scores: Scores; margins: Scores }
  | ({ type: 'gameOver'; margins: Scores; players: Player[] } & GameResult)
  | { type: 'sabotage'; space: SpaceId; cause: 'guerrillas' | SpaceId | null }
  | { type: 'noSabotage'; spared: SpaceId[] }
  | { type: 'trailChanged'; controlled: SpaceId[] }
  | { type: 'trailKept'; trail: number; because: number | null }
  | { type: 'cardCost'; cost: number; because: number }
  | { type: 'arvnEarnings'; aid: number; econ: number }
  | { type: 'vcEarnings'; bases: number }
  | { type: 'nvaEarnings'; bases: number; trail: number; income: number }
  | { type: 'noEarnings'; faction: Faction }
  | { type: 'aidCut'; casualties: number; cut: number }
  | { type: 'pacificationCost'; cost: number; because: number | null }
  | {
      type: 'pacify';
      faction: Faction;
      space: SpaceId;
      action: SupportAction;
      cost: number;
      because: number | null;
    }
  | { type: 'agitate'; space: SpaceId; action: SupportAction; cost: number }
  | { type: 'pass'; faction: Faction; step: Step }
  | { type: 'controlFrozen' }
  | { type: 'controlChanged'; space: SpaceId; before: Control | null; after: Control | null }
  | { type: 'move'; pieces: PieceCounts; from: Place; to: Place; because: number | null }
  | { type: 'withdrawalBudget'; withdrawn: number; budget: number }
  | { type: 'withdrawalShift'; space: SpaceId; cost: number; budget: number }
  | { type: 'markersRemoved'; markers: number }
  | { type: 'underground'; space: SpaceId }
  | { type: 'cardsReset' }
  | { type: 'addedState'; state: string; words: string };
