import type { CoupEvent, CoupSnapshot, Place, Preset } from 'fitl-coup';
import { lineOf, type KeptGame } from '../library/game';
import type { Library, Save } from '../library/library';
import type { Opening } from '../library/opening';
import type { Preferences } from '../library/preferences';
import { reachOf, runOf, snapshotAt, type Run } from '../line/run';
import type { Values } from '../line/values';
import type { Choice } from '../play/offer';
import type { Notice } from './notice';

/** What belongs to the game that is open. */
export interface Table {
  id: string;
  name: string;
  game: KeptGame;
  /** The present line, played. */
  run: Run;
  choice: Choice;
  notice?: Notice;
  /** What Undo or Redo has just done. */
  reversed?: string;
  save: Save;
  /** The version of the game that was last handed to `save`. */
  sent?: KeptGame;
  /** The last save failed. It stays set during the next, so that the warning does not flicker. */
  isUnstored: boolean;
}

export interface PageContext extends Table {
  library: Library;
  preferences: Preferences;
}

export type PageEvent =
  | { type: 'pick'; place: Place }
  | { type: 'play'; events: readonly CoupEvent[] }
  | { type: 'goTo'; cursor: number }
  | { type: 'tick'; item: number }
  | { type: 'switchLine'; line: number }
  | { type: 'deleteLine'; line: number }
  | { type: 'renameLine'; line: number; name: string }
  | { type: 'choosePreset'; preset: Preset }
  | { type: 'change'; values: Values }
  | ({ type: 'open' } & Opening)
  | { type: 'renamed'; name: string }
  | { type: 'prefer'; preferences: Partial<Preferences> }
  | { type: 'notify'; notice?: Notice }
  | {
      type:
        'clearPick' | 'passIfIdle' | 'undo' | 'redo' | 'playNext' | 'dropMove' | 'edit' | 'apply' | 'discard';
    };

export type On<Type extends PageEvent['type']> = Extract<PageEvent, { type: Type }>;

export const snapshotOf = ({ run, game }: Table): CoupSnapshot => snapshotAt(run, game.spot.cursor);

/** Puts a version of the game on the table, short of any refused move. Picks and notices belong to the one before. */
export function showing(
  wanted: KeptGame,
  earlier?: Run,
): Pick<Table, 'game' | 'run' | 'choice' | 'notice' | 'reversed'> {
  const run = runOf(lineOf(wanted), earlier);
  const cursor = reachOf(run);
  const { spot } = wanted;
  const game =
    spot.cursor > cursor
      ? { ...wanted, spot: { ...spot, cursor, since: Math.min(spot.since, cursor) } }
      : wanted;
  return { game, run, choice: {}, notice: undefined, reversed: undefined };
}

/** Opening a stored game writes nothing, so it can overwrite nothing. */
export function tableOf(library: Library, { entry, notice }: Opening): Table {
  const { id, name, game, stamp } = entry;
  const shown = showing(game);
  const isStored = stamp && !library.isUnstored(id);
  return {
    ...shown,
    id,
    name,
    notice,
    save: library.saverOf(entry),
    isUnstored: false,
    sent: isStored ? shown.game : undefined,
  };
}
