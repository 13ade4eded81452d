import { isCoupCard } from '../../board/cards.js';
import { withChanges, type Change } from '../../board/changes.js';
import { take } from '../../host/play-out.js';
import { aFactionActs, stepOf, traceLength } from '../../host/step.js';
import type { CoupSnapshot } from '../../machines/index.js';
import { endsStep, moveKey, withoutCard, bareMove, type CoupEvent } from '../../state/events.js';
import type { CaseOptions } from '../games/case.js';
import { atEndOf } from '../games/one-phase.js';
import type { Probed } from '../games/probes.js';
import { startOf } from '../games/played-case.js';
import { stepsLacked } from '../games/until.js';
import { Hang, within, type Adapter } from './adapter.js';
import { wrongStepAt, type WrongStep } from './wrong-step.js';
import { differences, isActedOn, isPlayable, pathOf } from './differences.js';
import type { RunOptions } from './options.js';
import { withCardDealt } from './own-deck.js';

// A game is played on after the engine's table has gone wrong, so that one case can show several faults. Our machine
// then takes over the engine's values, and the two are said to have diverged. From there on, a mistake is new only if
// it is wrong both by the true game and by that machine.

/** What an engine got wrong at one moment. */
type Wrong =
  | { kind: 'accepts' | 'refuses'; event: CoupEvent }
  | { kind: 'table'; differences: Change[] }
  | ({ kind: 'wrongStep'; differences: Change[]; missedEarnings: boolean } & WrongStep)
  | { kind: 'ranking'; found: unknown }
  | { kind: 'throws'; call: string; error: unknown; event?: CoupEvent };

/** Our machine at the point where an engine went wrong. */
export interface Point {
  snapshot: CoupSnapshot;
  /** The length of the trace when the tables were last compared. */
  since: number;
  /** The engine's table went wrong earlier, and the snapshot has gone on from that table. */
  hasDiverged: boolean;
}

export type Mistake = Wrong & { point: Point };

/** Whether neither ARVN nor NVA has been paid, which means that the engine stopped before the earnings. */
const hasPaidNobody = ({ context: { start } }: CoupSnapshot, found: readonly Change[]): boolean =>
  (['arvnResources', 'nvaResources'] as const).every((track) =>
    found.some(({ field, after }) => field === track && after === start[track]),
  );

/** The machine with the engine's values, so that what merely follows from one mistake is not taken for another. */
function adopting(own: CoupSnapshot, expected: CoupSnapshot, found: readonly Change[]): CoupSnapshot {
  const { value, status, context, machine } = own;
  const board = withChanges({ ...expected.context.board, cards: context.board.cards }, found);
  return machine.resolveState({ value, status, context: { ...context, board } }) as CoupSnapshot;
}

export interface Settings extends RunOptions, Pick<CaseOptions, 'phase'> {
  /** Nothing is played after the first moment with a mistake. */
  stopsAtFirst?: boolean;
}

/** What `position` gave, which may be anything. */
interface Shown {
  table: unknown;
}

/** The first `start` may have to boot the engine, and gets this much longer. */
const WARM_UP = 6;
const started = new WeakSet<object>();

