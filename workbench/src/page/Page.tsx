import { lazy, Suspense, useState, type ReactNode } from 'react';
import { ExampleBar } from '../examples/ExampleBar';
import { useExample } from '../examples/useExample';
import type { PaneName } from '../panes/Panes';
import { Rewind } from '../panes/Rewind';
import { Question } from '../play/Question';
import { Header } from './Header';
import { Notices } from './Notices';
import { TableView } from './TableView';
import { usePage } from './usePage';
import { useWeighed } from './useWeighed';
import { useLayout, useWindowEvents } from './useWindow';

const NoChart = (): ReactNode => (
  <p className="opening problem" role="alert">
    The chart could not be fetched. Reload the page to try again.
  </p>
);

// The table needs none of the chart's code.
const ChartPane = lazy(() => import('../panes/ChartPane').catch(() => ({ default: NoChart })));

export function Page({ isOutdated }: { isOutdated?: boolean }): ReactNode {
  const layout = useLayout();
  const { id, game, timeline, question } = usePage();
  const [pane, setPane] = useState<PaneName>();
  const [weighed, setWeighed] = useWeighed();
  const example = useExample();
  useWindowEvents();
  return (
    <>
      <Header layout={layout} hasPane={!!pane} onMore={() => setPane(pane ? undefined : 'History')} />
      {example && <ExampleBar example={example} />}
      <Notices isOutdated={isOutdated} />
      <main
        className={`shows-${layout.view}`}
        data-cursor={`${game.spot.cursor} of ${timeline.events.length}`}
      >
        {layout.view !== 'chart' && (
          <TableView key={id} layout={layout} pane={pane} onPane={setPane} onWeigh={setWeighed} />
        )}
        {layout.view !== 'table' && (
          <Suspense fallback={<section className="chart" />}>
            <ChartPane weighed={weighed} />
          </Suspense>
        )}
        {layout.view === 'chart' && !game.draft && <Rewind />}
      </main>
      {question && <Question />}
    </>
  );
}
