import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';

interface Props {
  name: string;
  onRename: (name: string) => void;
  /** What stands there while the name is not being typed. */
  children: ReactNode;
}

export function Renamable({ name, onRename, children }: Props): ReactNode {
  const [isTyping, setTyping] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  function finish(typed: string): void {
    setTyping(false);
    if (typed.trim() && typed.trim() !== name) onRename(typed.trim());
  }
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    // The key would otherwise go on to close the dialog, or to press the button that takes the focus.
    event.preventDefault();
    if (event.key === 'Escape') event.currentTarget.value = name;
    button.current?.focus();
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
          onKeyDown={onKeyDown}
        />
      ) : (
        children
      )}
      <button ref={button} aria-label={`Rename ${name}`} onClick={() => setTyping(true)}>
        ✎
      </button>
    </>
  );
}
