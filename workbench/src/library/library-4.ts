import { parseGame, parsePosition } from 'fitl-coup';
import type { KeptGame } from '../game/game';

// Migrates a game of library version 4, which version 0.4 of the page stored. Its lines are games of format 2, where an
// edit of the rule set drops every option that it does not name. A draft holds a whole rule set, as it does today.

export type Library4Game = Omit<KeptGame, 'version'> & { version: 4 };

export const fromLibrary4 = (old: Library4Game): KeptGame => ({
  ...old,
  version: 5,
  lines: old.lines.map((line) => ({
    ...line,
    events: parseGame({ format: 2, position: parsePosition(line.position), events: line.events }).events,
  })),
});
