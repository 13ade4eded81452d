import { parseGame } from 'fitl-coup';
import type { Values } from '../edit/values';
import { withSteps, type KeptGame } from '../game/game';
import { recordOf, type GameRecord } from '../game/timeline';
import { fromLibrary3 } from './library-3';

// Migrates a game of library version 2, which version 0.3 of the page stored. Its lines are games of format 1, where a
// rule set that names no preset is `base`.

export type Library2Game = Omit<KeptGame, 'version'> & { version: 2 };

export const fromFormat1 = ({ position, events }: GameRecord): GameRecord =>
  recordOf(parseGame({ format: 1, position, events }));

export const overBase = (values: Values): Values =>
  typeof values.rules === 'object' ? { ...values, rules: { preset: 'base', ...values.rules } } : values;

export const fromLibrary2 = (old: Library2Game): KeptGame =>
  fromLibrary3({
    ...old,
    version: 3,
    lines: old.lines.map((line) => ({ ...line, ...fromFormat1(line) })),
    draft: old.draft && withSteps(old.draft, overBase),
  });
