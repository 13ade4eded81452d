import { phaseBorrowedBy } from '../../board/borrowed-phases.js';
import { cardName } from '../../board/cards.js';
import { copy } from '../../board/values.js';
import { listed } from '../../board/words.js';
import { gameOf } from '../../host/step.js';
import { withoutStep, type CoupEvent } from '../../state/events.js';
import { lengthOf } from '../../trace/log.js';
import type { Path } from '../games/walks/paths.js';
import { circumstancesAt, type Need } from '../games/plainer.js';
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

/** Sightings of one symptom, the plainest first, and the circumstances that the plainest needs. */
interface Group {
  seen: [Seen, ...Seen[]];
  needs: Need[];
}

const nameOf = ({ name, words }: Need): string => name ?? words;

const seenIn = (sighting: Sighting): Seen => ({
  ...sighting,
  marks: [...(sighting.traits ?? []), ...(sighting.ruling ? [sighting.ruling.words] : [])],
  circumstances: circumstancesAt(sighting.point.snapshot).map(nameOf),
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
 * Whether a sighting is the group's fault again. It is, if it has the marks of the group's plainest and something of what
 * that needs. But a figure that involves another card or ruling, and is off by a new amount, is a fault of its own.
 */
function belongs(one: Seen, { seen, needs }: Group): boolean {
  const [plainest] = seen;
  if (!plainest.marks.every((mark) => one.marks.includes(mark))) return false;
  if (needs.length && !needs.some((need) => one.circumstances.includes(nameOf(need)))) return false;
  const { because, ruling, amount } = one;
  const hasOtherHand =
    ruling !== plainest.ruling || (!!because && !String(plainest.circumstances).includes(because));
  return !hasOtherHand || seen.some((other) => Object.is(other.amount, amount));
}

/** A fault in words, with the circumstances that it needs. */
export function messageOf({ rule, say, ruling, point }: Sighting, needs: readonly Need[]): string {
  const words = say();
  const unsaid = needs.filter((need) => !words.includes(need.words.replace(/^(un)?shaded /, '')));
  const [cards, others] = [true, undefined].map((kind) =>
    listed(unsaid.filter(({ isCard }) => isCard === kind).map((need) => need.words)),
  );
  const { played } = point.snapshot.context.board.cards;
  const borrower = phaseBorrowedBy(played) && cardName(played as number);
  const sentences = [
    `${rule}: ${words}`,
    others && `Here it shows only ${others}.`,
    borrower && !words.includes(borrower) && `The card is ${borrower}.`,
    cards && `In play: ${cards}.`,
    ruling && `This rests on our ruling that ${ruling.words}.`,
    point.hasParted && 'The figures go on from the engine’s table, which already differs.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function findingOf({ seen, needs }: Group): Finding {
  const [{ name, rule, event, ruling, point }] = seen;
  const shared = needs.filter((need) =>
    seen.every(({ circumstances }) => circumstances.includes(nameOf(need))),
  );
  return {
    ...{ name, rule, message: `${messageOf(seen[0], shared)} The case is “${name}”.` },
    game: gameOf(point.snapshot),
    ...copy({ event: event && withoutStep(event), ruling: ruling && (true as const) }),
    cases: [...new Set(seen.map((one) => one.name))],
  };
}

/** One for each symptom, in the order of the rulebook, with those that rest on a ruling last. */
export async function findingsOf(
  sightings: readonly Sighting[],
  needsOf: (sighting: Sighting) => Promise<Need[]>,
): Promise<Finding[]> {
  const keys = new Set(sightings.map(({ key }) => key));
  // An engine that may have been led astray by a fault that other cases show is taken to have only that fault.
  const traced = sightings.map((one) => ({ ...one, ...one.causes?.find(({ key }) => keys.has(key)) }));
  const byKey = new Map<string, Group[]>();
  for (const one of plainestFirst(traced.map(seenIn))) {
    const groups = byKey.get(one.key) ?? [];
    if (!groups.find((group) => belongs(one, group))?.seen.push(one))
      byKey.set(one.key, [...groups, { seen: [one], needs: await needsOf(one) }]);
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
