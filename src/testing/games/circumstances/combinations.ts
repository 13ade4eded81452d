import { toBoard, toPosition } from '../../../board/board.js';
import type { Position } from '../../../board/position.js';
import { TRACKS } from '../../../board/tracks.js';
import { boardIssues } from '../../../board/validate.js';
import { judgeAt } from '../../../host/legal-events.js';
import { stepOf } from '../../../host/step.js';
import type { CoupSnapshot } from '../../../machines/index.js';
import { endsStep, type CoupEvent } from '../../../state/events.js';
import type { StoredEntry } from '../../../trace/entries.js';
import { itemsOf } from '../../../trace/log.js';
import { after, endOf, startOn, type Reached } from '../playthrough.js';
import { probed, probesAt, scopeOf, type Probed } from '../probes.js';
import type { Scene, Table } from '../scenes/scene.js';
import { layTable } from '../scenes/table.js';
import { startOf, type Script } from '../script.js';
import { joined, tableFor } from './circumstance.js';
import type { CaseRow } from './index.js';

// One rule makes the cases for faults that show only in combination. Each plain case is played again under each set of
// circumstances, less those that cannot come before its rule. If that blunts its edge, the circumstances that act in
// its own rule are taken out of the set, and each gets a case to itself.

/** A moment of a playthrough that is played again, and the moment of the plain playthrough that it stands for. */
interface Retraced extends Reached {
  twin?: Probed;
}

/** The playthrough's moves from another position. Each of `wishes` is made once, where a step ends or a new one comes between. */
function retrace(moments: readonly Probed[], position: Position, wishes: CoupEvent[]): Retraced[] {
  const again: Retraced[] = [{ snapshot: startOn(position), isLeadIn: true }];
  const last = (): Retraced => again.at(-1) as Retraced;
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
  for (const twin of moments) {
    const { send, snapshot, isLeadIn, isOutOfReach } = twin;
    while (send && endsStep(send) && grant());
    if (send && !make(send)) continue;
    const isAstray = (): boolean => stepOf(last().snapshot) !== stepOf(snapshot);
    while (isAstray() && grant());
    if (isAstray()) break;
    Object.assign(last(), { twin, isLeadIn, isOutOfReach });
  }
  return again;
}

const entriesOf = (moments: readonly Reached[]): StoredEntry[] => itemsOf(endOf(moments).context.log);

function canPrecede({ moments, rule }: Script): (circumstance: CaseRow) => boolean {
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

/** What a rule changes in a playthrough, and whether that stops at the end of a track. */
const effectsOf = (moments: readonly Reached[], rule: string): string[] =>
  entriesOf(moments)
    .filter(({ citation }) => citation.rule === rule)
    .flatMap(({ changes }) => changes)
    .map(({ place, field, after }) => `${place} ${field} ${after === 0 || after === TRACKS.aid.max}`);

/** The plain case again, under each set of circumstances. */
export function underCircumstances(plain: Script, scene: Scene, sets: readonly CaseRow[][]): Probed[][] {
  const { moments, rule } = plain;
  const start = startOf(moments);
  const positionFrom = (table: Table): Position | false => {
    const board = toBoard({ ...layTable(table), rules: start.rules });
    return boardIssues(board).length === 0 && toPosition(board);
  };
  // What the scene itself sets is kept.
  const under = (table: Table, row: CaseRow): Table => joined(table, tableFor(row, table, start.rules));
  function ifPossible(table: Table, circumstance: CaseRow): Table {
    const laid = under(table, circumstance);
    return positionFrom(laid) ? laid : table;
  }

  const made = new Set([JSON.stringify([start, []])]);
  function playedUnder(set: readonly CaseRow[]): Probed[][] {
    const position = (positionFrom(set.reduce(under, scene.table)) ||
      positionFrom(set.reduce(ifPossible, scene.table))) as Position;
    const wishes = set.flatMap(({ play = [] }) => play);
    if (made.size === made.add(JSON.stringify([position, wishes])).size) return [];
    const again = retrace(moments, position, wishes);
    const alike = new Set(again.filter(({ snapshot, twin }) => twin && judgesAlike(snapshot, twin)));
    const effects = effectsOf(again, rule);
    const keepsEdge =
      alike.size === moments.length && effectsOf(moments, rule).every((one) => effects.includes(one));
    const bearing = set.filter(({ cases }) => cases.changes?.includes(rule));
    if (!keepsEdge && bearing.length && set.length > 1)
      return [set.filter((one) => !bearing.includes(one)), ...bearing.map((one) => [one])].flatMap(
        playedUnder,
      );
    if (again.every(({ isLeadIn }) => isLeadIn)) return [];
    return [
      probed(again, (moment) =>
        alike.has(moment) ? moment.twin : probesAt(moment.snapshot, scopeOf(scene)),
      ),
    ];
  }

  const precedes = canPrecede(plain);
  return sets
    .map((set) => set.filter(precedes))
    .filter((set) => set.length)
    .flatMap(playedUnder);
}
