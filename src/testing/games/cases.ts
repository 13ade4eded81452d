import { phaseBorrowedBy } from '../../board/borrowed-phases.js';
import { toBoard, toPosition } from '../../board/board.js';
import { isCoupCard } from '../../board/cards.js';
import { DEFAULT_PRESET, ruleSetOf } from '../../board/rule-sets.js';
import { coupMachine } from '../../host/machines.js';
import type { CoupSnapshot, GameMachine } from '../../machines/index.js';
import { machineName } from '../../machines/plumbing/identity.js';
import { addedTopics, skippedRules } from './additions.js';
import type { CaseNames, CaseOptions } from './case.js';
import { tableFor } from './circumstances/circumstance.js';
import { underCircumstances } from './circumstances/combinations.js';
import { SETS, type CaseRow } from './circumstances/index.js';
import { playthroughsOf } from './play-scene.js';
import { startOn } from './playthrough.js';
import { probed, probesAt, scopeOf, withProbesByRuling, type Probed } from './probes.js';
import { firstOnARuling } from './rulings.js';
import { topicsFor } from './scenes/index.js';
import type { Scene, Table } from './scenes/scene.js';
import { layTable } from './scenes/table.js';
import type { PlayedCase } from './played-case.js';
import { cutBefore, fitTo } from './until.js';
import { parseSteps } from './walks/walk.js';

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

/** A plain case, and its cases in other circumstances, which are made only when asked for. */
interface Family {
  plain: PlayedCase;
  others: () => PlayedCase[];
}

const nameUnder = (plain: string, index: number): string => `${plain} (circumstances ${index + 1})`;

function makeFamilies({
  rules = DEFAULT_PRESET,
  machine = coupMachine,
  effects = true,
  until = [],
  compare,
}: CaseOptions): Family[] {
  const { negativeAid, rotation } = ruleSetOf(rules);
  const lacking = parseSteps(until);
  const cut = cutBefore(lacking);
  const fit = fitTo({ until, compare });
  const suitsTheEngine = (row: CaseRow): boolean =>
    (effects || !hasEffects(tableFor(row, {}, rules))) && !lacking.some((step) => step === row.cases.opens);
  const sets = SETS.map((set) => set.filter(suitsTheEngine));

  const skipped = skippedRules(machine);
  const added = addedTopics(machine, rules);
  const playsAnyCard = machineName(machine) === 'coupMachine';

  /** A skipped phase is still played where an Event card borrows it, and `roundMachine` starts only on a Coup card. */
  function suitsTheMachine({ table: { cards: { played } = {} } }: Scene, rule: string): boolean {
    if (played !== undefined && !isCoupCard(played)) return playsAnyCard;
    return !skipped.some((phase) => rule === phase || rule.startsWith(`${phase}.`));
  }

  function plainOnes(scene: Scene): Probed[][] {
    const position = toPosition(toBoard({ ...layTable(scene.table), rules }));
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
      .map((moments) => probed(fit(moments), (moment) => moment as Probed))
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

  return [...Object.entries(topicsFor(ruleSetOf(rules))), ...added].flatMap(([heading, { rule, scenes }]) =>
    scenes
      .filter((scene) => suitsTheMachine(scene, rule))
      .flatMap((scene) =>
        plainOnes(scene)
          .flatMap((moments, index, { length }) => {
            const name = `${heading}: ${scene.name}${length > 1 ? ` (way ${index + 1} of ${length})` : ''}`;
            return byRuling({ name, rule, moments });
          })
          .map((plain) => {
            let others: PlayedCase[] | undefined;
            return { plain, others: () => (others ??= othersOf(plain, scene)) };
          }),
      ),
  );
}

const matches = (name: string, among: CaseNames = []): boolean =>
  [among].flat().some((one) => (typeof one === 'string' ? one === name : name.search(one) >= 0));

/** Whether a list has this case. One that has a plain case also has it in every circumstance. */
export const isAmong = ({ name, plain }: PlayedCase, among?: CaseNames): boolean =>
  matches(name, among) || (!!plain && matches(plain, among));

/** Making the cases takes longer than running most engines through them, so those for the latest options are kept. */
let made: { key: string; machine?: GameMachine; families: Family[] } | undefined;

/** The cases that these options choose: the plain ones first. */
export function playedCasesFor(options: CaseOptions): PlayedCase[] {
  const { rules, machine, until, effects, compare, rulings = true, only = /^/, skip } = options;
  const key = JSON.stringify([rules, until, effects, compare]);
  if (made?.key !== key || made.machine !== machine) made = { key, machine, families: makeFamilies(options) };
  const { families } = made;
  const isChosen = (name: string): boolean => matches(name, only) && !matches(name, skip);
  const mayBeChosen = ({ plain }: Family): boolean =>
    SETS.flat().some((_, index) => isChosen(nameUnder(plain.name, index)));
  return [
    ...families.map(({ plain }) => plain),
    ...families.filter(mayBeChosen).flatMap(({ others }) => others()),
  ].filter((one) => (rulings || !one.ruling) && isChosen(one.name) && !isAmong(one, skip));
}
