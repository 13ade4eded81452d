import type { AnyStateNode } from 'xstate';
import { sentenceOf } from '../host/implementations.js';
import type { GuardName } from '../machines/plumbing/wiring.js';
import type { CoupEvent } from '../state/events.js';
import { createCanvas } from './canvas.js';
import { createCardBar } from './card-bar.js';
import { detailsOf } from './details.js';
import { area, button, div, element, signButton, span } from './element.js';
import type { ActorHistory } from './feed.js';
import { createOverview } from './overview.js';
import { partOf, summaryOf, titleOf } from './parts.js';
import { createPlayback } from './playback.js';
import { displayOf, type Interest, type Display, type PanelPart } from './display.js';
import { createShell, type Theme } from './shell.js';
import { createStory } from './story.js';
import { createTooltip } from './tooltip.js';

export interface Panel {
  root: HTMLElement;
  /** Turns to what the reader or the host asks for, or with nothing to the present. */
  look: (interest?: Interest) => void;
  /** Shows the same things again, as they now are. */
  refresh: () => void;
  /** Ends the panel, and gives what the reader had open. */
  stop: () => Interest;
}

interface Source {
  history: () => ActorHistory;
  /** The move that a player is weighing. */
  weighed: () => CoupEvent | undefined;
  theme?: Theme;
  onExample?: (name: string) => void;
}

const KEY = {
  active: 'Active',
  passed: 'Passed',
  step: 'Waits for a move',
  automatic: 'Automatic',
  final: 'Final',
};

const legend = (): HTMLElement =>
  div('key', ...Object.entries(KEY).map(([kind, text]) => span('', element('i', { className: kind }), text)));

/** The overview, one part of the chart, and the story of a move, all at the same moment of the game. */
export function createPanel({ history, weighed, theme, onExample }: Source, opening: Interest): Panel {
  let interest = opening;
  let display: Display;
  let isDue = false;
  let overview: (PanelPart & { of: AnyStateNode }) | undefined;

  /** Many moves may come at once, as when a game is replayed, and only the last is drawn. */
  function refresh(): void {
    if (!isDue) queueMicrotask(render);
    isDue = true;
  }

  function look(next: Interest = {}): void {
    playback.pause();
    interest = next;
    refresh();
  }

  const go = (cursor: number): void => void (history().visits[cursor] && look({ cursor }));
  const open = (node: AnyStateNode): void => look({ ...interest, selection: { node, part: partOf(node) } });

  const canvas = createCanvas((selection) => look({ ...interest, selection }));
  const cardBar = createCardBar(go);
  const playback = createPlayback(go);
  const story = createStory(go);
  const details = area('details', 'Details');
  const rail = div('rail');
  const title = element('p', { className: 'part' });
  const tooltip = createTooltip(canvas.root, (name) => sentenceOf(display.machine, name as GuardName));
  const shell = createShell(theme);
  const tools = [
    signButton('−', 'Zoom out', canvas.zoomOut),
    signButton('+', 'Zoom in', canvas.zoomIn),
    button('tool', canvas.fit, 'Fit'),
    shell.toggle,
  ];
  shell.content.append(
    rail,
    div('main', div('bar', title, ...tools), canvas.root, legend()),
    div('side', playback.root, details, story.root),
    tooltip,
  );

  function render(): void {
    isDue = false;
    display = displayOf(history(), interest, weighed());
    const { root } = display.machine;
    if (overview?.of !== root) {
      overview = { ...createOverview(root, open), of: root };
      rail.replaceChildren(cardBar.root, overview.root);
    }
    title.replaceChildren(
      element('strong', {}, titleOf(display.part)),
      ' ',
      span('summary', summaryOf(display.part)),
    );
    if (details.matches(':focus-within')) details.focus();
    details.replaceChildren(...detailsOf({ ...display, onExample }, go));
    details.scrollTop = 0;
    for (const view of [cardBar, overview, canvas, playback, story]) view.show(display);
  }

  function stop(): Interest {
    playback.pause();
    canvas.stop();
    return interest;
  }

  refresh();
  return { root: shell.host, look, refresh, stop };
}
