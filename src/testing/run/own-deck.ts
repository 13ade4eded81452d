import type { Position } from '../../board/position.js';
import { coupMachine } from '../../host/machines.js';
import { take } from '../../host/play-out.js';
import { stepOf } from '../../host/step.js';
import { whyNot } from '../../host/why-not.js';
import type { CoupSnapshot } from '../../machines/index.js';
import { EVENT_TYPES } from '../../state/events.js';
import { itemsOf } from '../../trace/log.js';
import type { Probed } from '../games/probes.js';

// Where a game names no next card, our machine waits to be told one. A host that owns its deck deals it.

const ALL_BUT_END_CARD = new Set(EVENT_TYPES.filter((type) => type !== 'endCard'));

/** `roundMachine` has ended by then, so `coupMachine` takes its place. */
function awaitingCard(snapshot: CoupSnapshot): CoupSnapshot {
  if (snapshot.status === 'active') return snapshot;
  const context = { ...snapshot.context, machine: null, variant: null };
  return coupMachine.resolveState({ value: 'awaitingCard', context }) as CoupSnapshot;
}

/**
 * The moment once our machine has drawn the card that the adapter's table has in play, if ours is waiting for a card and that
 * one could come next. A card that has been finished could not. The new card is no part of the game, so only the table is compared.
 */
export function withCardDealt(moment: Probed, table: unknown): Probed {
  const { snapshot } = moment;
  const card = (table as Partial<Position> | undefined)?.cards?.played;
  if (!card || stepOf(snapshot) !== 'awaitingCard') return moment;
  const [waiting, reveal] = [awaitingCard(snapshot), { type: 'revealCard', card } as const];
  const wasFinished = itemsOf(snapshot.context.log).some(
    ({ details }) => details.type === 'cardFinished' && details.card === card,
  );
  // The wrong card is the fault to tell of, and not that it can be ended.
  if (wasFinished || whyNot(waiting, reveal)) return { ...moment, onlyMoves: ALL_BUT_END_CARD };
  return { ...moment, snapshot: take(waiting, reveal), accepts: [], refuses: [], isAtLackedStep: true };
}
