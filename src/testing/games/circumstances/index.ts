import type { CoupSnapshot } from '../../../machines/index.js';
import type { Circumstance, InCases } from './circumstance.js';
import { factsOf } from './facts.js';
import { inPlay, ROWS } from './rows.js';

const BY_NAME = new Map<string, Circumstance[]>(
  Object.entries(ROWS).map(([name, rows]) => [name, [rows].flat()]),
);
const ALL = [...new Set([...BY_NAME.values()].flat())];

/** The circumstances that change a guard's answer. */
export const rowsFor = (guard: string): readonly Circumstance[] => BY_NAME.get(guard) ?? [];

export type CaseRow = Circumstance & { cases: InCases };

const IN_CASES = ALL.filter((row): row is CaseRow => !!row.cases);

/** The sets under which each case is played again. Between them they have every card effect, branch and kind of move. */
export const SETS: readonly CaseRow[][] = [...new Set(IN_CASES.map(({ cases }) => cases.set))]
  .sort((one, other) => one - other)
  .map((set) => IN_CASES.filter(({ cases }) => cases.set === set));

/** A circumstance that holds in some game. */
export interface FoundCircumstance extends Circumstance {
  without: NonNullable<Circumstance['without']>;
  words: string;
  /** The same in every game where it holds, although its words may differ. */
  id: string;
}

/** The circumstances of a game, up to this snapshot. */
export function circumstancesAt(snapshot: CoupSnapshot): FoundCircumstance[] {
  const { facts, lastCard } = factsOf(snapshot);
  const cards = (['momentum', 'capabilities'] as const).flatMap((list) =>
    facts.start[list].map((held) => inPlay(list, held)),
  );
  return [...cards, ...ALL].flatMap((row) => {
    const { wordsIn, isCard } = row;
    const [words, without] = [wordsIn?.(facts), row.earlier ? lastCard : row.without];
    return words && without ? { ...row, without, words, id: isCard ? words : String(ALL.indexOf(row)) } : [];
  });
}
