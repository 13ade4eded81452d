import { isIPv6 } from 'node:net';
import { InvalidArgumentError } from 'commander';
import { COUP_CARDS } from '../board/cards.js';
import { FACTIONS, type Faction } from '../board/factions.js';
import { describeIssue, InputError } from '../board/input-error.js';
import { pairOf, type SomeOptions } from '../board/rule-sets.js';
import { namesOf, type Names } from '../files/names.js';
import { readOption } from '../files/option.js';
import { unknownName } from '../files/readers.js';
import { cards } from '../files/vocabulary.js';
import { ROUND_PHASES } from '../host/variant/options.js';
import { scenarios } from '../scenarios/index.js';
import { PHASE_IDS, PHASES } from '../trace/phases.js';
import { STEPS } from '../trace/steps.js';

// The values of flags, which are forgiven as they are in a file.

export function named<Id extends string>(names: Names<Id>): (text: string) => Id {
  return (text) => {
    const id = names.find(text);
    if (id) return id;
    throw new InvalidArgumentError(unknownName(text, names));
  };
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** Node would take an empty or shortened address, such as `0`, for every address of the machine. */
export function address(text: string): string {
  const host = isIPv6(text) ? `[${text}]` : text;
  const link = `http://${host}/`;
  if (URL.canParse(link) && new URL(link).hostname === host.toLowerCase())
    return host.toLowerCase().replace(/[[\]]/g, '');
  throw new InvalidArgumentError('It must be an address alone, as in 192.168.1.20. The port goes in --port.');
}

export function coupCard(text: string): number {
  const card = cards.find(text);
  if (card && card in COUP_CARDS) return card;
  const choices = Object.entries(COUP_CARDS).map((numberAndTitle) => numberAndTitle.join(' '));
  throw new InvalidArgumentError(`It must be one Coup card, by number or name: ${choices.join(', ')}.`);
}

const faction = named(namesOf('a faction', FACTIONS));

export function soloFactions(text: string, earlier: Faction[] = []): Faction[] {
  const player = [...new Set([...earlier, ...text.split(',').map(faction)])];
  if (player.length === 1 || pairOf(player)) return player;
  throw new InvalidArgumentError('One player runs one faction, or one pair: us,arvn or nva,vc.');
}

export function autoFactions(text: string, earlier?: Faction[] | true): Faction[] {
  // The list is optional, so a file that follows the flag is taken for it.
  if (text === '-' || /[./\\]|^save-/.test(text))
    throw new InvalidArgumentError('Put the file before --auto.');
  return [...(Array.isArray(earlier) ? earlier : []), ...text.split(',').map(faction)];
}

export function ruleOption(text: string, earlier: SomeOptions = {}): SomeOptions {
  const [, name, value] = /^([^=]*\w[^=]*)=(.*\S.*)$/.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError('It must be OPTION=VALUE, as in earlyVictory=none.');
  try {
    return { ...earlier, ...readOption(name, value.trim()) };
  } catch (error) {
    throw error instanceof InputError
      ? new InvalidArgumentError(error.issues.map(describeIssue).join(' '))
      : error;
  }
}

const step = named(namesOf('a step', STEPS));
export const steps = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').map(step),
];
export const phase = named(namesOf('a phase', PHASE_IDS, (id) => [PHASES[id]]));
export const roundPhase = named(namesOf('a phase of the round', ROUND_PHASES, (id) => [PHASES[id]]));
export const scenario = named(namesOf('a scenario', Object.keys(scenarios)));
