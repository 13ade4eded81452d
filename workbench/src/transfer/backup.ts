import { FACTIONS, parsePosition, type Position } from 'fitl-coup';
import * as v from 'valibot';
import { withSteps } from '../game/game';
import {
  isSameStored,
  newId,
  upToDate,
  type LibraryEntry,
  type StoredEntry,
  type StoredGame,
} from '../library/entry';
import type { Library } from '../library/library';
import { attempt, canBeShown } from '../library/soundness';
import type { Values } from '../edit/values';
import type { RealBoard } from '../play/real-board';
import { freeName } from '../words/names';

// A backup is the library's entries as JSON. A draft's steps are lists of [path, value], and a value that is left out,
// which JSON has no word for, is [path].

const FORMAT = 4;

const pairsOf = (step: Values): unknown[][] =>
  Object.entries(step).map(([path, value]) => (value === undefined ? [path] : [path, value]));

const written = ({ draft, ...game }: StoredGame): object => ({
  ...game,
  draft: draft && withSteps(draft, pairsOf),
});

/** A game that cannot be opened goes in as it is stored, for a version that can read it. */
export const writeBackup = (entries: readonly StoredEntry[]): string =>
  JSON.stringify({
    workbenchBackup: FORMAT,
    games: entries.map(({ id, name, savedAt, game }) => ({
      id,
      name,
      savedAt,
      game: attempt(() => written(game)) ?? game,
    })),
  });

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const time = v.pipe(count, v.maxValue(8.64e15));
const moment = { line: count, cursor: count, since: count };
const spot = v.object({ ...moment, deleted: v.array(count) });
const warning = v.object({ ...moment, words: v.string(), isSeen: v.optional(v.boolean()) });
const undoEntries = v.array(v.object({ words: v.string(), spot, isCorrection: v.optional(v.boolean()) }));
const steps = v.array(
  v.pipe(
    v.array(v.tuple([v.string(), v.optional(v.unknown())])),
    v.transform((pairs): Values => Object.fromEntries(pairs)),
  ),
);
const line = v.object({
  name: v.string(),
  machine: v.optional(v.literal('roundMachine')),
  position: v.custom<Position>((position) => !!parsePosition(position)),
  events: v.array(v.unknown()),
  parent: v.optional(count),
  partedAt: v.optional(time),
});

const entry = v.object({
  id: v.string(),
  name: v.string(),
  savedAt: time,
  game: v.pipe(
    v.object({
      version: v.picklist([2, 3, 4, 5]),
      lines: v.array(line),
      spot,
      past: undoEntries,
      future: undoEntries,
      draft: v.optional(v.object({ steps, undone: steps })),
      realBoard: v.optional(v.custom<RealBoard>(Boolean)),
      selfPlaying: v.optional(v.array(v.picklist(FACTIONS))),
      warnings: v.optional(v.array(warning)),
    }),
    v.transform((game) => upToDate(game)),
    v.rawCheck(({ dataset, addIssue }) => dataset.typed && !canBeShown(dataset.value) && addIssue()),
  ),
});

const backup = v.object({ workbenchBackup: v.pipe(count, v.minValue(1)), games: v.array(v.unknown()) });

/**
 * Adds a backup's games beside those that are here, and says what became of each.
 * @throws if the text is no backup, or the browser cannot store a game.
 */
export async function restore(
  text: string,
  library: Library,
): Promise<{ lines: string[]; isWhole: boolean }> {
  const { workbenchBackup = 0, games } = attempt(() => v.parse(backup, JSON.parse(text))) ?? {};
  if (!games) throw new Error('It is damaged, or was cut short.');
  if (workbenchBackup > FORMAT) throw new Error('A newer version of this page made it.');
  const here = await library.list();
  const all = [...here];
  const read = games.map((one) => attempt(() => v.parse(entry, one)));
  const lines = [];
  for (const [index, one] of read.entries()) {
    const isSame = ({ name, game }: LibraryEntry): boolean =>
      !!one && name.startsWith(one.name) && isSameStored(written(game), written(one.game));
    if (!one) lines.push(`Game ${index + 1} of the backup is damaged, and is left out.`);
    else if (here.some(isSame)) lines.push(`“${one.name}” is here already.`);
    else {
      const name = freeName(one.name, all);
      const added = { ...one, name, id: all.some(({ id }) => id === one.id) ? newId() : one.id };
      await library.add(added).catch(() => Promise.reject(new Error(`This browser cannot store “${name}”.`)));
      all.push(added);
      lines.push(name === one.name ? `“${name}” is added.` : `“${one.name}” is added as “${name}”.`);
    }
  }
  return { lines, isWhole: read.every(Boolean) };
}
