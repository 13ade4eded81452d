import { withChanges, type Change } from '../../board/changes.js';
import { take } from '../../host/play-out.js';
import { aFactionActs, stepOf, traceLength } from '../../host/step.js';
import type { CoupSnapshot } from '../../machines/index.js';
import { endsStep, moveKey, withoutCard, bareMove, type CoupEvent } from '../../state/events.js';
import type { Probed } from '../games/probes.js';
import { startOf } from '../games/script.js';
import { stepsLacked } from '../games/until.js';
import { within, type Adapter } from './adapter.js';
import { strayingAt, type Straying } from './astray.js';
import { differences, isActedOn, isPlayable, pathOf } from './differences.js';
import type { RunOptions } from './options.js';

// A game is played on past a wrong table: our machine adopts the engine's values, and the tables have then "parted".
// From there on, only what is wrong both by the game and by that machine counts as a new mistake.

/** What an engine got wrong at one moment. One that is `astray` is not at the step that it should be. */
type Wrong =
  | { kind: 'accepts' | 'refuses'; event: CoupEvent }
  | { kind: 'table'; differences: Change[] }
  | ({ kind: 'astray'; differences: Change[]; isUnpaid: boolean } & Straying)
  | { kind: 'ranking'; found: unknown }
  | { kind: 'throws'; call: string; error: unknown; event?: CoupEvent };

/** Our machine at the point where an engine went wrong. */
export interface Point {
  snapshot: CoupSnapshot;
  /** The length of the trace when the tables were last compared. */
  since: number;
  /** The tables had parted earlier, and the snapshot has gone on from the engine's. */
  hasParted: boolean;
}

export type Mistake = Wrong & { point: Point };

/** An engine whose round has stopped short has paid neither ARVN nor NVA. */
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
  let point: Point = { snapshot: (moments[0] as Probed).snapshot, since: 0, hasParted: false };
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
    const fresh = point.hasParted
      ? differences(point.snapshot.context.board, table, skipped).filter((one) => paths.includes(pathOf(one)))
      : found;
    if (found.length || point.hasParted)
      point = {
        ...point,
        snapshot: adopting(point.snapshot, snapshot, found.filter(isPlayable)),
        hasParted: true,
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
      return wrong.filter((event) => !point.hasParted || point.snapshot.can(event) === isLegal);
    }

    const arrival = point;
    const { found, fresh } =
      isCompared && adapter.position
        ? compared(await ask('position', () => adapter.position?.(subject)), moment)
        : { found: [], fresh: [] };
    const refused = await misjudged(moment.accepts, true);
    const accepted = await misjudged(moment.refuses, false);

    const isUnpaid = !!adapter.accepts && hasPaidNobody(moment.snapshot, fresh);
    // Where no move was asked about, or desertion is half done, only the table can show a step too many.
    isSuspect ||=
      fresh.length > 0 && (moment.accepts.length === 0 || stepOf(moment.snapshot) === 'desertion');
    const straying =
      isSuspect && adapter.accepts && !moment.isOutOfReach
        ? await strayingAt(moment.snapshot, takes, stepsLacked([until].flat()))
        : undefined;
    // One move refused, and nothing else amiss, may be one rule's fault.
    const isStuck = aFactionActs(moment.snapshot) && (fresh.length > 0 || refused.length > 1);
    if (isUnpaid || straying?.takes || (straying && isStuck)) {
      note({ kind: 'astray', differences: fresh, isUnpaid, ...straying }, arrival);
      return false;
    }
    if (fresh.length) note({ kind: 'table', differences: fresh }, arrival);
    if (found.some(isActedOn)) return false;
    for (const event of refused) note({ kind: 'refuses', event });
    for (const event of accepted) note({ kind: 'accepts', event });
    const { result } = moment.snapshot.context;
    if (result && adapter.ranking) {
      const given = await ask('ranking', () => adapter.ranking?.(subject));
      if (String(given) !== String(result.ranking) && !point.hasParted)
        note({ kind: 'ranking', found: given });
    }
    const isNext = (event: CoupEvent): boolean => !!next && moveKey(event) === moveKey(next);
    return !next || (!refused.some(isNext) && (!point.hasParted || point.snapshot.can(next)));
  }

  async function play(subject: Subject): Promise<void> {
    let isCompared = true;
    for (const [index, moment] of moments.entries()) {
      const { send, snapshot } = moment;
      if (stopsAtFirst && mistakes.length) return;
      if (send) {
        const { snapshot: before, hasParted } = point;
        const since = isCompared ? traceLength(before) : point.since;
        point = { snapshot: hasParted ? take(before, send) : snapshot, since, hasParted };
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
