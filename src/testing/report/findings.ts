import { copy } from '../../board/values.js';
import { counted, listed } from '../../board/words.js';
import type { CoupEvent } from '../../state/events.js';
import type { Path } from '../games/walks/paths.js';
import type { Sighting } from './symptoms.js';

/** The simplest case that shows an engine to break one rule. */
export interface Failure {
  name: string;
  rule: string;
  message: string;
  /** Replays up to the failure. */
  game: Path;
}

/** One distinct symptom, by the simplest case that shows it. */
export interface Finding extends Failure {
  /** The move that was put to `accepts`. */
  event?: CoupEvent;
  /** It rests on a ruling of ours, so the engine may be as right as we are. */
  ruling?: true;
  /** Every case that fails in this way. */
  cases: string[];
}

/** Sightings of one symptom, the plainest first. */
export type Group = [Sighting, ...Sighting[]];

const circumstancesOf = ({ cards, traits = [], ruling }: Sighting): string[] => [
  ...new Set([...cards, ...traits, ...(ruling ? [ruling.words] : [])]),
];

/** Compares lists of numbers, the first deciding. */
function sortedBy(sightings: readonly Sighting[], ranksOf: (sighting: Sighting) => number[]): Sighting[] {
  return sightings
    .map((sighting) => ({ sighting, ranks: ranksOf(sighting) }))
    .sort((a, b) => a.ranks.map((rank, index) => rank - (b.ranks[index] as number)).find(Boolean) ?? 0)
    .map(({ sighting }) => sighting);
}

const movesIn = ({ point }: Sighting): number => point.game.events.length;
const sizeOf = ({ point }: Sighting): number => JSON.stringify(point.game).length;

/** Ranks the sightings of a symptom, so that the report can show the one with the least in it to distract. */
const plainness = (one: Sighting): number[] => [
  circumstancesOf(one).length,
  Number(one.point.hasParted),
  movesIn(one),
  Number(!one.isOnTopic),
  sizeOf(one),
];

/**
 * Whether a sighting is the group's fault again. A fault that shows with no card in play also shows with one, so it is,
 * if it has all the circumstances of the group's plainest. But a figure that involves another card or ruling, and is off
 * by a new amount, is taken for a fault of its own.
 */
function belongs(sighting: Sighting, group: Group): boolean {
  const [plainest] = group;
  const own = circumstancesOf(sighting);
  if (!circumstancesOf(plainest).every((one) => own.includes(one))) return false;
  const { because, ruling, amount } = sighting;
  const hasOtherHand = ruling !== plainest.ruling || (!!because && !String(plainest.cards).includes(because));
  return !hasOtherHand || group.some((other) => Object.is(other.amount, amount));
}

export function groupsOf(sightings: readonly Sighting[]): Group[] {
  const byKey = new Map<string, Group[]>();
  for (const sighting of sortedBy(sightings, plainness)) {
    const groups = byKey.get(sighting.key) ?? [];
    if (!groups.find((group) => belongs(sighting, group))?.push(sighting))
      byKey.set(sighting.key, [...groups, [sighting]]);
  }
  return [...byKey.values()].flat();
}

const MOST_CARDS = 3;

function failureOf({ name, rule, say, cards, ruling, point }: Sighting): Failure {
  const words = say();
  const unnamed = cards.filter((card) => !words.includes(card.replace(/^(un)?shaded /, '')));
  const inPlay = unnamed.length > MOST_CARDS ? counted(unnamed.length, 'other cards') : listed(unnamed);
  const message = [
    `${rule}: ${words}`,
    inPlay && `In play: ${inPlay}.`,
    ruling && `This rests on our ruling that ${ruling.words}.`,
    point.hasParted && 'The figures go on from the engine’s table, which already differs.',
  ];
  return { name, rule, message: message.filter(Boolean).join(' '), game: copy(point.game) };
}

/** In the order of the rulebook, with those that rest on a ruling last. */
export function findingsOf(groups: readonly Group[]): Finding[] {
  return groups
    .map((group): Finding => {
      const [{ name, event, ruling }] = group;
      const failure = failureOf(group[0]);
      return {
        ...failure,
        message: `${failure.message} The case is “${name}”.`,
        ...copy({ event, ruling: ruling && (true as const) }),
        cases: [...new Set(group.map((sighting) => sighting.name))],
      };
    })
    .sort(
      (a, b) =>
        Number(!!a.ruling) - Number(!!b.ruling) ||
        a.rule.localeCompare(b.rule) ||
        b.cases.length - a.cases.length,
    );
}

/** One for each rule that some case's first mistake breaks, the simplest first. */
export function failuresOf(firsts: readonly Sighting[], groups: readonly Group[]): Failure[] {
  const ruleOf = new Map(
    groups.flatMap((group) => group.map((sighting) => [sighting, group[0].rule] as const)),
  );
  const byRule = new Map<string, Group>();
  for (const sighting of sortedBy(firsts, (one) => [movesIn(one), sizeOf(one)])) {
    const rule = ruleOf.get(sighting) as string;
    if (!byRule.get(rule)?.push(sighting)) byRule.set(rule, [{ ...sighting, rule }]);
  }
  return [...byRule.values()].map(([simplest, ...rest]) => {
    const failure = failureOf(simplest);
    const more = rest.length ? ` (${counted(rest.length, 'more cases')} on this rule)` : '';
    return { ...failure, message: failure.message + more };
  });
}
