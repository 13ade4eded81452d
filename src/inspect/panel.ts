import { chartOf, stateNamed, statesIn } from '../diagram/chart.js';
import { withOpenPhase } from '../diagram/fold.js';
import type { Layout, Rect } from '../diagram/layout.js';
import { drawChart } from '../diagram/svg.js';
import { nodeOf, phaseOf } from '../host/step.js';
import { checkGuards, type GuardCheck } from '../host/why-not.js';
import type { CoupEvent } from '../state/events.js';
import { PHASE_IDS, PHASES, type Phase } from '../trace/phases.js';
import { createCamera } from './camera.js';
import { stateDetails, transitionDetails } from './details.js';
import { element } from './element.js';
import type { Feed } from './feed.js';
import { STYLE } from './style.js';

export interface Panel {
  root: HTMLElement;
  /** Goes to the active state, after the actor has moved. */
  follow: () => void;
  showMove: (event: CoupEvent | undefined) => void;
  stop: () => void;
}

const CLICKABLE = '[data-state], [data-transition]';

/** An arrow stands for every transition between its two states. */
const idsOf = ({ dataset }: SVGElement): string[] => (dataset.state ?? dataset.transition ?? '').split(' ');

export function createPanel(feed: Feed): Panel {
  let chart = chartOf();
  const drawings = new Map<Phase, ReturnType<typeof drawChart>>();
  let open: Phase = 'cardBoundary';
  let layout: Layout | undefined;
  let selected: string | undefined;
  let move: { id: string; checks: GuardCheck[] } | undefined;

  const button = (text: string, onclick: () => void, ariaLabel: string | null = null): HTMLElement =>
    element('button', { type: 'button', onclick, ariaLabel }, text);
  const stage = element('div', { className: 'stage' });
  const viewport = element(
    'div',
    {
      className: 'viewport',
      tabIndex: 0,
      role: 'group',
      ariaLabel: 'Chart. Arrow keys pan, plus and minus zoom',
    },
    stage,
  );
  const details = element('div', {
    className: 'details',
    tabIndex: 0,
    role: 'group',
    ariaLabel: 'Details of the selection',
  });
  const camera = createCamera(viewport, stage);
  const tabs = new Map(
    PHASE_IDS.map((phase) => [
      phase,
      button(phase === chart.id ? 'Cards' : PHASES[phase], () => void show(phase)),
    ]),
  );
  const tools = [
    element('span', { className: 'key' }, 'Gold: active · Bold blue: taken · Dashed: automatic'),
    button('−', () => camera.zoomBy(0.8), 'Zoom out'),
    button('+', () => camera.zoomBy(1.25), 'Zoom in'),
    button('Fit', () => layout && camera.fit(layout)),
  ];
  const bar = (...children: HTMLElement[]): HTMLElement => element('div', { className: 'bar' }, ...children);
  const root = element(
    'div',
    { className: 'fitl-panel' },
    element('style', {}, STYLE),
    bar(...tabs.values()),
    bar(...tools),
    viewport,
    details,
  );

  function activePhase(): Phase {
    const snapshot = feed.snapshot();
    return snapshot ? phaseOf(nodeOf(snapshot)) : 'cardBoundary';
  }

  function mark(): void {
    const { active, way, last } = feed.whereabouts();
    const subject = selected ?? active.at(-1) ?? chart.id;
    for (const node of stage.querySelectorAll<SVGElement>(CLICKABLE)) {
      const ids = idsOf(node);
      node.classList.toggle(
        'active',
        ids.some((id) => active.includes(id)),
      );
      node.classList.toggle(
        'passed',
        ids.some((id) => way.has(id)),
      );
      node.classList.toggle(
        'last',
        ids.some((id) => last.has(id)),
      );
      node.classList.toggle(
        'selected',
        ids.some((id) => id === selected),
      );
      node.ariaCurrent = ids[0] === active.at(-1) ? 'step' : null;
      for (const word of node.querySelectorAll<SVGElement>('[data-guard]')) {
        const check =
          move?.id === ids[0] ? move?.checks.find(({ guard }) => guard === word.dataset.guard) : undefined;
        word.classList.toggle('holds', check?.holds === true);
        word.classList.toggle('fails', check?.holds === false);
      }
    }
    for (const [phase, tab] of tabs) {
      tab.ariaPressed = String(phase === open);
      tab.ariaCurrent = phase === activePhase() ? 'step' : null;
    }
    const transition = statesIn(chart)
      .flatMap(({ transitions }) => transitions)
      .find(({ id }) => id === subject);
    details.replaceChildren(
      ...(transition
        ? transitionDetails(
            transition,
            stateNamed(chart, transition.source),
            move?.id === subject ? move.checks : undefined,
          )
        : stateDetails(stateNamed(chart, subject))),
    );
  }

  function frame(): void {
    const rectOf = (id: string | undefined): Rect | undefined =>
      layout?.states.find(({ state }) => state.id === id);
    const phase = rectOf(open) ?? rectOf(chart.id);
    const leaf = open === activePhase() ? rectOf(feed.whereabouts().active.at(-1)) : undefined;
    if (phase) camera.frame(leaf ?? rectOf(stateNamed(chart, open)?.initial ?? open) ?? phase, phase);
  }

  async function show(phase: Phase): Promise<void> {
    open = phase;
    const drawing = drawings.get(phase) ?? drawChart(withOpenPhase(chart, phase));
    drawings.set(phase, drawing);
    const drawn = await drawing;
    if (open !== phase) return;
    if (layout !== drawn.layout) {
      layout = drawn.layout;
      // The markup comes from the machine's definition alone, never from a game.
      stage.innerHTML = drawn.svg;
      for (const node of stage.querySelectorAll<SVGElement>('.state, .row')) {
        Object.assign(node, { tabIndex: 0, role: 'button' });
      }
    }
    mark();
    frame();
  }

  function select({ target }: Event): void {
    const node = (target as Element).closest<SVGElement>(CLICKABLE);
    if (!node) return;
    const ids = idsOf(node);
    selected = ids.find((id) => feed.whereabouts().way.has(id)) ?? ids[0];
    const phase = PHASE_IDS.find((id) => id === selected && id !== open && id !== chart.id);
    if (phase) void show(phase).then(() => viewport.focus());
    else mark();
  }

  stage.addEventListener('click', select);
  stage.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    select(event);
  });
  const resizing = new ResizeObserver(frame);
  resizing.observe(viewport);

  return {
    root,
    follow() {
      selected = move = undefined;
      const machine = feed.snapshot()?.machine;
      if (machine && machine.id !== chart.id) {
        chart = chartOf(machine);
        drawings.clear();
      }
      void show(activePhase());
    },
    showMove(event) {
      const snapshot = feed.snapshot();
      const checks = event && snapshot ? checkGuards(snapshot, event) : [];
      move = checks.length ? { id: `${feed.whereabouts().active.at(-1)}.${event?.type}`, checks } : undefined;
      selected = move?.id;
      if (move && open !== activePhase()) void show(activePhase());
      else mark();
    },
    stop: () => resizing.disconnect(),
  };
}
