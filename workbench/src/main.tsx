import { createLiveChart } from 'fitl-coup/inspect';
import { createRoot } from 'react-dom/client';
import { openLibrary } from './library/library';
import { opening, type Served, type ServedFaults } from './library/opening';
import { Page } from './page/Page';
import { PageActor } from './page/usePage';
import './styles/index.css';

const library = openLibrary();
const served = document.getElementById('game')?.textContent;
const input = {
  library,
  ...(await opening(library, served ? (JSON.parse(served) as Served | ServedFaults) : undefined)),
};

createRoot(document.getElementById('root') as HTMLElement).render(
  <PageActor.Provider options={{ input }}>
    <Page chart={createLiveChart()} />
  </PageActor.Provider>,
);
