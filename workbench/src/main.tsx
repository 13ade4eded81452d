import { createRoot } from 'react-dom/client';
import { openLibrary } from './library/library';
import { opening, type Served, type ServedFaults } from './library/opening';
import { preferences } from './library/preferences';
import { PageActor } from './page/usePage';
import { Workbench } from './page/Workbench';
import './styles/index.css';

const library = openLibrary();
const served = document.getElementById('game')?.textContent;
const input = {
  library,
  preferences: preferences.get(),
  ...(await opening(library, served ? (JSON.parse(served) as Served | ServedFaults) : undefined)),
};

createRoot(document.getElementById('root') as HTMLElement).render(
  <PageActor.Provider options={{ input }}>
    <Workbench />
  </PageActor.Provider>,
);
