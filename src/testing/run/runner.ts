import { withChanges, type Change } from '../../board/changes.js';
import { take } from '../../host/play-out.js';
import { aFactionActs, stepOf, traceLength } from '../../host/step.js';
import type { CoupSnapshot } from '../../machines/index.js';
import { endsStep, moveKey, withoutCard, bareMove, type CoupEvent } from '../../state/events.js';
import type { Probed } from '../games/probes.js';
import { startOf } from '../games/played-case.js';
import { stepsLacked } from '../games/until.js';
import { within, type Adapter } from './adapter.js';
import { wrongStepAt, type WrongStep } from './wrong-step.js';
import { differences, isActedOn, isPlayable, pathOf } from './differences.js';
import type { RunOptions } from './options.js';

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

export interface Settings extends RunOptions {
  /** Nothing is played after the first moment with a mistake. */
  stopsAtFirst?: boolean;
}

/** The first `start` may have to boot the engine, and gets this much longer. */
const WARM_UP = 6;
const started = new WeakSet<object>();

/** Plays one playthrough as far as the adapter can follow it, and gives every mistake on the way. */
export async function run<Subject>(
  adapter: Adapter<Subject>,
  moments: readonly Probed[],
  { ignore = [], until = [], compare, timeout = 10_000, stopsAtFirst }: Settings,
): Promise<Mistake[]> {
  const mistakes: Mistake[] = [];
  let point: Point = { snapshot: (moments[0] as Probed).snapshot, since: 0, hasDiverged: false };
  const note = (wrong: Wrong, at = point): unknown => mistakes.push({ ...wrong, point: at });
  // A field whose wrong value our machine cannot adopt is added to these, and compared no more.
  const skipped = [...ignore];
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
  function compared(table: unknown, { snapshot }: Probed): { found: Change[]; fresh: Change[] } {
    const found = differences(snapshot.context.board, table, skipped);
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

  /** Asks for the table, the legal moves and the ranking, as far as the adapter gives them. False if it cannot go on. */
  async function examine(
    subject: Subject,
    moment: Probed,
    isCompared: boolean,
    next?: CoupEvent,
  ): Promise<boolean> {
    const takes = async (event: CoupEvent): Promise<boolean> =>
      !!(await ask('accepts', () => adapter.accepts?.(subject, bareMove(event)), event));
    let isSuspect = false;
    async function misjudged(events: readonly CoupEvent[], isLegal: boolean): Promise<CoupEvent[]> {
      const wrong = [];
      for (const event of events) if ((await takes(event)) !== isLegal) wrong.push(event);
      isSuspect ||= wrong.length > 0;
      return wrong.filter((event) => !point.hasDiverged || point.snapshot.can(event) === isLegal);
    }

    const arrival = point;
    const { found, fresh } =
      isCompared && adapter.position
        ? compared(await ask('position', () => adapter.position?.(subject)), moment)
        : { found: [], fresh: [] };
    const refused = await misjudged(moment.accepts, true);
    const accepted = await misjudged(moment.refuses, false);

    const missedEarnings = !!adapter.accepts && hasPaidNobody(moment.snapshot, fresh);
    // Where no move was asked about, or desertion is half done, a wrong table is the only sign that the engine is at
    // another step.
    isSuspect ||=
      fresh.length > 0 && (moment.accepts.length === 0 || stepOf(moment.snapshot) === 'desertion');
    const wrongStep =
      isSuspect && adapter.accepts && !moment.isAtLackedStep
        ? await wrongStepAt(moment.snapshot, takes, stepsLacked([until].flat()))
        : undefined;
    // A single refused move may be a fault in one rule. With more amiss, the engine is taken to be at another step.
    const isStuck = aFactionActs(moment.snapshot) && (fresh.length > 0 || refused.length > 1);
    if (missedEarnings || wrongStep?.takes || (wrongStep && isStuck)) {
      note({ kind: 'wrongStep', differences: fresh, missedEarnings, ...wrongStep }, arrival);
      return false;
    }
    if (fresh.length) note({ kind: 'table', differences: fresh }, arrival);
    if (found.some(isActedOn)) return false;
    for (const event of refused) note({ kind: 'refuses', event });
    for (const event of accepted) note({ kind: 'accepts', event });
    const { result } = moment.snapshot.context;
    if (result && adapter.ranking) {
      const given = await ask('ranking', () => adapter.ranking?.(subject));
      if (String(given) !== String(result.ranking) && !point.hasDiverged)
        note({ kind: 'ranking', found: given });
    }
    const isNext = (event: CoupEvent): boolean => !!next && moveKey(event) === moveKey(next);
    return !next || (!refused.some(isNext) && (!point.hasDiverged || point.snapshot.can(next)));
  }

  async function play(subject: Subject): Promise<void> {
    let isCompared = true;
    for (const [index, moment] of moments.entries()) {
      const { send, snapshot } = moment;
      if (stopsAtFirst && mistakes.length) return;
      if (send) {
        const { snapshot: before, hasDiverged } = point;
        const since = isCompared ? traceLength(before) : point.since;
        point = { snapshot: hasDiverged ? take(before, send) : snapshot, since, hasDiverged };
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
      if (!(await examine(subject, moment, isCompared, moments[index + 1]?.send))) return;
      // After a mistake, `check` would only trip on the same one.
      if (!adapter.check || mistakes.length) continue;
      if ((await ask('check', () => adapter.check?.(subject, snapshot), send)) === false)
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
