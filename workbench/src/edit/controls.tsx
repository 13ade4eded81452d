import { factionName, FACTIONS } from 'fitl-coup';
import { useState, type ReactNode } from 'react';
import { useSend } from '../page/usePage';

export function useSet(): (path: string, value: unknown) => void {
  const send = useSend();
  return (path, value) => send({ type: 'change', step: { [path]: value } });
}

export const FACTION_NAMES = Object.fromEntries(FACTIONS.map((faction) => [faction, factionName(faction)]));

interface StepperProps {
  name: string;
  /** What stands over it, if not its name. */
  label?: string;
  value: number;
  /** Where the buttons stop. A number typed beyond them is kept, for the draft to refuse. */
  min?: number;
  max?: number;
  onChange: (value: number) => void;
}

/** A number to tap up and down, or to type. Tab stops only at the number, where the arrow keys step it. */
export function Stepper({
  name,
  label = name,
  value,
  min = 0,
  max = Infinity,
  onChange,
}: StepperProps): ReactNode {
  // A lone minus sign is no number yet, and must stay in the field until the digits follow.
  const [isBlank, setBlank] = useState(false);
  return (
    <div className={value ? 'stepper' : 'stepper zero'}>
      <span aria-hidden="true">{label}</span>
      <button aria-label={`Lower ${name}`} tabIndex={-1} onClick={() => onChange(Math.max(min, value - 1))}>
        −
      </button>
      <input
        type="number"
        // A phone's pad of digits has no minus sign.
        inputMode={min < 0 ? undefined : 'numeric'}
        aria-label={name}
        value={isBlank && !value ? '' : value}
        onFocus={({ target }) => target.select()}
        onBlur={() => setBlank(false)}
        onChange={({ target }) => {
          setBlank(target.value === '');
          onChange(target.valueAsNumber || 0);
        }}
      />
      <button aria-label={`Raise ${name}`} tabIndex={-1} onClick={() => onChange(Math.min(max, value + 1))}>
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
