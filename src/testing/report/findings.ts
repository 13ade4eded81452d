import { phaseBorrowedBy } from '../../board/borrowed-phases.js';
import { cardName } from '../../board/cards.js';
import { copy } from '../../board/values.js';
import { listed } from '../../board/phrases.js';
import { gameOf } from '../../host/step.js';
import { bareMove, type CoupEvent } from '../../state/events.js';
import { lengthOf } from '../../trace/log.js';
import { pathAt, type Path } from '../games/walks/paths.js';
import { circumstancesAt, type FoundCircumstance } from '../games/circumstances/index.js';
import type { Failure } from './symptoms.js';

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

/** A failure, with all that is unusual in it: `marks` has its traits and any ruling, and `circumstances` their ids. */
interface Marked extends Failure {
  marks: string[];
  circumstances: string[];
}

/** Failures of one symptom, the plainest first. */
interface Group {
  seen: [Marked, ...Marked[]];
  /** The sets of circumstances that bring the fault on. An empty set means that it needs none. */
  triggers: FoundCircumstance[][];
  /** The first of them showed again when its game was played again. */
  isRepeated: boolean;
}

type NeedsOf = (failure: Failure) => Promise<FoundCircumstance[]>;

/** How to learn more of a fault, by playing the engine again. */
interface Inquiry {
  repeats: (failure: Failure) => Promise<boolean>;
  needsOf: NeedsOf;
}

export const NOT_REPEATED =
  'This did not repeat when the same game was played again, so look for timing, chance, or something kept from an earlier game.';

const marked = (failure: Failure): Marked => ({
  ...failure,
  marks: [...(failure.traits ?? []), ...(failure.ruling ? [failure.ruling.words] : [])],
  circumstances: circumstancesAt(failure.point.snapshot).map(({ id }) => id),
});

/** Ranks the failures of a symptom, so that the report can show the one with the least in it to distract. */
const plainness = ({ marks, circumstances, point, isAboutThisRule, isInCircumstances }: Marked): number[] => [
  marks.length,
  Number(isInCircumstances),
  circumstances.length,
  Number(point.hasDiverged),
  lengthOf(point.snapshot.context.events),
  Number(!isAboutThisRule),
  isInCircumstances ? 0 : JSON.stringify(gameOf(point.snapshot)).length,
];

/** Compares lists of numbers, the first deciding. */
const plainestFirst = (seen: readonly Marked[]): Marked[] =>
  seen
    .map((one) => ({ one, ranks: plainness(one) }))
    .sort((a, b) => a.ranks.map((rank, index) => rank - (b.ranks[index] as number)).find(Boolean) ?? 0)
    .map(({ one }) => one);

/**
 * Whether a failure is the same fault as a group's. It must have all the marks of the group's plainest failure. If it
 * also involves another card or ruling, its figure must be off by an amount that the group has seen.
 */
function belongs({ marks, because, ruling, amount }: Marked, { seen }: Group): boolean {
  const [plainest] = seen;
  if (!plainest.marks.every((mark) => marks.includes(mark))) return false;
  const hasOtherCause =
    ruling !== plainest.ruling || (!!because && !String(plainest.circumstances).includes(because));
  return !hasOtherCause || seen.some((other) => Object.is(other.amount, amount));
}

/**
 * The triggers, widened to explain one more failure. If it has all the circumstances of a trigger, they already do. If
 * it has some of one's, that trigger is cut down to those. Otherwise the engine is played again to find a new one.
 */
async function triggersWith(
  triggers: FoundCircumstance[][],
  one: Marked,
  needsOf: NeedsOf,
): Promise<FoundCircumstance[][]> {
  const sharedBy = (trigger: FoundCircumstance[]): FoundCircumstance[] =>
    trigger.filter((need) => one.circumstances.includes(need.id));
  if (triggers.some((trigger) => sharedBy(trigger).length === trigger.length)) return triggers;
  const index = triggers.findIndex((trigger) => sharedBy(trigger).length);
  return index < 0
    ? [...triggers, await needsOf(one)]
    : triggers.with(index, sharedBy(triggers[index] as FoundCircumstance[]));
}

/** A fault in words, with the circumstances that it needs. `who` is what to call the thing under test. */
export function messageOf(
  { rule, say, ruling, point }: Failure,
  triggers: readonly FoundCircumstance[][],
  who: string,
): string {
  const words = say(who);
  const isSaid = (need: FoundCircumstance): boolean =>
    words.includes(need.words.replace(/^(un)?shaded /, ''));
  const [only = [], ...others] = triggers.every((trigger) => trigger.length) ? triggers : [];
  const cards = others.length ? [] : only.filter((need) => need.isCard && !isSaid(need));
  const when = (others.length ? triggers : [only.filter(({ isCard }) => !isCard)])
    .map((trigger) => listed(trigger.map((need) => (need.isCard ? `with ${need.words}` : need.words))))
    .join(', or ');
  const { played } = point.snapshot.context.board.cards;
  const borrower = phaseBorrowedBy(played) && cardName(played as number);
  const sentences = [
    `${rule}: ${words}`,
    when && `Here it shows only ${when}.`,
    borrower && !words.includes(borrower) && `The card is ${borrower}.`,
    cards.length && `In play: ${listed(cards.map((need) => need.words))}.`,
    ruling && `This rests on our ruling that ${ruling.words}.`,
    point.hasDiverged && `The figures go on from ${who}’s table, which already differs.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function findingOf({ seen, triggers, isRepeated }: Group): Finding {
  const [{ name, rule, event, ruling, point }] = seen;
  return {
    name,
    rule,
    message: `${messageOf(seen[0], triggers, 'the engine')} The case is “${name}”.${isRepeated ? '' : ` ${NOT_REPEATED}`}`,
    game: pathAt(point.snapshot),
    ...copy({ event: event && bareMove(event), ruling: ruling && (true as const) }),
    cases: [...new Set(seen.map((one) => one.name))],
  };
}

/** One for each symptom, in the order of the rulebook, with those that rest on a ruling last. */
export async function findingsOf(
  failures: readonly Failure[],
  { repeats, needsOf }: Inquiry,
): Promise<Finding[]> {
  const keys = new Set(failures.map(({ key }) => key));
  // If a wrong step could follow from a wrong figure that other cases show too, it counts as that fault.
  const traced = failures.map((one) => ({ ...one, ...one.causes?.find(({ key }) => keys.has(key)) }));
  const byKey = new Map<string, Group[]>();
  for (const one of plainestFirst(traced.map(marked))) {
    const groups = byKey.get(one.key) ?? [];
    const group = groups.find((other) => belongs(one, other));
    if (group) {
      group.seen.push(one);
      group.triggers = await triggersWith(group.triggers, one, needsOf);
    } else {
      const isRepeated = await repeats(one);
      const triggers = [isRepeated ? await needsOf(one) : []];
      byKey.set(one.key, [...groups, { seen: [one], triggers, isRepeated }]);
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
