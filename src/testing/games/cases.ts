import { phaseBorrowedBy } from '../../board/borrowed-phases.js';
import { toBoard, toPosition } from '../../board/board.js';
import { DEFAULT_PRESET, ruleSetOf } from '../../board/rule-sets.js';
import type { CoupSnapshot } from '../../machines/index.js';
import type { CaseNames, CaseOptions } from './case.js';
import { SETS, under, type Circumstance } from './circumstances.js';
import { linesUnderCircumstances } from './combinations.js';
import { linesOf } from './lines.js';
import { probed, probesAt, scopeOf, sifted, type Probed } from './probes.js';
import { firstRuled } from './rulings.js';
import { TOPICS } from './scenes/index.js';
import type { Scene, Table } from './scenes/scene.js';
import { layTable } from './scenes/table.js';
import type { Script } from './script.js';
import { cutBefore, fitTo } from './until.js';
import { parseSteps } from './walks/walk.js';

const hasEffects = ({ momentum = [], capabilities = [], leaderFlipped, cards = {} }: Table): boolean =>
  momentum.length + capabilities.length > 0 ||
  !!leaderFlipped ||
  [cards.played ?? null, ...(cards.upcoming ?? [])].some(phaseBorrowedBy);

/** Where only some probes rest on a ruling, they go into a case of their own, and the rest can be run without them. */
function byRuling(script: Script): Script[] {
  const { name, line } = script;
  if (firstRuled(line) >= 0) return [{ ...script, ruling: true }];
  const ruled = sifted(line, true);
  if (ruled.every(({ accepts, refuses }) => accepts.length + refuses.length === 0)) return [script];
  const ledOn = ruled.map((moment, index) => {
    const next = line[index + 1]?.send;
    return next && line[index]?.accepts.length ? { ...moment, accepts: [next, ...moment.accepts] } : moment;
  });
  return [
    { ...script, line: sifted(line, false) },
    { ...script, name: `${name}, by our ruling`, ruling: true, line: ledOn },
  ];
}

/** A plain case, and its cases in other circumstances, which are made only when asked for. */
interface Family {
  plain: Script;
  others: () => Script[];
}

const nameUnder = (plain: string, index: number): string => `${plain} (circumstances ${index + 1})`;

function makeFamilies({
  rules = DEFAULT_PRESET,
  effects = true,
  until = [],
  compare,
}: CaseOptions): Family[] {
  const { negativeAid, rotation } = ruleSetOf(rules);
  const lacking = parseSteps(until);
  const cut = cutBefore(lacking);
  const fit = fitTo({ until, compare });
  const isWithinReach = (one: Circumstance): boolean =>
    (effects || !hasEffects(under({}, one))) && !(one.opens && lacking.includes(one.opens));
  const sets = SETS.map((set) => set.filter(isWithinReach));

  function plainLines(scene: Scene): Probed[][] {
    const position = toPosition(toBoard({ ...layTable(scene.table), rules }));
    const isPossible = (position.aid >= 0 || negativeAid) && (scene.rotation ?? rotation) === rotation;
    if (!isPossible || (!effects && hasEffects(position))) return [];
    // Lines that part only after the cut become one.
    const lines = linesOf(scene, position)
      .map(cut)
      .filter((line) => line.length);
    const distinct = new Map(lines.map((line) => [line.at(-1)?.snapshot, line]));
    // Lines share their first moments, and each is probed in the first line that has it.
    const seen = new Set<CoupSnapshot>();
    const scope = scopeOf(scene);
    return [...distinct.values()].map((line) =>
      probed(fit(line), ({ snapshot }) => seen.size < seen.add(snapshot).size && probesAt(snapshot, scope)),
    );
  }

  function othersOf(plain: Script, scene: Scene): Script[] {
    return linesUnderCircumstances(plain, scene, sets)
      .map((line) => probed(fit(line), (moment) => moment as Probed))
      .filter((line) => line.length)
      .map((line, index) => ({
        name: nameUnder(plain.name, index),
        rule: plain.rule,
        plain: plain.name,
        ...(plain.ruling || firstRuled(line) >= 0 ? { ruling: true, line } : { line: sifted(line, false) }),
      }));
  }

  return Object.entries(TOPICS).flatMap(([heading, { rule, scenes }]) =>
    scenes.flatMap((scene) =>
      plainLines(scene)
        .flatMap((line, index, { length }) => {
          const name = `${heading}: ${scene.name}${length > 1 ? ` (way ${index + 1} of ${length})` : ''}`;
          return byRuling({ name, rule, line });
        })
        .map((plain) => {
          let others: Script[] | undefined;
          return { plain, others: () => (others ??= othersOf(plain, scene)) };
        }),
    ),
  );
}

const matches = (name: string, among: CaseNames = []): boolean =>
  [among].flat().some((one) => (typeof one === 'string' ? one === name : name.search(one) >= 0));

/** A list that has a plain case has it in every circumstance. */
export const isAmong = ({ name, plain }: Script, among?: CaseNames): boolean =>
  matches(name, among) || (!!plain && matches(plain, among));

/** Making the cases takes longer than running most engines through them, so the last lot is kept. */
let made: { key: string; families: Family[] } | undefined;

/** The cases that these options choose: the plain ones first. */
export function scriptsFor(options: CaseOptions): Script[] {
  const { rules, until, effects, compare, rulings = true, only = /^/, skip } = options;
  const key = JSON.stringify([rules, until, effects, compare]);
  if (made?.key !== key) made = { key, families: makeFamilies(options) };
  const { families } = made;
  const isChosen = (name: string): boolean => matches(name, only) && !matches(name, skip);
  const mayBeChosen = ({ plain }: Family): boolean =>
    SETS.flat().some((_, index) => isChosen(nameUnder(plain.name, index)));
  return [
    ...families.map(({ plain }) => plain),
    ...families.filter(mayBeChosen).flatMap(({ others }) => others()),
  ].filter((one) => (rulings || !one.ruling) && isChosen(one.name) && !isAmong(one, skip));
}
