import { phaseBorrowedBy } from '../../board/borrowed-phases.js';
import { cardName } from '../../board/cards.js';
import { copy } from '../../board/values.js';
import { listed } from '../../board/phrases.js';
import { gameOf } from '../../host/step.js';
import { bareMove, type CoupEvent } from '../../state/events.js';
import { lengthOf } from '../../trace/log.js';
import type { Path } from '../games/walks/paths.js';
import { circumstancesAt, type Holding } from '../games/circumstances/index.js';
import type { Sighting } from './symptoms.js';

/** One distinct symptom, by the simplest case that shows it. */
export interface Finding {
  name: string;
  rule: string;
  message: string;
  /** Replays up to the mistake. */
  game: Path;
  /** The move that was put to `accepts`. */
  event?: CoupEvent;
  /** It rests on a ruling of ours, so the engine may be as right as we are. */
  ruling?: true;
  /** Every case that fails in this way. */
  cases: string[];
}

/** A sighting, with the words for all that is out of the ordinary in it. */
interface Seen extends Sighting {
  marks: string[];
  circumstances: string[];
}

/** Sightings of one symptom, the plainest first. */
interface Group {
  seen: [Seen, ...Seen[]];
  /** Each set of circumstances that leads to it. With an empty one, it needs none. */
  routes: Holding[][];
  /** The plainest showed again when it was played again. */
  isRepeated: boolean;
}

type NeedsOf = (sighting: Sighting) => Promise<Holding[]>;

/** How to learn more of a fault, by playing the engine again. */
interface Inquiry {
  repeats: (sighting: Sighting) => Promise<boolean>;
  needsOf: NeedsOf;
}

export const NOT_REPEATED =
  'This did not repeat when the same game was played again, so look for timing, chance, or something kept from an earlier game.';

const seenIn = (sighting: Sighting): Seen => ({
  ...sighting,
  marks: [...(sighting.traits ?? []), ...(sighting.ruling ? [sighting.ruling.words] : [])],
  circumstances: circumstancesAt(sighting.point.snapshot).map(({ id }) => id),
});

/** Ranks the sightings of a symptom, so that the report can show the one with the least in it to distract. */
const plainness = ({ marks, circumstances, point, isOnTopic, isCombined }: Seen): number[] => [
  marks.length,
  Number(isCombined),
  circumstances.length,
  Number(point.hasParted),
  lengthOf(point.snapshot.context.events),
  Number(!isOnTopic),
  isCombined ? 0 : JSON.stringify(gameOf(point.snapshot)).length,
];

/** Compares lists of numbers, the first deciding. */
const plainestFirst = (seen: readonly Seen[]): Seen[] =>
  seen
    .map((one) => ({ one, ranks: plainness(one) }))
    .sort((a, b) => a.ranks.map((rank, index) => rank - (b.ranks[index] as number)).find(Boolean) ?? 0)
    .map(({ one }) => one);

/**
 * Whether a sighting is the group's fault again. It is, if it has the marks of the group's plainest. But a figure that
 * involves another card or ruling, and is off by a new amount, is a fault of its own.
 */
function belongs({ marks, because, ruling, amount }: Seen, { seen }: Group): boolean {
  const [plainest] = seen;
  if (!plainest.marks.every((mark) => marks.includes(mark))) return false;
  const hasOtherHand =
    ruling !== plainest.ruling || (!!because && !String(plainest.circumstances).includes(because));
  return !hasOtherHand || seen.some((other) => Object.is(other.amount, amount));
}

/** The routes with one more sighting. A route that it shares in keeps only what is shared, and failing that it has its own. */
async function routesWith(routes: Holding[][], one: Seen, needsOf: NeedsOf): Promise<Holding[][]> {
  const sharedBy = (route: Holding[]): Holding[] =>
    route.filter((need) => one.circumstances.includes(need.id));
  if (routes.some((route) => sharedBy(route).length === route.length)) return routes;
  const index = routes.findIndex((route) => sharedBy(route).length);
  return index < 0
    ? [...routes, await needsOf(one)]
    : routes.with(index, sharedBy(routes[index] as Holding[]));
}

/** A fault in words, with the circumstances that it needs. */
export function messageOf({ rule, say, ruling, point }: Sighting, routes: readonly Holding[][]): string {
  const words = say();
  const isSaid = (need: Holding): boolean => words.includes(need.words.replace(/^(un)?shaded /, ''));
  const [only = [], ...others] = routes.every((route) => route.length) ? routes : [];
  const cards = others.length ? [] : only.filter((need) => need.isCard && !isSaid(need));
  const when = (others.length ? routes : [only.filter(({ isCard }) => !isCard)])
    .map((route) => listed(route.map((need) => (need.isCard ? `with ${need.words}` : need.words))))
    .join(', or ');
  const { played } = point.snapshot.context.board.cards;
  const borrower = phaseBorrowedBy(played) && cardName(played as number);
  const sentences = [
    `${rule}: ${words}`,
    when && `Here it shows only ${when}.`,
    borrower && !words.includes(borrower) && `The card is ${borrower}.`,
    cards.length && `In play: ${listed(cards.map((need) => need.words))}.`,
    ruling && `This rests on our ruling that ${ruling.words}.`,
    point.hasParted && 'The figures go on from the engine’s table, which already differs.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function findingOf({ seen, routes, isRepeated }: Group): Finding {
  const [{ name, rule, event, ruling, point }] = seen;
  return {
    name,
    rule,
    message: `${messageOf(seen[0], routes)} The case is “${name}”.${isRepeated ? '' : ` ${NOT_REPEATED}`}`,
    game: gameOf(point.snapshot),
    ...copy({ event: event && bareMove(event), ruling: ruling && (true as const) }),
    cases: [...new Set(seen.map((one) => one.name))],
  };
}

/** One for each symptom, in the order of the rulebook, with those that rest on a ruling last. */
export async function findingsOf(
  sightings: readonly Sighting[],
  { repeats, needsOf }: Inquiry,
): Promise<Finding[]> {
  const keys = new Set(sightings.map(({ key }) => key));
  // An engine that may have been led astray by a fault that other cases show is taken to have only that fault.
  const traced = sightings.map((one) => ({ ...one, ...one.causes?.find(({ key }) => keys.has(key)) }));
  const byKey = new Map<string, Group[]>();
  for (const one of plainestFirst(traced.map(seenIn))) {
    const groups = byKey.get(one.key) ?? [];
    const group = groups.find((other) => belongs(one, other));
    if (group) {
      group.seen.push(one);
      group.routes = await routesWith(group.routes, one, needsOf);
    } else {
      const isRepeated = await repeats(one);
      const routes = [isRepeated ? await needsOf(one) : []];
      byKey.set(one.key, [...groups, { seen: [one], routes, isRepeated }]);
    }
  }
  return [...byKey.values()]
    .flat()
    .map(findingOf)
    .sort(
      (a, b) =>
        Number(!!a.ruling) - Number(!!b.ruling) ||
        a.rule.localeCompare(b.rule) ||
        b.cases.length - a.cases.length,
    );
}
