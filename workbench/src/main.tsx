import { createLiveChart } from 'fitl-coup/inspect';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { createStore } from './game/store';

const chart = createLiveChart();
const store = createStore(chart.inspect, document.getElementById('game')?.textContent);

createRoot(document.getElementById('root') as HTMLElement).render(<App store={store} chart={chart} />);
