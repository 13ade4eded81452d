import type { Board } from './board.js';
import { coinPieces, insurgentPieces, nvaPieces, vcPieces, type Pieces } from './pieces.js';
import { CITIES_AND_PROVINCES, LAOS_AND_CAMBODIA, type SpaceId } from './spaces.js';

/** The side that controls a City or Province [1.7]. */
export type Control = 'coin' | 'nva';

/** Who controls each City and Province. Spaces that nobody controls are left out. */
export type ControlMap = Partial<Record<SpaceId, Control>>;

/** `COIN Control`, `NVA Control` or `no Control`. */
export const controlName = (side?: Control | null): string =>
  side ? `${side.toUpperCase()} Control` : 'no Control';

/** Control of a City or Province with these pieces [1.7]. */
export function controlOf(pieces: Pieces): Control | undefined {
  const coin = coinPieces(pieces);
  if (coin > insurgentPieces(pieces)) return 'coin';
  return nvaPieces(pieces) > coin + vcPieces(pieces) ? 'nva' : undefined;
}

export function controlMap(board: Board): ControlMap {
  const map: ControlMap = {};
  for (const id of CITIES_AND_PROVINCES) {
    const control = controlOf(board.spaces[id]);
    if (control) map[id] = control;
  }
  return map;
}

/** The spaces of Laos and Cambodia that have COIN Control [6.2.2]. */
export const coinAbroad = ({ spaces }: Board): SpaceId[] =>
  LAOS_AND_CAMBODIA.filter((id) => controlOf(spaces[id]) === 'coin');
