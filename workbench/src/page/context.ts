import type { CoupEvent, CoupSnapshot, Faction, Preset } from 'fitl-coup';
import { lineOf, type DraftStep, type KeptGame, type Warning } from '../game/game';
import type { Library, Save } from '../library/library';
import type { Opening } from '../library/opening';
import type { Preferences } from '../library/preferences';
import { reachOf, timelineOf, snapshotAt, type Timeline } from '../game/timeline';
import { confirmedAs, realBoardBefore, type BoardState } from '../play/real-board';
import type { Notice } from './notice';

/** A version of the game, on the table. */
export interface Shown {
  game: KeptGame;
  /** The present line, played. */
  timeline: Timeline;
  notice?: Notice;
  /** What Undo or Redo has just done. */
  reversed?: string;
  /** Play has led here, and not a step back in time. Only then does a seat play itself. */
  isLive: boolean;
  /** What is to be shown if Event cards were played since the last round, and if none was. */
  question?: Record<'yes' | 'no', Shown>;
}

/** What belongs to the game that is open. */
export interface OpenGame extends Shown {
  id: string;
  name: string;
  save: Save;
  /** The version of the game that was last handed to `save`. */
  sent?: KeptGame;
  /** The last save failed. It stays set during the next, so that the warning does not flicker. */
  isUnstored: boolean;
}

export interface PageContext extends OpenGame {
  library: Library;
  preferences: Preferences;
}

export type PageEvent =
  | { type: 'play'; events: readonly CoupEvent[] }
  | { type: 'playSeat'; events: readonly CoupEvent[] }
  | { type: 'dismiss'; warning: Warning }
  | { type: 'answer'; answer?: 'yes' | 'no' }
  | { type: 'goTo'; cursor: number }
  | { type: 'confirm'; board: BoardState }
  | { type: 'setSelfPlaying'; seats: readonly Faction[] }
  | { type: 'switchLine'; line: number }
  | { type: 'deleteLine'; line: number }
  | { type: 'renameLine'; line: number; name: string }
  | { type: 'choosePreset'; preset: Preset }
  | { type: 'change'; step: DraftStep }
  | ({ type: 'open' } & Opening)
  | { type: 'renamed'; name: string }
  | { type: 'prefer'; preferences: Partial<Preferences> }
  | { type: 'notify'; notice?: Notice }
  | { type: 'passIfIdle' | 'playOn' | 'resume' | 'undo' | 'redo' | 'edit' | 'apply' | 'discard' };

export type On<Type extends PageEvent['type']> = Extract<PageEvent, { type: Type }>;

export const snapshotOf = ({ timeline, game }: Pick<Shown, 'game' | 'timeline'>): CoupSnapshot =>
  snapshotAt(timeline, game.spot.cursor);

/** Puts a version of the game on the table, short of any refused move. Notices belong to the one before. */
export function showing(wanted: KeptGame, earlier?: Timeline): Shown {
  const timeline = timelineOf(lineOf(wanted), earlier);
  const cursor = Math.min(wanted.spot.cursor, reachOf(timeline));
  const spot = { ...wanted.spot, cursor, since: Math.min(wanted.spot.since, cursor) };
  const known = wanted.realBoard ?? realBoardBefore(timeline, spot.since);
  const game = { ...wanted, spot, realBoard: earlier ? confirmedAs(known.confirmed) : known };
  return { game, timeline, notice: undefined, reversed: undefined, question: undefined, isLive: false };
}

/** Opening a stored game writes nothing, so it can overwrite nothing. */
export function openGameOf(library: Library, { entry, notice, isStandIn }: Opening): OpenGame {
  const { id, name, game, stamp } = entry;
  const shown = showing(game);
  const isStored = stamp && !library.isUnstored(id);
  return {
    ...shown,
    id,
    name,
    notice,
    isLive: game.spot.cursor === shown.timeline.events.length,
    save: library.saverOf(entry),
    isUnstored: false,
    sent: isStored || isStandIn ? shown.game : undefined,
  };
}
