import { useState, type ReactNode } from 'react';

interface Props {
  name: string;
  onRename: (name: string) => void;
  /** What stands there while the name is not being typed. */
  children: ReactNode;
}

export function Renamable({ name, onRename, children }: Props): ReactNode {
  const [isTyping, setTyping] = useState(false);
  function finish(typed: string): void {
    setTyping(false);
    if (typed.trim()) onRename(typed.trim());
  }
  return (
    <>
      {isTyping ? (
        <input
          type="text"
          aria-label="Name"
          defaultValue={name}
          maxLength={80}
          autoFocus
          onFocus={({ target }) => target.select()}
          onBlur={({ target }) => finish(target.value)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
      ) : (
        children
      )}
      <button aria-label={`Rename ${name}`} onClick={() => setTyping(true)}>
        ✎
      </button>
    </>
  );
}
