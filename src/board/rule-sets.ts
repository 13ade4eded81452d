import { dequal } from 'dequal/lite';
import { EARNERS, factionName, FACTIONS, PAIRS, type Earner, type Faction, type Pair } from './factions.js';
import { copy, withDefaults } from './values.js';

/** Every option of a rule set. The chart reads these and never asks which preset they came from. */
export interface RuleOptions {
  /** Rounds allowed with no Event card between them. */
  readonly coupPlan: { readonly maxConsecutiveRounds: number };
  /** Casualties may take Aid below 0. */
  readonly negativeAid: boolean;
  /** A space shifts only once its Terror is gone. */
  readonly terrorBlocksShift: boolean;
  /** A Coup card that gets no round still causes desertion and enters the leader box. */
  readonly skippedCoupActs: boolean;
  /** A space pacified by both US and ARVN uses two of their spaces. */
  readonly sharedSpaceCountsTwice: boolean;
  /** Commitment has Rotation and Withdrawal. */
  readonly rotation: boolean;
  /** The factions that can end the game in a Victory Phase. */
  readonly earlyVictory: readonly Faction[];
  /** The pairs that one player runs. */
  readonly partners: readonly Pair[];
  /** The factions that the game's bots run. It changes the ranking only [7.1]. */
  readonly nonPlayers: readonly Faction[];
  /** The factions that gain no Resources in the Resources Phase. */
  readonly noEarnings: readonly Earner[];
  /** ARVN Resources for a step of Pacification, unless a card sets the cost [6.3.1]. */
  readonly pacificationCost: number;
  /** The same while Ky leads. */
  readonly kyCost: number;
  /** VC Resources for a step of Agitation [6.3.2]. */
  readonly agitationCost: number;
  /** The most spaces that US and ARVN together pacify. */
  readonly pacifiedSpaces: number;
  /** The most spaces in which VC agitates. */
  readonly agitatedSpaces: number;
  /** The most levels that a space shifts by Pacification or Agitation, unless a card sets that. */
  readonly levelsPerSpace: number;
  /** The most Troops that US moves in Commitment, those placed by Rotation included [6.5]. */
  readonly committedTroops: number;
  /** The most Bases that US moves in Commitment. */
  readonly committedBases: number;
}

/** An option for a form. With `choices` it is a list of those, with `range` a whole number, and otherwise a flag. */
export interface RuleOption {
  name: string;
  /** The name of each choice, by its id. */
  choices?: Readonly<Record<string, string>>;
  range?: { readonly min: number; readonly max?: number };
  /** The option is an object, which holds its value under this one key. */
  field?: string;
}

const named = (factions: readonly Faction[]): RuleOption['choices'] =>
  Object.fromEntries(factions.map((faction) => [faction, factionName(faction)]));

/** Each option of a rule set, in the game's words. */
export const RULE_OPTIONS: Readonly<Record<keyof RuleOptions, RuleOption>> = {
  coupPlan: { name: 'Most rounds in a row', range: { min: 1 }, field: 'maxConsecutiveRounds' },
  negativeAid: { name: 'Aid can go below 0' },
  terrorBlocksShift: { name: 'Terror must go before a shift' },
  skippedCoupActs: { name: 'A Coup card with no round still acts' },
  sharedSpaceCountsTwice: { name: 'A space that US and ARVN both pacify counts twice' },
  rotation: { name: 'Rotation and Withdrawal' },
  earlyVictory: { name: 'Can win early', choices: named(FACTIONS) },
  partners: { name: 'One player runs', choices: { coin: 'US and ARVN', insurgent: 'NVA and VC' } },
  nonPlayers: { name: 'Non-players', choices: named(FACTIONS) },
  noEarnings: { name: 'Earn no Resources', choices: named(EARNERS) },
  pacificationCost: { name: 'Pacification cost', range: { min: 1, max: 10 } },
  kyCost: { name: 'Cost under Ky', range: { min: 1, max: 10 } },
  agitationCost: { name: 'Agitation cost', range: { min: 1, max: 10 } },
  pacifiedSpaces: { name: 'Spaces to pacify', range: { min: 1, max: 8 } },
  agitatedSpaces: { name: 'Spaces to agitate', range: { min: 1, max: 8 } },
  levelsPerSpace: { name: 'Levels per space', range: { min: 1, max: 4 } },
  committedTroops: { name: 'Troops to commit', range: { min: 0, max: 40 } },
  committedBases: { name: 'Bases to commit', range: { min: 0, max: 6 } },
};

