import { viewOf, type CoupEvent } from 'fitl-coup';
import { useMemo, type ReactNode } from 'react';
import { ForecastButton, ForecastPane, useForecast } from '../advice/Forecast';
import { HintsPane } from '../advice/HintsPane';
import { useHints } from '../advice/useHints';
import { useWarnings } from '../advice/useWarnings';
import { drafted } from '../edit/draft';
import { Editor } from '../edit/Editor';
import { CardsPane } from '../panes/CardsPane';
import { HistoryPane } from '../panes/HistoryPane';
import { Panes, type PaneName } from '../panes/Panes';
import { PlayTable } from '../play/PlayTable';
import { haveSeatsPlayed } from '../play/seats';
import { snapshotOf } from './context';
import { usePage } from './usePage';
import type { Layout } from './useWindow';

interface Props {
  layout: Layout;
  pane: PaneName | undefined;
  onPane: (pane: PaneName | undefined) => void;
  onWeigh: (event: CoupEvent | undefined) => void;
}

/** The table, in play or in the editor, and the panes that go with it. */
export function TableView({ layout, pane, onPane, onWeigh }: Props): ReactNode {
  const page = usePage();
  const { game, timeline } = page;
  const { acts, position } = viewOf(snapshotOf(page));
  const draft = useMemo(() => game.draft && drafted({ game, timeline }), [game, timeline]);
  const advice = useHints();
  const warnings = useWarnings();
  const isBetweenRounds = acts === 'host';
  const reply = useForecast(
    isBetweenRounds && !draft?.faults.length ? (draft?.position ?? position) : undefined,
  );
  const forecast = isBetweenRounds && <ForecastButton reply={reply} onClick={() => onPane('Forecast')} />;
  const panes = {
    History: !draft && <HistoryPane warnings={warnings} />,
    Forecast: isBetweenRounds && <ForecastPane reply={reply} />,
    Cards: <CardsPane position={draft?.position ?? position} />,
    Hints: !draft && <HintsPane advice={advice} />,
  };
  return (
    <div
      className={layout.isRoomy ? 'table roomy' : 'table'}
      data-seats-played={!draft && haveSeatsPlayed(page)}
    >
      {draft ? (
        <Editor draft={draft} forecast={forecast} />
      ) : (
        <PlayTable
          advice={advice}
          warnings={warnings}
          forecast={forecast}
          onWeigh={onWeigh}
          onExplain={() => onPane('Hints')}
        />
      )}
      {(pane || layout.isRoomy) && <Panes panes={panes} wanted={pane} layout={layout} onPane={onPane} />}
    </div>
  );
}
