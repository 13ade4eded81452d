import { toPosition } from '../../board/board.js';
import type { Position } from '../../board/position.js';
import { copy } from '../../board/values.js';
import { positionOf, stepOf } from '../../host/step.js';
import { whyNot, type Refusal } from '../../host/why-not.js';
import { bareMove } from '../../state/events.js';
import type { Case, Moment } from './case.js';
import type { Probed } from './probes.js';

/** A case as the runner takes it, with our machine at each moment. */
export interface PlayedCase extends Pick<Case, 'name' | 'rule' | 'ruling'> {
  moments: Probed[];
  /** The name of the plain case that this one plays again in other circumstances. */
  plain?: string;
}

/** The position without `borrowers` and `underWay`. Those are this package's own notes, which no engine has to keep. */
function withoutNotes(position: Position): Position {
  const { borrowers, underWay, ...cards } = position.cards;
  return { ...position, cards };
}

/** The position that an adapter is started on. */
export function startOf(moments: readonly Probed[]): Position {
  const { phaseStart, snapshot } = moments[0] as Probed;
  return phaseStart ? withoutNotes(toPosition(phaseStart.board)) : toPosition(snapshot.context.start);
}

const toMoment = ({ send, snapshot, accepts, refuses, phaseEnd }: Probed): Moment => ({
  ...(send && { send: bareMove(send) }),
  step: stepOf(snapshot),
  position: withoutNotes(positionOf(snapshot)),
  ...copy({ ranking: snapshot.context.result?.ranking ?? (phaseEnd?.mayEndGame ? null : undefined) }),
  accepts: accepts.map(bareMove),
  refuses: refuses.map((event) => {
    const { code, rule } = whyNot(snapshot, event) as Refusal;
    return { event: bareMove(event), code, rule };
  }),
});

export const toCase = ({ name, rule, ruling, moments }: PlayedCase): Case => ({
  name,
  rule,
  ...(ruling && { ruling }),
  position: startOf(moments),
  moments: moments.map(toMoment),
});
