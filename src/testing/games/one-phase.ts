import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { withChanges, type Change } from '../../board/changes.js';
import type { Faction } from '../../board/factions.js';
import { nodeOf, phaseOf, traceLength } from '../../host/step.js';
import { eventTransitions, withDescendants } from '../../host/transitions.js';
import type { RoundPhase } from '../../host/variant/options.js';
import type { CoupSnapshot } from '../../machines/index.js';
import { metaAt } from '../../machines/plumbing/states.js';
import { passBy, type CoupEvent } from '../../state/events.js';
import type { StoredEntry } from '../../trace/entries.js';
import { append, EMPTY_LOG, itemsOf, type Log } from '../../trace/log.js';
import { boardBefore, endOf, type Reached } from './playthrough.js';
import type { Probed } from './probes.js';

// An engine that has one phase plays the same games as any other, cut down to that phase. So it is asked all that a whole
// run would ask it there.

/** The states of a phase of the round. There are none if a variant skips it. */
function statesOf({ root }: AnyStateMachine, phase: RoundPhase): AnyStateNode[] {
  const state = withDescendants(root).find(({ key }) => key === phase);
  return Object.values(state?.states ?? {});
}

const movesAt = (steps: readonly AnyStateNode[]): ReadonlySet<string> =>
  new Set(steps.flatMap(eventTransitions).map(({ eventType }) => eventType));

/** An Event card's phase is not the round's. */
const isOf =
  (phase: RoundPhase) =>
  ({ citation, borrowedBy }: StoredEntry): boolean =>
    citation.phase === phase && !borrowedBy;

/** Our machine as the phase ended, which it has since run past. Only its table and its trace are wound back. */
export function atEndOf(phase: RoundPhase, snapshot: CoupSnapshot): CoupSnapshot {
  const { value, status, context, machine } = snapshot;
  const entries = itemsOf(context.log);
  const begin = entries.findIndex(isOf(phase));
  const end = entries.findIndex((entry, index) => index > begin && !isOf(phase)(entry));
  if (end < 0) return snapshot;
  const undone = entries.slice(end).flatMap(({ changes }) => changes);
  const board = withChanges(
    context.board,
    undone.reverse().map((change) => ({ ...change, after: change.before }) as Change),
  );
  const log = entries.slice(0, end).reduce<Log<StoredEntry>>(append, EMPTY_LOG);
  // A game that ends in a later phase is not over yet.
  const wound = { ...context, board, log, result: null };
  return machine.resolveState({ value, status, context: wound }) as CoupSnapshot;
}

/** The end of a phase. The engine is asked only whether it waits at a last step of the phase that the rules pass over. */
function ending(moment: Probed, phase: RoundPhase, lastStep?: AnyStateNode): Probed {
  const states = statesOf(moment.snapshot.machine, phase);
  const keys = states.map(({ key }) => key);
  const passedOver = states.slice(keys.indexOf(lastStep?.key ?? '') + 1).filter((one) => metaAt(one).acts);
  return {
    send: moment.send,
    snapshot: atEndOf(phase, moment.snapshot),
    accepts: [],
    refuses: passedOver
      .filter((step) => movesAt([step]).has('coupPass'))
      .map((step) => passBy(metaAt(step).acts as Faction)),
    onlyMoves: movesAt(passedOver),
    phaseEnd: {
      ranOn: moment.snapshot.context.board,
      mayEndGame: states.some(({ output }) => output === 'gameOver'),
    },
  };
}

/** The part of a game that lies in this phase of its first round. It is empty if the game never comes to that. */
export function withinPhase(moments: Probed[], phase?: RoundPhase): Probed[] {
  if (!phase || moments.length === 0) return moments;
  const waitsInPhase = ({ snapshot }: Reached): boolean =>
    phaseOf(nodeOf(snapshot)) === phase && !snapshot.context.borrowing;
  const firstEntry = itemsOf(endOf(moments).context.log).findIndex(isOf(phase));
  const first = moments.findIndex(
    (moment) => waitsInPhase(moment) || (firstEntry >= 0 && traceLength(moment.snapshot) > firstEntry),
  );
  if (first < 0) return [];

  const onlyMoves = movesAt(statesOf(endOf(moments).machine, phase).filter((one) => metaAt(one).acts));
  const isAsked = ({ type }: CoupEvent): boolean => onlyMoves.has(type);
  const kept: Probed[] = [];
  for (const moment of moments.slice(first)) {
    const before = kept.at(-1);
    kept.push(
      waitsInPhase(moment)
        ? { ...moment, refuses: moment.refuses.filter(isAsked), onlyMoves }
        : ending(moment, phase, before && nodeOf(before.snapshot)),
    );
    if (!waitsInPhase(moment)) break;
  }
  const { snapshot } = moments[first] as Probed;
  // VC may pick its Sabotage before Resources has made any entry.
  const since = Math.min(traceLength(snapshot), firstEntry < 0 ? Infinity : firstEntry);
  const { send, ...opening } = kept[0] as Probed;
  return kept.with(0, { ...opening, phaseStart: { board: boardBefore(snapshot, since), since } });
}
