import type { CoupEvent } from 'fitl-coup';
import type { LiveChart } from 'fitl-coup/inspect';
import { useState, type ReactNode } from 'react';
import { ChartPane } from '../panes/ChartPane';
import type { PaneName } from '../panes/Panes';
import { Rewind } from '../panes/Rewind';
import { Question } from '../play/Question';
import { useLinks } from '../transfer/useLinks';
import { Header } from './Header';
import { Notices } from './Notices';
import { TableView } from './TableView';
import { usePage } from './usePage';
import { useLayout, useWindowEvents } from './useWindow';

export function Page({ chart }: { chart: LiveChart }): ReactNode {
  const layout = useLayout();
  const { id, game, run, question } = usePage();
  const [pane, setPane] = useState<PaneName>();
  const [weighed, setWeighed] = useState<CoupEvent>();
  useWindowEvents();
  useLinks();
  return (
    <>
      <Header layout={layout} hasPane={!!pane} onMore={() => setPane(pane ? undefined : 'History')} />
      <Notices />
      <main className={`shows-${layout.view}`} data-cursor={`${game.spot.cursor} of ${run.events.length}`}>
        {layout.view !== 'chart' && (
          <TableView key={id} layout={layout} pane={pane} onPane={setPane} onWeigh={setWeighed} />
        )}
        {layout.view !== 'table' && <ChartPane chart={chart} weighed={weighed} />}
        {layout.view === 'chart' && !game.draft && <Rewind />}
      </main>
      {question && <Question />}
    </>
  );
}
