import { useState, type ReactNode } from 'react';
import { once } from './once';

interface Props {
  /** What the button does, in a word, and in full. */
  verb: string;
  label: string;
  onConfirm: () => void;
}

/** A button for what Undo cannot take back. It turns into "Keep", so a double tap does no harm. */
export function Confirm({ verb, label, onConfirm }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {isAsking && (
        <button className="danger" onClick={once(onConfirm)}>
          {verb} for good
        </button>
      )}
      <button
        className="confirm"
        aria-label={isAsking ? undefined : label}
        onClick={() => setAsking(!isAsking)}
      >
        {isAsking ? 'Keep' : verb}
      </button>
    </>
  );
}
