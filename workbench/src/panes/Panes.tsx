import type { ReactNode } from 'react';
import { useSend } from '../page/usePage';
import type { Layout } from '../page/useWindow';

export type PaneName = 'History' | 'Forecast' | 'Cards' | 'Hints';

interface Props {
  /** A pane that does not apply now is false. */
  panes: Record<PaneName, ReactNode>;
  wanted: PaneName | undefined;
  layout: Layout;
  onPane: (pane: PaneName | undefined) => void;
}

export function Panes({ panes, wanted, layout, onPane }: Props): ReactNode {
  const send = useSend();
  const names = (Object.keys(panes) as PaneName[]).filter((name) => panes[name]);
  const open = names.find((name) => name === wanted) ?? (names[0] as PaneName);
  return (
    <aside className="panes" onKeyDown={({ key }) => key === 'Escape' && onPane(undefined)}>
      <nav className="tabs" aria-label="Panes">
        {names.map((name) => (
          <button key={name} aria-pressed={name === open} onClick={() => onPane(name)}>
            {name}
          </button>
        ))}
        {layout.isNarrow && (
          <button onClick={() => send({ type: 'prefer', preferences: { view: 'chart' } })}>Chart</button>
        )}
        {!layout.isRoomy && (
          <button className="close" aria-label="Close the pane" onClick={() => onPane(undefined)}>
            ×
          </button>
        )}
      </nav>
      {panes[open]}
    </aside>
  );
}
