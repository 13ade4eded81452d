import type { Census, Place, Position } from 'fitl-coup';

/** A table as it is drawn: a moment of the game, or a draft. */
export interface Scene extends Census {
  position: Position;
  /** The places and tracks that have just changed. A track has its earlier value. */
  changed: ReadonlyMap<string, unknown>;
  /** The places that the next pick may be. */
  lit: ReadonlySet<Place>;
  picked: readonly (Place | undefined)[];
  /** The spaces whose ARVN Troops must leave. */
  mustMove: readonly Place[];
}
