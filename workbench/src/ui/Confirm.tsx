import { TapButton } from 'fitl-coup/react';
import { useState, type ReactNode } from 'react';

interface Props {
  /** What the button does, in a word, and in full. */
  verb: string;
  label: string;
  onConfirm: () => void;
}

/** A button for what Undo cannot take back. It asks first. */
export function Confirm({ verb, label, onConfirm }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {isAsking && (
        <TapButton className="danger" onTap={onConfirm}>
          {verb} for good
        </TapButton>
      )}
      <TapButton aria-label={isAsking ? undefined : label} onTap={() => setAsking(!isAsking)}>
        {isAsking ? 'Keep' : verb}
      </TapButton>
    </>
  );
}
