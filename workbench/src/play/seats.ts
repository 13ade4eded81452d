import { viewOf, type Faction } from 'fitl-coup';
import { snapshotAt } from '../game/timeline';
import type { Shown } from '../page/context';

/** The faction that acts after so many moves, if it plays itself. */
export const selfPlayingAt = ({ game, timeline }: Shown, moves = game.spot.cursor): Faction | undefined =>
  game.selfPlaying?.find((seat) => seat === viewOf(snapshotAt(timeline, moves)).acts);

/** Whether a seat that plays itself has moved since the player did. */
export function haveSeatsPlayed(shown: Shown): boolean {
  const { since, cursor } = shown.game.spot;
  return Array.from({ length: cursor - since }).some((_, index) => selfPlayingAt(shown, since + index));
}