/** Plays one playthrough as far as the adapter can follow it, and gives every mistake on the way. */
export async function run<Subject>(
  adapter: Adapter<Subject>,
  moments: readonly Probed[],
  { ignore = [], until = [], compare, phase, timeout = 10_000, stopsAtFirst }: Settings,
): Promise<Mistake[]> {
  const mistakes: Mistake[] = [];
  const [{ snapshot: first, phaseStart }] = moments as [Probed];
  let point: Point = { snapshot: first, since: phaseStart?.since ?? 0, hasDiverged: false };
  const note = (wrong: Wrong, at = point): unknown => mistakes.push({ ...wrong, point: at });
  // A field whose wrong value our machine cannot adopt is added to these, and compared no more. No phase changes the cards.
  const skipped = phase ? [...ignore, 'cards'] : [...ignore];
  let calling: { call: string; event?: CoupEvent } = { call: 'start' };

  function ask<Answer>(
    call: string,
    answer: () => Answer | Promise<Answer>,
    event?: CoupEvent,
  ): Answer | Promise<Answer> {
    calling = { call, event };
    return within(timeout, answer());
  }

  /** Compares the tables, and gives the differences that do not merely follow from an earlier one. */
  function compared(table: unknown, { snapshot, phaseEnd }: Probed): { found: Change[]; fresh: Change[] } {
    const hasRunOn = phaseEnd && differences(phaseEnd.ranOn, table, skipped).length === 0;
    const found = hasRunOn ? [] : differences(snapshot.context.board, table, skipped);
    const paths = found.map(pathOf);
    const fresh = point.hasDiverged
      ? differences(point.snapshot.context.board, table, skipped).filter((one) => paths.includes(pathOf(one)))
      : found;
    if (found.length || point.hasDiverged)
      point = {
        ...point,
        snapshot: adopting(point.snapshot, snapshot, found.filter(isPlayable)),
        hasDiverged: true,
      };
    skipped.push(...found.filter((change) => !isPlayable(change)).map(pathOf));
    return { found, fresh };
  }

  /** Compares the table if it was shown, and asks about moves and the ranking. False if the game cannot go on. */
  async function examine(
    subject: Subject,
    moment: Probed,
    shown?: Shown,
    next?: CoupEvent,
  ): Promise<boolean> {
    const { onlyMoves, phaseEnd } = moment;
    function answerTo(event: CoupEvent): unknown {
      if (onlyMoves && !onlyMoves.has(event.type)) return false;
      return ask('accepts', () => adapter.accepts?.(subject, bareMove(event)), event);
    }
    async function takes(event: CoupEvent): Promise<boolean> {
      try {
        return !!(await answerTo(event));
      } catch (error) {
        // An engine whose one phase is over need not answer at all.
        if (phaseEnd && !(error instanceof Hang)) return false;
        throw error;
      }
    }
    let isSuspect = false;
    async function misjudged(events: readonly CoupEvent[], isLegal: boolean): Promise<CoupEvent[]> {
      const wrong = [];
      for (const event of events) {
        // There are very many of these, and waiting on each plain answer would slow the run.
        const answer = phaseEnd ? takes(event) : answerTo(event);
        if (!!(answer instanceof Promise ? await answer : answer) !== isLegal) wrong.push(event);
      }
      isSuspect ||= wrong.length > 0;
      return wrong.filter((event) => !point.hasDiverged || point.snapshot.can(event) === isLegal);
    }

    const arrival = point;
    const { found, fresh } = shown ? compared(shown.table, moment) : { found: [], fresh: [] };
    const refused = await misjudged(moment.accepts, true);
    const accepted = await misjudged(moment.refuses, false);

    const missedEarnings = !!adapter.accepts && !phase && hasPaidNobody(moment.snapshot, fresh);
    // Where no move was asked about, or desertion is half done, a wrong table is the only sign that the engine is at
    // another step.
    isSuspect ||=
      fresh.length > 0 && (moment.accepts.length === 0 || stepOf(moment.snapshot) === 'desertion');
    const wrongStep =
      isSuspect && adapter.accepts && !moment.isAtLackedStep
        ? await wrongStepAt(moment.snapshot, takes, stepsLacked([until].flat()))
        : undefined;
    // A single refused move may be a fault in one rule. With more amiss, the engine is taken to be at another step.
    const isStuck = !phaseEnd && aFactionActs(moment.snapshot) && (fresh.length > 0 || refused.length > 1);
    if (missedEarnings || wrongStep?.takes || (wrongStep && isStuck)) {
      note({ kind: 'wrongStep', differences: fresh, missedEarnings, ...wrongStep }, arrival);
      return false;
    }
    if (fresh.length) note({ kind: 'table', differences: fresh }, arrival);
    if (found.some(isActedOn)) return false;
    for (const event of refused) note({ kind: 'refuses', event });
    for (const event of accepted) note({ kind: 'accepts', event });
    const { result } = moment.snapshot.context;
    if ((result || phaseEnd?.mayEndGame) && adapter.ranking) {
      const given = await ask('ranking', () => adapter.ranking?.(subject));
      if (String(given ?? '') !== String(result?.ranking ?? '') && !point.hasDiverged)
        note({ kind: 'ranking', found: given });
    }
    const isNext = (event: CoupEvent): boolean => !!next && moveKey(event) === moveKey(next);
    return !next || (!refused.some(isNext) && (!point.hasDiverged || point.snapshot.can(next)));
  }

  async function play(subject: Subject): Promise<void> {
    let isCompared = true;
    for (const [index, moment] of moments.entries()) {
      const { send, snapshot, phaseEnd } = moment;
      // What went wrong on an earlier card would be taken for something that the engine keeps from it.
      if (mistakes.length && (stopsAtFirst || send?.type === 'endCard')) return;
      if (send) {
        const { snapshot: before, hasDiverged } = point;
        const since = isCompared ? traceLength(before) : point.since;
        const own = hasDiverged ? take(before, send) : snapshot;
        point = { snapshot: phase && phaseEnd ? atEndOf(phase, own) : own, since, hasDiverged };
        await ask(
          'send',
          () => adapter.send(subject, adapter.check ? withoutCard(send) : bareMove(send)),
          send,
        );
        if (stepOf(point.snapshot) !== stepOf(snapshot)) return;
        // No move ends the wait for a card, so an edit there is compared at once.
        const isMidStep =
          !endsStep(send) && stepOf(snapshot) === stepOf(before) && stepOf(before) !== 'awaitingCard';
        isCompared = compare !== 'steps' || !isMidStep;
      }
      const next = moments[index + 1]?.send;
      const shown = isCompared &&
        adapter.position && { table: await ask('position', () => adapter.position?.(subject)) };
      const expected = shown && !next && !phase ? withCardDealt(moment, shown.table) : moment;
      // If a Coup card was dealt, a wrong figure may be the fault of its round.
      if (isCoupCard(expected.snapshot.context.board.cards.played) && expected.snapshot !== snapshot)
        point = { ...point, snapshot: expected.snapshot };
      if (!(await examine(subject, expected, shown || undefined, next))) return;
      // After a mistake, `check` would only trip on the same one.
      if (!adapter.check || mistakes.length) continue;
      if ((await ask('check', () => adapter.check?.(subject, expected.snapshot), send)) === false)
        throw new Error('it returned false');
    }
  }

  const thrown = (error: unknown): unknown => note({ kind: 'throws', ...calling, error });
  try {
    const allowed = started.has(adapter) ? timeout : WARM_UP * timeout;
    started.add(adapter);
    const subject = await within(allowed, adapter.start(startOf(moments)));
    await play(subject).catch(thrown);
    await ask('stop', () => adapter.stop?.(subject));
  } catch (error) {
    thrown(error);
  }
  return mistakes;
}
