import type { ReactNode } from 'react';
import { useSend } from '../page/usePage';

export function useSet(): (path: string, value: unknown) => void {
  const send = useSend();
  return (path, value) => send({ type: 'change', values: { [path]: value } });
}

interface StepperProps {
  name: string;
  value: number;
  min?: number;
  onChange: (value: number) => void;
  /** What stands over it, if not its name. */
  children?: ReactNode;
}

/** A number to tap up and down, or to type. Tab stops only at the number, where the arrow keys step it. */
export function Stepper({ name, value, min = 0, onChange, children = name }: StepperProps): ReactNode {
  const set = (wanted: number): void => onChange(Math.max(min, Math.trunc(wanted) || 0));
  return (
    <div className={value ? 'stepper' : 'stepper zero'}>
      <span aria-hidden="true">{children}</span>
      <button aria-label={`Lower ${name}`} tabIndex={-1} onClick={() => set(value - 1)}>
        −
      </button>
      <input
        type="number"
        inputMode="numeric"
        aria-label={name}
        value={String(value)}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => set(target.valueAsNumber)}
      />
      <button aria-label={`Raise ${name}`} tabIndex={-1} onClick={() => set(value + 1)}>
        +
      </button>
    </div>
  );
}

export function Flag({
  name,
  value,
  onChange,
}: {
  name: string;
  value: boolean;
  onChange: (value: boolean) => void;
}): ReactNode {
  return (
    <label>
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {name}
    </label>
  );
}

interface SomeOfProps {
  name: string;
  options: Record<string, string>;
  value: readonly string[];
  onChange: (value: string[]) => void;
}

/** Any number of a few names. */
export function SomeOf({ name, options, value, onChange }: SomeOfProps): ReactNode {
  const toggle = (key: string): void =>
    onChange(Object.keys(options).filter((one) => value.includes(one) !== (one === key)));
  return (
    <div className="some-of" role="group" aria-label={name}>
      <span>{name}</span>
      {Object.entries(options).map(([key, words]) => (
        <Flag key={key} name={words} value={value.includes(key)} onChange={() => toggle(key)} />
      ))}
    </div>
  );
}
