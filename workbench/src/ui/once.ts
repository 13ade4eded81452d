import type { MouseEvent } from 'react';

/** A click handler that ignores the second half of a double click, wherever the first half fell. */
export const once =
  (act: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) act();
  };
