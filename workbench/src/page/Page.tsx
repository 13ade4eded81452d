import type { LiveChart } from 'fitl-coup/inspect';
import type { ReactNode } from 'react';
import { ChartPane } from '../panes/ChartPane';
import { Rewind } from '../panes/Rewind';
import { Header } from './Header';
import { Notices } from './Notices';
import { TableView } from './TableView';
import { usePage } from './usePage';
import { useScene } from './useScene';
import { useLayout, useWindowEvents } from './useWindow';

export function Page({ chart }: { chart: LiveChart }): ReactNode {
  const layout = useLayout();
  const shown = useScene();
  const { id } = usePage();
  useWindowEvents();
  return (
    <>
      <Header layout={layout} />
      <Notices />
      <main className={`shows-${layout.view}`}>
        {layout.view !== 'chart' && (
          <TableView key={id} shown={shown} shape={layout.shape} onWeigh={chart.showMove} />
        )}
        {layout.view !== 'table' && (
          <ChartPane chart={chart} weighed={'offer' in shown ? shown.offer.events : undefined} />
        )}
        {layout.view === 'chart' && 'offer' in shown && <Rewind />}
      </main>
    </>
  );
}
