import type { GameMachine } from '../../machines/index.js';
import type { CaseNames, CaseOptions } from './case.js';
import { SETS } from './circumstances/index.js';
import { nameUnder, scenesFor, type Family, type SceneCases } from './families.js';
import { withinPhase } from './one-phase.js';
import type { PlayedCase } from './played-case.js';

// Chooses among the cases, and gives them one at a time.

/** A test of whether a list has a name. */
export function namedIn(among: CaseNames = []): (name: string) => boolean {
  const all = [among].flat();
  const [whole, patterns] = [new Set(all), all.filter((one) => typeof one !== 'string')];
  return (name) => whole.has(name) || patterns.some((pattern) => name.search(pattern) >= 0);
}

/** A test of whether a list has a case. One that has a plain case also has it in every circumstance. */
export function listedIn(among?: CaseNames): (played: PlayedCase) => boolean {
  const has = namedIn(among);
  return ({ name, plain }) => has(name) || (!!plain && has(plain));
}

// A suite with one test for each case calls `conform` thousands of times. So the plain cases for the latest options are
// kept, and the others of the latest family.
let kept: { key: string; machine?: GameMachine; scenes: SceneCases[] } | undefined;
let latest: { family: Family; others: PlayedCase[] } | undefined;

function keptScenes(options: CaseOptions): SceneCases[] {
  const { rules, machine, until, effects, compare, phase } = options;
  const key = JSON.stringify([rules, until, effects, compare, !!phase]);
  if (kept?.key !== key || kept.machine !== machine) kept = { key, machine, scenes: scenesFor(options) };
  return kept.scenes;
}

function othersIn(family: Family): PlayedCase[] {
  if (latest?.family !== family) latest = { family, others: family.others() };
  return latest.others;
}

/** The cases that these options choose, the plain ones first. Each is made when it is asked for. */
export function* playedCasesFor(options: CaseOptions): Generator<PlayedCase> {
  const { rulings = true, only = /^/, skip, phase } = options;
  const [isWanted, isUnwanted, isSkipped] = [namedIn(only), namedIn(skip), listedIn(skip)];
  const isChosen = (name: string): boolean => isWanted(name) && !isUnwanted(name);
  function chosen(played: PlayedCase): PlayedCase[] {
    if ((played.ruling && !rulings) || !isWanted(played.name) || isSkipped(played)) return [];
    const moments = withinPhase(played.moments, phase);
    return moments.length ? [{ ...played, moments }] : [];
  }

  const scenes = keptScenes(options).filter(({ name }) =>
    [only].flat().some((one) => typeof one !== 'string' || one.startsWith(name)),
  );
  for (const { families } of scenes) for (const { plain } of families()) yield* chosen(plain);
  for (const family of scenes.flatMap(({ families }) => families()))
    if (SETS.flat().some((_, index) => isChosen(nameUnder(family.plain.name, index))))
      yield* othersIn(family).flatMap(chosen);
}
