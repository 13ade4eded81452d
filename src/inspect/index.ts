import type { InspectionEvent } from 'xstate';
import type { CoupEvent } from '../state/events.js';
import { createFeed, type Whereabouts } from './feed.js';
import { createPanel, type Panel } from './panel.js';

export type { Whereabouts };

/** A live picture of the statechart. It contacts no other host. */
export interface LiveChart {
  /** Give this to `createActor` as its `inspect` option. */
  inspect: (event: InspectionEvent) => void;
  /** Draws the chart in an element, which sets its size. Returns a function that takes it out again. */
  mount: (container: Element) => () => void;
  /** Shows which guards hold and which fail for a move that the player is weighing. */
  showMove: (event: CoupEvent | undefined) => void;
  /** What the picture shows, for hosts that draw their own. It needs no DOM. */
  whereabouts: () => Whereabouts;
}

/** Makes a chart that follows whichever actor is given its `inspect`. */
export function createLiveChart(): LiveChart {
  const panels = new Set<Panel>();
  const feed = createFeed(() => panels.forEach((panel) => panel.follow()));
  return {
    inspect: feed.inspect,
    whereabouts: feed.whereabouts,
    showMove: (event) => panels.forEach((panel) => panel.showMove(event)),
    mount(container) {
      const panel = createPanel(feed);
      container.append(panel.root);
      panels.add(panel);
      panel.follow();
      return () => {
        panels.delete(panel);
        panel.stop();
        panel.root.remove();
      };
    },
  };
}
