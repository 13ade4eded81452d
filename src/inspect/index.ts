import type { InspectionEvent } from 'xstate';
import { transitionName } from '../host/example-names.js';
import type { CoupEvent } from '../state/events.js';
import type { Interest } from './display.js';
import { createFeed, type Whereabouts } from './feed.js';
import { createPanel, type Panel } from './panel.js';
import type { Theme } from './shell.js';
import type { Visit } from './visits.js';

export { inspectorOptions } from './stately.js';
export type { Whereabouts };

/** How a live chart looks, and what it offers. */
export interface LiveChartOptions {
  /** Without this, the chart follows the CSS `color-scheme` of the element that it is mounted in. */
  theme?: Theme;
  /**
   * With this, each transition offers Show me, and each guard on a move Show a refusal. It is called with the name of
   * what is asked for, such as `degradeTrail.always.trailHeld` or `pacifyUS.coupPacifyUS/hasPolice`.
   */
  onExample?: (name: string) => void;
}

/** A live picture of the statechart. It contacts no other host. */
export interface LiveChart {
  /** Give this to `createActor` as its `inspect` option. */
  inspect: (event: InspectionEvent) => void;
  /**
   * Draws the chart in an element, which sets its size. Returns a function that takes it out again. It suits a React
   * `ref`, whose null draws nothing.
   */
  mount: (container: Element | null) => () => void;
  /** Shows which guards hold and which fail for a move that the player is weighing. */
  showMove: (event: CoupEvent | undefined) => void;
  /** Goes to the state that made the trace's entry at `index`. False if the chart knows of no such entry. */
  showEntry: (index: number) => boolean;
  /** Goes to where the transition of this name was last taken. False if it never was. */
  showTransition: (name: string) => boolean;
  /** What the picture shows, for hosts that draw their own. It needs no DOM. */
  whereabouts: () => Whereabouts;
}

/** Makes a chart that follows whichever actor is given its `inspect`. */
export function createLiveChart(options: LiveChartOptions = {}): LiveChart {
  const panels = new Set<Panel>();
  let weighed: CoupEvent | undefined;
  /** What the reader had open when the chart was last taken out. It comes back with the chart, unless the game has moved. */
  let lastOpen: Interest = {};
  const feed = createFeed(() => {
    weighed = undefined;
    lastOpen = {};
    panels.forEach((panel) => panel.look());
  });

  function showVisit(isWanted: (visit: Visit) => boolean, isPointedAt = false): boolean {
    const cursor = feed.history().visits.findLastIndex(isWanted);
    if (cursor >= 0) panels.forEach((panel) => panel.look({ cursor, isPointedAt }));
    return cursor >= 0;
  }

  return {
    inspect: feed.inspect,
    whereabouts: feed.whereabouts,
    showMove(event) {
      weighed = event;
      panels.forEach((panel) => (event ? panel.look() : panel.refresh()));
    },
    showEntry: (index) => showVisit(({ start, end }) => start <= index && index < end),
    showTransition: (name) => showVisit(({ hop }) => !!hop && transitionName(hop.taken) === name, true),
    mount(container) {
      if (!container) return () => undefined;
      const panel = createPanel({ ...options, history: feed.history, weighed: () => weighed }, lastOpen);
      container.append(panel.root);
      panels.add(panel);
      return () => {
        panels.delete(panel);
        lastOpen = panel.stop();
        panel.root.remove();
      };
    },
  };
}