const base: RuleOptions = {
  coupPlan: { maxConsecutiveRounds: 1 },
  negativeAid: true,
  terrorBlocksShift: false,
  skippedCoupActs: false,
  sharedSpaceCountsTwice: false,
  rotation: false,
  earlyVictory: FACTIONS,
  partners: [],
  nonPlayers: [],
  noEarnings: [],
  pacificationCost: 3,
  kyCost: 4,
  agitationCost: 1,
  pacifiedSpaces: 4,
  agitatedSpaces: 4,
  levelsPerSpace: 2,
  committedTroops: 10,
  committedBases: 2,
};

const printed: RuleOptions = {
  ...base,
  negativeAid: false,
  terrorBlocksShift: true,
  skippedCoupActs: true,
  sharedSpaceCountsTwice: true,
};

/** The named rule sets, each with a line to show wherever one is chosen. */
export const PRESETS = {
  base: {
    about: "this project's own rules, not the printed game",
    options: base,
  },
  'first-edition': { about: 'the game as printed in 2014', options: printed },
  'second-edition': {
    about: 'the game as printed in 2018, which adds Rotation and Withdrawal',
    options: { ...printed, rotation: true },
  },
} as const;

/** The name of a rule set. */
export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as readonly Preset[];

/** A rule set as a position gives it: a preset, or options over a preset. */
export type Rules = Preset | SomeOptions;

export type SomeOptions = Partial<Omit<RuleOptions, 'coupPlan'>> & {
  readonly preset?: Preset;
  readonly coupPlan?: Partial<RuleOptions['coupPlan']>;
};

/** Wherever none is named. */
export const DEFAULT_PRESET: Preset = 'first-edition';

/** The same rule set with its preset written out, so that what is saved never rests on a default. */
export function withPreset(rules: Rules = DEFAULT_PRESET): Rules {
  return typeof rules === 'object' ? withDefaults<SomeOptions>({ preset: DEFAULT_PRESET }, rules) : rules;
}

export const withOptions = (rules: Rules = DEFAULT_PRESET, options: SomeOptions): SomeOptions => ({
  ...(typeof rules === 'string' ? { preset: rules } : rules),
  ...options,
});

/** The printed solo game, in which only the Non-players win early [8.9]. */
export const soloOptions = (bots: readonly Faction[]): SomeOptions => ({
  earlyVictory: bots,
  ...(bots.length && { nonPlayers: bots }),
});

/** The pair that is made of just these factions, if there is one. */
export const pairOf = (factions: readonly Faction[]): Pair | undefined =>
  (Object.keys(PAIRS) as Pair[]).find((pair) => dequal(PAIRS[pair].toSorted(), factions.toSorted()));

/** A rule set with every option filled in. */
export type RuleSet = RuleOptions & { readonly preset: Preset };

/** Fills in the options that `rules` leaves to its preset. The result shares nothing with either. */
export function ruleSetOf(rules: Rules): RuleSet {
  const given = typeof rules === 'string' ? { preset: rules } : rules;
  const { preset = DEFAULT_PRESET } = given;
  const usual = { preset, ...PRESETS[preset].options };
  return copy(
    withDefaults<RuleSet>(usual, { ...given, coupPlan: withDefaults(usual.coupPlan, given.coupPlan) }),
  );
}

/** One line on a rule set: its preset, what that means, and the options that differ from it. */
export function describeRules(rules: Rules): string {
  const { preset, ...options } = ruleSetOf(rules);
  const usual: Record<string, unknown> = { ...PRESETS[preset].options };
  const changed = Object.entries(options)
    .filter(([name, value]) => !dequal(value, usual[name]))
    .map(([name, value]) => `, ${name} = ${JSON.stringify(value)}`);
  return `${preset} (${PRESETS[preset].about})${changed.join('')}`;
}
