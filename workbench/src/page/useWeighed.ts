import type { CoupEvent } from 'fitl-coup';
import { useState } from 'react';
import { snapshotOf } from './context';
import { usePage } from './usePage';

/** The move that the player is looking at. It belongs to one moment of one game, and is dropped with it. */
export function useWeighed(): [CoupEvent | undefined, (event: CoupEvent | undefined) => void] {
  const page = usePage();
  const now = page.game.draft ? undefined : snapshotOf(page);
  const [moment, setMoment] = useState(now);
  const [weighed, setWeighed] = useState<CoupEvent>();
  if (moment !== now) {
    setMoment(now);
    setWeighed(undefined);
  }
  return [weighed, setWeighed];
}
