import { toBoard, toPosition } from '../../../board/board.js';
import { TRACKS } from '../../../board/tracks.js';
import { boardIssues } from '../../../board/validate.js';
import { judgeAt } from '../../../host/legal-events.js';
import { CheckedTable } from '../../../host/machines.js';
import { stepOf } from '../../../host/step.js';
import type { CoupSnapshot } from '../../../machines/index.js';
import { endsStep, type CoupEvent } from '../../../state/events.js';
import type { StoredEntry } from '../../../trace/entries.js';
import { itemsOf } from '../../../trace/log.js';
import { after, endOf, startOn, type Playthrough, type Reached } from '../playthrough.js';
import { probed, probesAt, scopeOf, type Probed } from '../probes.js';
import type { Scene, Table } from '../scenes/scene.js';
import { layTable } from '../scenes/table.js';
import { startOf, type PlayedCase } from '../played-case.js';
import { joined, tableFor, type EarlierCards } from './circumstance.js';
import { playEarlierCards, withCardsFirst } from './earlier-cards.js';
import type { CaseRow } from './index.js';

// Some faults show only in combination, such as a wrong limit in the final round. So each plain case is played again
// under each set of circumstances. A circumstance may change the very rule that the case tests, as Komer changes a
// price, so that the case no longer sits at that rule's limit. The set is then played without such circumstances, and
// each of them is played alone.

/** A moment of a case that is played again, and the moment of the plain case that it matches. */
interface Replayed extends Reached {
  original?: Probed;
}

/**
 * Plays a case's moves on from another opening. Each of `wishes` is made once, at the first chance: before a pass, or in
 * a step that the plain case did not have.
 */
function replayFrom(moments: readonly Probed[], opening: Playthrough, wishes: CoupEvent[]): Replayed[] {
  const again: Replayed[] = opening.map((moment) => ({ ...moment }));
  const last = (): Replayed => again.at(-1) as Replayed;
  function make(send: CoupEvent): boolean {
    const { snapshot } = last();
    const isLegal = judgeAt(snapshot)(send);
    if (isLegal) again.push(after(snapshot, send, true));
    return isLegal;
  }
  function grant(): boolean {
    const index = wishes.findIndex(make);
    if (index >= 0) wishes.splice(index, 1);
    return index >= 0;
  }
  for (const original of moments) {
    const { send, snapshot, isLeadIn, isAtLackedStep } = original;
    while (send && endsStep(send) && grant());
    if (send && !make(send)) continue;
    const isAtAnotherStep = (): boolean => stepOf(last().snapshot) !== stepOf(snapshot);
    while (isAtAnotherStep() && grant());
    if (isAtAnotherStep()) break;
    Object.assign(last(), { original, isLeadIn, isAtLackedStep });
  }
  return again;
}

const entriesOf = (moments: readonly Reached[]): StoredEntry[] => itemsOf(endOf(moments).context.log);

/** A test of whether a circumstance can have come about by the time that a case comes to its rule. */
function canPrecede({ moments, rule }: PlayedCase): (circumstance: CaseRow) => boolean {
  const entries = entriesOf(moments);
  const steps = moments.map(({ snapshot }) => stepOf(snapshot));
  const passed = steps.filter((step, index) => step !== (steps[index + 1] ?? step));
  return ({ cases: { pastRule, pastStep, isFinal } }) =>
    (!pastRule || (pastRule < rule && entries.some(({ citation }) => citation.rule.startsWith(pastRule)))) &&
    (!pastStep || passed.includes(pastStep)) &&
    !(isFinal && entries.some(({ citation, borrowedBy }) => citation.rule === '6.5' && !borrowedBy));
}

function judgesAlike(snapshot: CoupSnapshot, { accepts, refuses }: Probed): boolean {
  const isLegal = judgeAt(snapshot);
  return accepts.every(isLegal) && !refuses.some(isLegal);
}

/** The values that a rule changes in a game, and whether each was stopped by the end of its track. */
const effectsOf = (moments: readonly Reached[], rule: string): string[] =>
  entriesOf(moments)
    .filter(({ citation }) => citation.rule === rule)
    .flatMap(({ changes }) => changes)
    .map(({ place, field, after }) => `${place} ${field} ${after === 0 || after === TRACKS.aid.max}`);

