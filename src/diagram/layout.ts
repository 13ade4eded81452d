import type { ELK, ElkExtendedEdge, ElkNode } from 'elkjs';
import { boxOf, CHARACTER, LINE, transitionWords, type Box, type Look, type Word } from './boxes.js';
import { statesIn, type ChartState, type ChartTransition } from './chart.js';
import { exitsOf } from './fold.js';
import { tidy, type Point, type Rect } from './routes.js';

/** One arrow for all the transitions from one state to another. With none, it marks an initial state. */
export interface Arrow {
  transitions: ChartTransition[];
  points: Point[];
  label?: Rect & { words: Word[] };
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
  'elk.spacing.edgeLabel': '4',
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

/** An edge for ELK, which hands back the fields that it does not know. */
interface Edge extends ElkExtendedEdge {
  transitions: ChartTransition[];
  words: Word[];
}

function edgesOf({ id, initial, states, transitions }: ChartState): Edge[] {
  const targets = new Set(transitions.flatMap(({ target }) => target ?? []));
  const edges = [...targets].map((target): Edge => {
    const bundle = transitions.filter((transition) => transition.target === target);
    const words = (states.length ? bundle : [])
      .flatMap((transition) => transitionWords(transition, 'guards'))
      .filter(({ role }) => role !== 'target');
    const text = words.map((word) => word.text).join(' ');
    const labels = text ? [{ text, width: Math.ceil(text.length * CHARACTER), height: LINE }] : [];
    return { id: `${id}.${target}`, sources: [id], targets: [target], labels, transitions: bundle, words };
  });
  if (!initial) return edges;
  return [
    ...edges,
    { id: `${id}.start`, sources: [dotOf(id)], targets: [initial], transitions: [], words: [] },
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

function toArrow(edge: Edge, nodes: readonly ElkNode[]): Arrow {
  const { transitions, words, sources, targets, sections = [], labels: [label] = [] } = edge;
  const rectAt = ([key]: string[]): Rect => rectOf(nodes.find(({ id }) => id === key) as ElkNode);
  const points = sections
    .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
    .map(rectOf);
  return {
    transitions,
    points: label ? points : tidy(points, rectAt(sources), rectAt(targets)),
    label: label && { words, ...rectOf(label) },
  };
}

/** Places a part of the chart with ELK's layered algorithm. */
export async function layOut(part: ChartState, look: Look): Promise<Layout> {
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
  const elk = await (engine ??= loadEngine());
  const page: ElkNode = await elk.layout({
    id: 'page',
    layoutOptions: PAGE_OPTIONS,
    children: [
      ...(look.isFramed ? [toNode(part)] : childrenOf(part)),
      ...exitIds.map((id) => ({ id, width: Math.ceil(id.length * CHARACTER) + 24, height: 22 })),
    ],
    edges: statesIn(part).flatMap(edgesOf),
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
    arrows: (page.edges as Edge[]).map((edge) => toArrow(edge, nodes)),
  };
}
