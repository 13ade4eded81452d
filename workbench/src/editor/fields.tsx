import { useId, useState, type ReactNode } from 'react';
import { useDraft } from './draft';

interface FieldProps {
  label: string;
  path: string;
}

interface Marks {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby'?: string;
}

/** A labelled control, with the faults at or under its path beside it. */
function Field({
  label,
  path,
  className = '',
  children,
}: FieldProps & { className?: string; children: (marks: Marks) => ReactNode }): ReactNode {
  const id = useId();
  const faults = useDraft().issues.filter((issue) => `${issue.path}.`.startsWith(`${path}.`));
  const faultId = faults.length ? `${id}-fault` : undefined;
  return (
    <div className={`field ${className}`}>
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-invalid': faults.length > 0, 'aria-describedby': faultId })}
      {faultId && (
        <p id={faultId} className="refusal">
          {faults.map(({ message }) => message).join('; ')}
        </p>
      )}
    </div>
  );
}

/** The faults of a group of fields as a whole, such as three Bases among a space's pieces. */
export function GroupFaults({ path }: { path: string }): ReactNode {
  const faults = useDraft().issues.filter((issue) => issue.path === path);
  return faults.map(({ message }) => (
    <p key={message} className="refusal">
      {message}
    </p>
  ));
}

export function TextField({ isCard, ...field }: FieldProps & { isCard?: boolean }): ReactNode {
  const { get, set } = useDraft();
  return (
    <Field {...field} className={isCard ? 'wide' : ''}>
      {(marks) => (
        <input
          {...marks}
          list={isCard ? 'card-names' : undefined}
          value={String(get(field.path) ?? '')}
          onChange={({ target }) => set(field.path, target.value)}
        />
      )}
    </Field>
  );
}

/** Cards separated by commas. */
export function CardsField(field: FieldProps): ReactNode {
  const { get, set } = useDraft();
  const [text, setText] = useState((get(field.path) as unknown[]).join(', '));
  function change(typed: string): void {
    setText(typed);
    set(
      field.path,
      typed
        .split(',')
        .map((card) => card.trim())
        .filter(Boolean),
    );
  }
  return (
    <Field {...field} className="wide">
      {(marks) => <input {...marks} value={text} onChange={({ target }) => change(target.value)} />}
    </Field>
  );
}

export function SelectField({
  options,
  fallback,
  ...field
}: FieldProps & { options: Record<string, string>; fallback?: string }): ReactNode {
  const { get, set } = useDraft();
  return (
    <Field {...field} className="wide">
      {(marks) => (
        <select
          {...marks}
          value={String(get(field.path) ?? fallback)}
          onChange={({ target }) => set(field.path, target.value)}
        >
          {Object.entries(options).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function FlagField({ fallback = false, ...field }: FieldProps & { fallback?: boolean }): ReactNode {
  const { get, set } = useDraft();
  return (
    <Field {...field} className="flag">
      {(marks) => (
        <input
          {...marks}
          type="checkbox"
          checked={!!(get(field.path) ?? fallback)}
          onChange={({ target }) => set(field.path, target.checked)}
        />
      )}
    </Field>
  );
}

/** Any number of a few names. */
export function SetField({
  label,
  path,
  options,
  fallback = [],
}: FieldProps & { options: Record<string, string>; fallback?: readonly string[] }): ReactNode {
  const { get, set } = useDraft();
  const chosen = (get(path) ?? fallback) as string[];
  const toggle = (name: string): void =>
    set(
      path,
      Object.keys(options).filter((one) => chosen.includes(one) !== (one === name)),
    );
  return (
    <div className="set" role="group" aria-label={label}>
      <span>{label}:</span>
      {Object.entries(options).map(([name, text]) => (
        <label key={name}>
          <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} /> {text}
        </label>
      ))}
    </div>
  );
}