let latest: { scene: Scene; openings: Map<string, Playthrough> } | undefined;

/** The cases of one scene are made one after another, and share their openings. */
function once(scene: Scene, key: string, play: () => Playthrough): Playthrough {
  if (latest?.scene !== scene) latest = { scene, openings: new Map() };
  const opening = latest.openings.get(key) ?? play();
  latest.openings.set(key, opening);
  return opening;
}

/** The plain case again, under each set of circumstances. */
export function underCircumstances(plain: PlayedCase, scene: Scene, sets: readonly CaseRow[][]): Probed[][] {
  const { moments, rule } = plain;
  const { machine, context } = endOf(moments);
  const { rules } = context.start;
  const checked = (table: Table): CheckedTable | false => {
    const board = toBoard(Object.assign(layTable(table), { rules }));
    return boardIssues(board).length === 0 && new CheckedTable(board);
  };
  // What the scene itself sets is kept.
  const under = (table: Table, row: CaseRow): Table => joined(table, tableFor(row, table, rules));
  function ifPossible(table: Table, circumstance: CaseRow): Table {
    const laid = under(table, circumstance);
    return checked(laid) ? laid : table;
  }

  const alikeIn = (again: readonly Replayed[]): Set<Replayed> =>
    new Set(again.filter(({ snapshot, original }) => original && judgesAlike(snapshot, original)));

  /** A moment that is judged as the plain case's is keeps its probes. A game that never comes to the case is dropped. */
  function withProbes(again: Replayed[], alike: ReadonlySet<Replayed>): Probed[][] {
    if (again.every(({ isLeadIn }) => isLeadIn)) return [];
    const scope = scopeOf(scene);
    return [
      probed(again, (moment) => (alike.has(moment) ? moment.original : probesAt(moment.snapshot, scope))),
    ];
  }

  function playedAfter(earlier: EarlierCards | undefined): Probed[][] {
    // The earlier cards end with an Event card, which would end a run of rounds. A ruling is tried on one card only.
    if (!earlier || plain.ruling || context.start.cards.consecutiveCoupRounds) return [];
    const opening = once(scene, String(earlier.cards), () => {
      const laid = checked(withCardsFirst(earlier.tables.reduce(joined, scene.table), earlier.cards));
      return laid ? playEarlierCards(startOn(laid, machine), earlier) : [];
    });
    if (opening.at(-1)?.send?.type !== 'endCard') return [];
    const again = replayFrom(moments, opening, []);
    return withProbes(again, alikeIn(again));
  }

  const made = new Set([JSON.stringify([startOf(moments), []])]);
  function playedUnder(set: readonly CaseRow[]): Probed[][] {
    if (set[0]?.earlier) return playedAfter(set[0].earlier(scene.table, rule));
    const laid = (checked(set.reduce(under, scene.table)) ||
      checked(set.reduce(ifPossible, scene.table))) as CheckedTable;
    const wishes = set.flatMap(({ play = [] }) => play);
    const key = JSON.stringify([toPosition(laid.board), wishes]);
    if (made.size === made.add(key).size) return [];
    const opening = once(scene, key, () => [{ snapshot: startOn(laid, machine), isLeadIn: true }]);
    const again = replayFrom(moments, opening, wishes);
    const alike = alikeIn(again);
    const effects = effectsOf(again, rule);
    const testsTheSame =
      alike.size === moments.length && effectsOf(moments, rule).every((one) => effects.includes(one));
    const changingIt = set.filter(({ cases }) => cases.changes?.includes(rule));
    if (!testsTheSame && changingIt.length && set.length > 1)
      return [set.filter((one) => !changingIt.includes(one)), ...changingIt.map((one) => [one])].flatMap(
        playedUnder,
      );
    return withProbes(again, alike);
  }

  const precedes = canPrecede(plain);
  return sets
    .map((set) => set.filter(precedes))
    .filter((set) => set.length)
    .flatMap(playedUnder);
}
