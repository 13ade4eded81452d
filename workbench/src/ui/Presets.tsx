import { PRESETS, type Preset } from 'fitl-coup';
import { useId, type ReactNode } from 'react';

/** The presets, each with what it is. */
export function Presets({
  value,
  onChange,
}: {
  value: Preset;
  onChange: (preset: Preset) => void;
}): ReactNode {
  const group = useId();
  return (Object.keys(PRESETS) as Preset[]).map((preset) => (
    <label key={preset}>
      <input type="radio" name={group} checked={preset === value} onChange={() => onChange(preset)} />
      <span>
        <b>{preset}</b>: {PRESETS[preset].about}
      </span>
    </label>
  ));
}
