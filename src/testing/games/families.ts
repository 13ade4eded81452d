import { phaseBorrowedBy } from '../../board/borrowed-phases.js';
import { isCoupCard } from '../../board/cards.js';
import { DEFAULT_PRESET, ruleSetOf } from '../../board/rule-sets.js';
import { coupMachine } from '../../host/machines.js';
import type { CoupSnapshot } from '../../machines/index.js';
import { machineName } from '../../machines/plumbing/identity.js';
import { addedTopics, skippedRules } from './additions.js';
import type { CaseOptions } from './case.js';
import { tableFor } from './circumstances/circumstance.js';
import { underCircumstances } from './circumstances/combinations.js';
import { borrowsAPhase } from './circumstances/earlier-cards.js';
import { SETS, type CaseRow } from './circumstances/index.js';
import { playthroughsOf } from './play-scene.js';
import type { PlayedCase } from './played-case.js';
import { startOn } from './playthrough.js';
import { probed, probesAt, scopeOf, withProbesByRuling, type Probed } from './probes.js';
import { firstOnARuling } from './rulings.js';
import { topicsFor } from './scenes/index.js';
import type { Scene, Table } from './scenes/scene.js';
import { layTable } from './scenes/table.js';
import { cutBefore, fitTo, stepsLacked } from './until.js';
import { parseSteps } from './walks/walk.js';

// Makes the cases of each scene, by playing it through the machine. Nothing is played until it is asked for.

/** A plain case, and its cases in other circumstances. Those are too many to keep, so each call makes them anew. */
export interface Family {
  plain: PlayedCase;
  others: () => PlayedCase[];
}

/** A scene's families. The name of each of their cases starts with `name`. */
export interface SceneCases {
  name: string;
  families: () => Family[];
}

export const nameUnder = (plain: string, index: number): string => `${plain} (circumstances ${index + 1})`;

const hasEffects = ({ momentum = [], capabilities = [], leaderFlipped, cards = {} }: Table): boolean =>
  momentum.length + capabilities.length > 0 ||
  !!leaderFlipped ||
  [cards.played ?? null, ...(cards.upcoming ?? [])].some(phaseBorrowedBy);

/**
 * If only some of a case's probes rest on a ruling of ours, they become a case of their own, so that `rulings: false`
 * can leave out just those.
 */
function byRuling(played: PlayedCase): PlayedCase[] {
  const { name, moments } = played;
  if (firstOnARuling(moments) >= 0) return [{ ...played, ruling: true }];
  const ruled = withProbesByRuling(moments, true);
  if (ruled.every(({ accepts, refuses }) => accepts.length + refuses.length === 0)) return [played];
  const withNextMoves = ruled.map((moment, index) => {
    const next = moments[index + 1]?.send;
    return next && moments[index]?.accepts.length
      ? { ...moment, accepts: [next, ...moment.accepts] }
      : moment;
  });
  return [
    { ...played, moments: withProbesByRuling(moments, false) },
    { ...played, name: `${name}, by our ruling`, ruling: true, moments: withNextMoves },
  ];
}

export function scenesFor({
  rules = DEFAULT_PRESET,
  machine = coupMachine,
  effects = true,
  until = [],
  compare,
  phase,
}: CaseOptions): SceneCases[] {
  const { negativeAid, rotation } = ruleSetOf(rules);
  const lacking = parseSteps(until);
  const cut = cutBefore(lacking);
  const fit = fitTo({ until, compare });
  const skipped = skippedRules(machine);
  const playsAnyCard = machineName(machine) === 'coupMachine';

  function suitsTheEngine(row: CaseRow): boolean {
    const earlier = row.earlier?.({}, '');
    // An engine that is started at a phase has played no earlier card.
    if (earlier && (phase || !playsAnyCard || (!effects && borrowsAPhase(earlier)))) return false;
    if (row.cases.opens?.some((step) => stepsLacked(lacking).has(step))) return false;
    return effects || !hasEffects(tableFor(row, {}, rules));
  }
  const sets = SETS.map((set) => set.filter(suitsTheEngine));

  /** A skipped phase is still played where an Event card borrows it, and `roundMachine` starts only on a Coup card. */
  function suitsTheMachine({ table: { cards: { played } = {} } }: Scene, rule: string): boolean {
    if (played !== undefined && !isCoupCard(played)) return playsAnyCard;
    return !skipped.some((one) => rule === one || rule.startsWith(`${one}.`));
  }

  function plainOnes(scene: Scene): Probed[][] {
    const position = { ...layTable(scene.table), rules };
    const isPossible = (position.aid >= 0 || negativeAid) && (scene.rotation ?? rotation) === rotation;
    if (!isPossible || (!effects && hasEffects(position))) return [];
    // Games that differ only after a step which the engine lacks become one case.
    const playthroughs = playthroughsOf(scene, startOn(position, machine))
      .map(cut)
      .filter((moments) => moments.length);
    const distinct = new Map(playthroughs.map((moments) => [moments.at(-1)?.snapshot, moments]));
    // A scene's games share their first moments, and only the first game to have a moment gets probes there.
    const seen = new Set<CoupSnapshot>();
    const scope = scopeOf(scene);
    return [...distinct.values()].map((moments) =>
      probed(
        fit(moments),
        ({ snapshot }) => seen.size < seen.add(snapshot).size && probesAt(snapshot, scope),
      ),
    );
  }

  function othersOf(plain: PlayedCase, scene: Scene): PlayedCase[] {
    return underCircumstances(plain, scene, sets)
      .map((moments) => {
        const fitted = fit(moments);
        return fitted === moments ? moments : probed(fitted, (moment) => moment as Probed);
      })
      .filter((moments) => moments.length)
      .map((moments, index) => ({
        name: nameUnder(plain.name, index),
        rule: plain.rule,
        plain: plain.name,
        ...(plain.ruling || firstOnARuling(moments) >= 0
          ? { ruling: true, moments }
          : { moments: withProbesByRuling(moments, false) }),
      }));
  }

  function casesOf(scene: Scene, name: string, rule: string): SceneCases {
    const make = (): Family[] =>
      plainOnes(scene)
        .flatMap((moments, index, { length }) =>
          byRuling({ name: `${name}${length > 1 ? ` (way ${index + 1} of ${length})` : ''}`, rule, moments }),
        )
        .map((plain) => ({ plain, others: () => othersOf(plain, scene) }));
    let families: Family[] | undefined;
    return { name, families: () => (families ??= make()) };
  }

  const topics = [...Object.entries(topicsFor(ruleSetOf(rules))), ...addedTopics(machine, rules)];
  // Each scene is copied, since its openings are kept by it, and those depend on the options.
  return topics.flatMap(([heading, { rule, scenes }]) =>
    scenes
      .filter((scene) => suitsTheMachine(scene, rule))
      .map((scene) => casesOf({ ...scene }, `${heading}: ${scene.name}`, rule)),
  );
}
