import type { ELK, ElkExtendedEdge, ElkLabel, ElkNode, LayoutOptions } from 'elkjs';
import { boxOf, CHARACTER, type Box, type Look } from './boxes.js';
import { statesIn, type ChartState, type ChartTransition } from './chart.js';
import { exitsOf, waysOnFrom } from './fold.js';
import { labelsOf, type Label } from './labels.js';
import { tidy, type Point, type Rect } from './routes.js';

/** One arrow for all the transitions from one state to another. With none, it marks an initial state. */
export interface Arrow {
  transitions: ChartTransition[];
  points: Point[];
  /** They share one place. */
  labels: (Label & Rect)[];
}

export interface Layout {
  width: number;
  height: number;
  /** Parents before their children. */
  states: (Rect & { state: ChartState; box: Box })[];
  /** States outside the part that is drawn. */
  exits: (Rect & { id: string })[];
  initialDots: Rect[];
  arrows: Arrow[];
}

const DOT = 8;
const MARGIN = 14;
const dotOf = (id: string): string => `${id}.initial`;

const OPTIONS = {
  'elk.direction': 'DOWN',
  'elk.spacing.nodeNode': '18',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeLabel': '0',
  'elk.layered.spacing.nodeNodeBetweenLayers': '18',
  'elk.layered.spacing.edgeNodeBetweenLayers': '11',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '7',
  // Centring each layer makes one column of a phase, where the other strategies stagger it.
  'elk.layered.nodePlacement.strategy': 'SIMPLE',
  // Searching from the initial state finds the arrows that lead back.
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

const PAGE_OPTIONS = {
  ...OPTIONS,
  'elk.algorithm': 'layered',
  'elk.padding': '[top=8,left=10,bottom=6,right=10]',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
};

const layersOf = (abreast: number): LayoutOptions => ({
  'elk.layered.layering.strategy': 'COFFMAN_GRAHAM',
  'elk.layered.layering.coffmanGraham.layerBound': String(abreast),
});

/** An edge for ELK, which hands back the fields that it does not know. */
interface Edge extends ElkExtendedEdge {
  transitions: ChartTransition[];
  written: Label[];
}

/** Room for the largest of these labels. It lies across its arrow, so that it cannot be read as another's. */
const roomFor = (written: readonly Label[]): ElkLabel => ({
  // ELK skips a label with no text.
  text: 'room',
  width: Math.max(...written.map(({ width }) => width)),
  height: Math.max(...written.map(({ height }) => height)),
  layoutOptions: { 'elk.edgeLabels.inline': 'true' },
});

function edgesOf(state: ChartState, look: Look): Edge[] {
  const { id, initial, transitions } = state;
  const targets = new Set(transitions.flatMap(({ target }) => target ?? []));
  // Where a state has two ways on, each starts at the final state that leads there, so that neither is read as the other's.
  const startOf = (bundle: ChartTransition[]): string =>
    (targets.size > 1 &&
      state.states.find((end) => end.kind === 'final' && waysOnFrom(end, bundle).length)?.id) ||
    id;
  const edges = [...targets].map((target): Edge => {
    const bundle = transitions.filter((transition) => transition.target === target);
    const written = labelsOf(state, bundle, look);
    const labels = written.length ? [roomFor(written)] : [];
    return {
      id: `${id}.${target}`,
      sources: [startOf(bundle)],
      targets: [target],
      labels,
      transitions: bundle,
      written,
    };
  });
  if (!initial) return edges;
  return [
    ...edges,
    { id: `${id}.start`, sources: [dotOf(id)], targets: [initial], transitions: [], written: [] },
  ];
}

/** Steps and automatic states share one width, so that a run of them makes a column. */
function boxesOf(part: ChartState, look: Look): Map<string, { state: ChartState; box: Box }> {
  const all = statesIn(part).map((state) => ({ state, box: boxOf(state, look) }));
  const column = all.filter(({ state }) => state.kind === 'step' || state.kind === 'automatic');
  const width = Math.max(...column.map(({ box }) => box.width));
  if (look.detail !== 'names') for (const { box } of column) box.width = width;
  return new Map(all.map((one) => [one.state.id, one]));
}

let engine: Promise<ELK> | undefined;

/** Loaded on first use, so that a page can draw before this large library arrives. */
async function loadEngine(): Promise<ELK> {
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  return new (Elk as unknown as new () => ELK)();
}

const rectOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Rect>): Rect => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.round(width),
  height: Math.round(height),
});

const below = (node: ElkNode): ElkNode[] =>
  (node.children ?? []).flatMap((child) => [child, ...below(child)]);

const centredIn = ({ x, y, width, height }: Rect, label: Label): Point => ({
  x: x + (width - label.width) / 2,
  y: y + (height - label.height) / 2,
});

function toArrow(edge: Edge, nodes: readonly ElkNode[], { abreast }: Look): Arrow {
  const { transitions, written, sources, targets, sections = [], labels: [room] = [] } = edge;
  const rectAt = ([key]: string[]): Rect => rectOf(nodes.find(({ id }) => id === key) as ElkNode);
  const points = sections
    .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
    .map(rectOf);
  return {
    transitions,
    // An arrow must keep its bends to pass through its label, or between states that have been stacked.
    points: room || abreast ? points : tidy(points, rectAt(sources), rectAt(targets)),
    labels: written.map((label) => ({ ...label, ...centredIn(rectOf(room as ElkLabel), label) })),
  };
}

/** Places a part of the chart with ELK's layered algorithm. Unless an engine is given, that runs in this thread. */
export async function layOut(part: ChartState, look: Look, given?: ELK): Promise<Layout> {
  const boxes = boxesOf(part, look);
  const childrenOf = ({ id, states }: ChartState): ElkNode[] => [
    { id: dotOf(id), width: DOT, height: DOT },
    ...states.map(toNode),
  ];

  function toNode(state: ChartState): ElkNode {
    const { id, initial } = state;
    const { width, height } = (boxes.get(id) as { box: Box }).box;
    if (!initial) return { id, width, height };
    const padding = `[top=${height + 4},left=${MARGIN},bottom=${MARGIN},right=${MARGIN}]`;
    return { id, layoutOptions: { ...OPTIONS, 'elk.padding': padding }, children: childrenOf(state) };
  }

  const exitIds = exitsOf(part);
  const elk = given ?? (await (engine ??= loadEngine()));
  const page: ElkNode = await elk.layout({
    id: 'page',
    layoutOptions: { ...PAGE_OPTIONS, ...(look.abreast && layersOf(look.abreast)) },
    children: [
      ...(look.isFramed ? [toNode(part)] : childrenOf(part)),
      ...exitIds.map((id) => ({ id, width: Math.ceil(id.length * CHARACTER) + 24, height: 22 })),
    ],
    edges: statesIn(part).flatMap((state) => edgesOf(state, look)),
  });

  const nodes = below(page);
  const { width, height } = rectOf(page);
  return {
    width,
    height,
    states: nodes.flatMap((node) => {
      const known = boxes.get(node.id);
      return known ? { ...known, ...rectOf(node) } : [];
    }),
    exits: nodes.filter(({ id }) => exitIds.includes(id)).map((node) => ({ id: node.id, ...rectOf(node) })),
    initialDots: nodes.filter(({ id }) => id.endsWith(dotOf(''))).map(rectOf),
    arrows: (page.edges as Edge[]).map((edge) => toArrow(edge, nodes, look)),
  };
}
