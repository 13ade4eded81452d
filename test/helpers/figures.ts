/** The figures of the round, as the manual's page on the rules gives them. */
export const FIGURES = {
  pacificationCost: { printed: 3, min: 1, max: 10 },
  kyCost: { printed: 4, min: 1, max: 10 },
  agitationCost: { printed: 1, min: 1, max: 10 },
  pacifiedSpaces: { printed: 4, min: 1, max: 8 },
  agitatedSpaces: { printed: 4, min: 1, max: 8 },
  levelsPerSpace: { printed: 2, min: 1, max: 4 },
  committedTroops: { printed: 10, min: 0, max: 40 },
  committedBases: { printed: 2, min: 0, max: 6 },
};

/** A value for every figure, picked from its row. */
export const figuresBy = (pick) =>
  Object.fromEntries(Object.entries(FIGURES).map(([figure, row]) => [figure, pick(row)]));

export const LOWEST = figuresBy(({ min }) => min);
export const HIGHEST = figuresBy(({ max }) => max);

/** The most that can be done in a round. */
export const WIDEST = { ...HIGHEST, pacificationCost: 1, kyCost: 1, agitationCost: 1 };
