/** From Opposition to Support [1.6]. */
export const LEVELS = [
  'activeOpposition',
  'passiveOpposition',
  'neutral',
  'passiveSupport',
  'activeSupport',
] as const;
/** A space's level of Support or Opposition. */
export type Level = (typeof LEVELS)[number];

/** Each level's name as printed. */
export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  activeOpposition: 'Active Opposition',
  passiveOpposition: 'Passive Opposition',
  neutral: 'Neutral',
  passiveSupport: 'Passive Support',
  activeSupport: 'Active Support',
};

/** From -2 at Active Opposition to 2 at Active Support. */
export const leaning = (level: Level): number => LEVELS.indexOf(level) - LEVELS.indexOf('neutral');

export function shifted(level: Level, toward: Level): Level {
  return LEVELS[LEVELS.indexOf(level) + Math.sign(leaning(toward) - leaning(level))] as Level;
}
