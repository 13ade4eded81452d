import type { ELK, ElkExtendedEdge, ElkNode, ElkPoint } from 'elkjs';
import { boxOf, CHARACTER, LINE, type Box } from './boxes.js';
import { statesIn, type ChartState, type ChartTransition } from './chart.js';
import { exitsOf } from './fold.js';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One arrow for all the transitions from one state to another. With none, it marks an initial state. */
export interface Arrow {
  transitions: ChartTransition[];
  points: ElkPoint[];
  label?: Rect & { text: string };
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

const DOT = 10;
const MARGIN = 14;
const dotOf = (id: string): string => `${id}.initial`;

const OPTIONS = {
  'elk.direction': 'DOWN',
  'elk.spacing.nodeNode': '22',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeLabel': '4',
  'elk.layered.spacing.nodeNodeBetweenLayers': '10',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  // Searching from the initial state finds the arrows that lead back.
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

function bundlesOf({ transitions }: ChartState): ChartTransition[][] {
  const targets = new Set(transitions.flatMap(({ target }) => target ?? []));
  return [...targets].map((target) => transitions.filter((transition) => transition.target === target));
}

/** An arrow out of a folded state names the guards of the ways out that it stands for. */
function labelOf(state: ChartState, bundle: readonly ChartTransition[]): string {
  const labels = bundle.map(({ event, guards, actions }) => {
    if (state.kind !== 'compound') return event;
    return guards.length ? `[${guards.join(', ')}]` : [event, ...actions].join(' / ');
  });
  return [...new Set(labels)].join(' or ');
}

let engine: Promise<ELK> | undefined;

/** Loaded on first use, so that a page can draw before this large library arrives. */
async function loadEngine(): Promise<ELK> {
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  return new (Elk as unknown as new () => ELK)();
}

/** Places a part of the chart with ELK's layered algorithm. */
export async function layOut(part: ChartState): Promise<Layout> {
  const states = new Map(statesIn(part).map((state) => [state.id, { state, box: boxOf(state) }]));
  const bundles = new Map<string, ChartTransition[]>();
  const edges: ElkExtendedEdge[] = [];

  function toNode(state: ChartState): ElkNode {
    const { id, initial } = state;
    const { width, height } = (states.get(id) as { box: Box }).box;
    for (const bundle of bundlesOf(state)) {
      const [first] = bundle as [ChartTransition];
      const text = labelOf(state, bundle);
      bundles.set(first.id, bundle);
      edges.push({
        id: first.id,
        sources: [id],
        targets: [first.target as string],
        labels: [{ text, width: Math.ceil(text.length * CHARACTER), height: LINE }],
      });
    }
    if (!initial) return { id, width, height };
    edges.push({ id: `${dotOf(id)}.arrow`, sources: [dotOf(id)], targets: [initial] });
    const padding = `[top=${height + 8},left=${MARGIN},bottom=${MARGIN},right=${MARGIN}]`;
    return {
      id,
      layoutOptions: { ...OPTIONS, 'elk.padding': padding },
      children: [{ id: dotOf(id), width: DOT, height: DOT }, ...state.states.map(toNode)],
    };
  }

  const exitIds = exitsOf(part);
  const children = [
    toNode(part),
    ...exitIds.map((id) => ({ id, width: Math.ceil(id.length * CHARACTER) + 24, height: 28 })),
  ];
  const root: ElkNode = await (
    await (engine ??= loadEngine())
  ).layout({
    id: 'page',
    layoutOptions: {
      ...OPTIONS,
      'elk.algorithm': 'layered',
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
    children,
    edges,
  });

  const rectOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Rect>): Rect => ({
    x: Math.round(x),
    y: Math.round(y),
    width: Math.round(width),
    height: Math.round(height),
  });
  const below = (node: ElkNode): ElkNode[] =>
    (node.children ?? []).flatMap((child) => [child, ...below(child)]);
  const nodes = below(root);
  const { width, height } = rectOf(root);
  return {
    width,
    height,
    states: nodes.flatMap((node) => {
      const known = states.get(node.id);
      return known ? { ...known, ...rectOf(node) } : [];
    }),
    exits: nodes.filter(({ id }) => exitIds.includes(id)).map((node) => ({ id: node.id, ...rectOf(node) })),
    initialDots: nodes.filter(({ id }) => id.endsWith(dotOf(''))).map(rectOf),
    arrows: (root.edges ?? []).map(({ id, sections = [], labels: [label] = [] }) => ({
      transitions: bundles.get(id) ?? [],
      points: sections
        .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
        .map(rectOf),
      label: label && { text: label.text ?? '', ...rectOf(label) },
    })),
  };
}
