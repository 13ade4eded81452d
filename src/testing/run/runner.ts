import type { Change } from '../../board/changes.js';
import { copy } from '../../board/values.js';
import { positionOf, stepOf } from '../../host/step.js';
import { endsStep, type CoupEvent } from '../../state/events.js';
import type { Case, Moment } from '../games/case.js';
import { differences, isActedOn, isPlayable, pathOf } from './differences.js';
import { within, type Engine } from './adapter.js';
import { Model, type Point } from './model.js';
import type { ConformOptions } from './options.js';

// A case is played on past a wrong table: our machine adopts the engine's values, and the tables have then "parted".
// From there on, only what is wrong both by the case and by that machine counts as a new mistake.

/** What an engine got wrong at one moment. One that is `astray` is not at the step that it should be. */
type Wrong =
  | { kind: 'accepts' | 'refuses'; event: CoupEvent }
  | { kind: 'table'; differences: Change[] }
  | { kind: 'astray'; differences: Change[]; takes?: CoupEvent; isUnpaid: boolean }
  | { kind: 'ranking'; found: unknown }
  | { kind: 'throws'; call: string; error: unknown; event?: CoupEvent };

export type Mistake = Wrong & { point: Point };

/** An engine whose round has stopped short has paid neither ARVN nor NVA. */
const hasPaidNobody = ({ position }: Case, found: readonly Change[]): boolean =>
  (['arvnResources', 'nvaResources'] as const).every((track) =>
    found.some(({ field, after }) => field === track && after === position[track]),
  );

/** Plays one case as far as the engine can follow it, and gives every mistake on the way. */
export async function tryCase<Subject>(
  engine: Engine<Subject>,
  one: Case,
  { ignore = [], compare, timeout }: ConformOptions & { timeout: number },
  warmUp: number,
): Promise<Mistake[]> {
  const model = new Model(one.position);
  const mistakes: Mistake[] = [];
  const note = (wrong: Wrong): Mistake => (mistakes[mistakes.length] = { ...wrong, point: model.point });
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

  /** Those of the events that the engine judges wrongly. */
  async function misjudged(
    subject: Subject,
    events: readonly CoupEvent[],
    isLegal: boolean,
  ): Promise<CoupEvent[]> {
    const wrong = [];
    for (const event of events) {
      const isTaken = !!(await ask('accepts', () => engine.accepts(subject, { ...event }), event));
      if (isTaken !== isLegal && (!model.hasParted || model.snapshot.can(event) === isLegal))
        wrong.push(event);
    }
    return wrong;
  }

  /** The differences that do not merely follow from an earlier one. */
  function freshOf(found: Change[], table: unknown): Change[] {
    if (!model.hasParted || found.length === 0) return found;
    const paths = found.map(pathOf);
    return differences(positionOf(model.snapshot), table, skipped).filter((change) =>
      paths.includes(pathOf(change)),
    );
  }

  /** Whether the engine can go on from here. */
  async function check(
    subject: Subject,
    moment: Moment,
    isCompared: boolean,
    next?: CoupEvent,
  ): Promise<boolean> {
    const table = isCompared && (await ask('position', () => engine.position(subject)));
    const found = isCompared ? differences(moment.position, table, skipped) : [];
    const fresh = freshOf(found, table);
    const wrongTable = fresh.length ? note({ kind: 'table', differences: fresh }) : undefined;
    if (found.length || (isCompared && model.hasParted))
      model.adopt(moment.position, found.filter(isPlayable));
    skipped.push(...found.filter((change) => !isPlayable(change)).map(pathOf));

    const refused = await misjudged(subject, moment.accepts, true);
    const accepted = await misjudged(
      subject,
      moment.refuses.map(({ event }) => event),
      false,
    );
    const takes = accepted.find(endsStep);
    const isUnpaid = hasPaidNobody(one, fresh);
    const isIdle = refused.length === moment.accepts.length;
    // A refused move may be one rule's fault. With more wrong than that, the engine is at another step.
    const hasMoreWrong = wrongTable || (refused.length > 1 && refused.some(endsStep));
    if (isUnpaid || (isIdle && (takes || (refused.length && hasMoreWrong)))) {
      Object.assign(wrongTable ?? note({ kind: 'table', differences: [] }), {
        kind: 'astray',
        takes,
        isUnpaid,
      });
      return false;
    }
    if (found.some(isActedOn)) return false;
    for (const event of refused) note({ kind: 'refuses', event });
    for (const event of accepted) note({ kind: 'accepts', event });
    if (moment.ranking && engine.ranking) {
      const given = await ask('ranking', () => engine.ranking?.(subject));
      if (String(given) !== String(moment.ranking) && !model.hasParted)
        note({ kind: 'ranking', found: given });
    }
    const isNext = (event: CoupEvent): boolean => JSON.stringify(event) === JSON.stringify(next);
    return !next || (!refused.some(isNext) && (!model.hasParted || model.snapshot.can(next)));
  }

  async function play(subject: Subject): Promise<void> {
    let isCompared = true;
    for (const [index, moment] of one.moments.entries()) {
      const { send, step } = moment;
      if (send) {
        model.play(send, isCompared);
        await ask('send', () => engine.send(subject, { ...send }), send);
        if (model.hasParted && stepOf(model.snapshot) !== step) return;
        isCompared = compare !== 'steps' || endsStep(send) || step !== one.moments[index - 1]?.step;
      }
      if (!(await check(subject, moment, isCompared, one.moments[index + 1]?.send))) return;
    }
  }

  const thrown = (error: unknown): unknown => note({ kind: 'throws', ...calling, error });
  try {
    const subject = await within(timeout + warmUp, engine.start(copy(one.position)));
    await play(subject).catch(thrown);
    await ask('stop', () => engine.stop?.(subject));
  } catch (error) {
    thrown(error);
  }
  return mistakes;
}
