import { getShortestPaths } from '@xstate/graph';
import { isSpace, type Place } from '../../board/spaces.js';
import { candidateEvents } from '../../host/legal-events.js';
import { aFactionActs, factionToAct, nodeOf, stepOf } from '../../host/step.js';
import { STEPS, type Step } from '../../trace/steps.js';
import { eventTransitions } from '../../host/transitions.js';
import type { CoupSnapshot } from '../../machines/index.js';
import { passBy, type CoupEvent } from '../../state/events.js';
import { logicOf, traversalOf } from './walks/graph.js';
import { after, endOf, type Playthrough, type Reached } from './playthrough.js';
import { targetsOf, type Scene } from './scenes/scene.js';

const ROUND: readonly Step[] = STEPS.slice(STEPS.indexOf('desertion'));

/** Whether a round has come as far as this step, or to one that follows it where it was not needed. */
function hasReached(snapshot: CoupSnapshot, step: Step): boolean {
  const here = ROUND.indexOf(stepOf(snapshot));
  return here < 0 || (ROUND.includes(step) && here >= ROUND.indexOf(step));
}

/** Passes from here until the goal is met, or until a step cannot be passed. */
function passesTo(
  from: CoupSnapshot,
  isGoal: (snapshot: CoupSnapshot) => boolean,
  isLeadIn: boolean,
): Playthrough {
  const send = aFactionActs(from) && passBy(factionToAct(from));
  if (isGoal(from) || !send || !from.can(send)) return [];
  const next = after(from, send, isLeadIn);
  return [next, ...passesTo(next.snapshot, isGoal, isLeadIn)];
}

const offers = (snapshot: CoupSnapshot, { type }: CoupEvent): boolean =>
  eventTransitions(nodeOf(snapshot)).some(({ eventType }) => eventType === type);

/** The scene's own moves, as far as this rule set allows them. */
function scripted({ at, play = [], to }: Scene, start: CoupSnapshot): Playthrough {
  const moments: Playthrough = [{ snapshot: start, isLeadIn: true }];
  const last = (): Reached => moments.at(-1) as Reached;
  if (at) moments.push(...passesTo(last().snapshot, (snapshot) => hasReached(snapshot, at), true));
  last().isLeadIn = false;
  for (const send of play) {
    const way = passesTo(last().snapshot, (snapshot) => offers(snapshot, send), false);
    const { snapshot } = way.at(-1) ?? last();
    if (offers(snapshot, send)) moments.push(...way);
    if (snapshot.can(send)) moments.push(after(snapshot, send));
  }
  if (to) moments.push(...passesTo(last().snapshot, (snapshot) => hasReached(snapshot, to), false));
  return moments;
}

/** The events of a step that stay within these places. */
export function eventsWithin(
  snapshot: CoupSnapshot,
  origins: readonly Place[],
  targets: readonly Place[],
): CoupEvent[] {
  const within = new Set(targets);
  return [
    ...targets.filter(isSpace).flatMap((targetSpace) => candidateEvents(snapshot, { targetSpace })),
    ...origins.flatMap((from) =>
      candidateEvents(snapshot, { from }).filter((event) => 'to' in event && within.has(event.to)),
    ),
  ];
}

/** A shortest series of moves to every state of these steps. One that is the start of a longer one is left out. */
function explored(start: CoupSnapshot, steps: readonly Step[], places: readonly Place[]): Playthrough[] {
  const isEnd = (snapshot: CoupSnapshot): boolean => !steps.includes(stepOf(snapshot));
  const eventsAt = (snapshot: CoupSnapshot): CoupEvent[] => {
    const onward = stepOf(snapshot) === steps.at(-1) ? [] : [passBy(factionToAct(snapshot))];
    return [...eventsWithin(snapshot, places, places), ...onward].filter((event) => snapshot.can(event));
  };
  const options = traversalOf({ start, isEnd, eventsAt });
  const paths = getShortestPaths(logicOf(options), options);
  const passed = new Set(
    paths.flatMap(({ steps }) => steps.slice(0, -1).map(({ state }) => options.serializeState(state))),
  );
  // The first step of each path is XState's own `xstate.init`.
  return paths
    .filter(({ state }) => !passed.has(options.serializeState(state)))
    .map(({ steps }) => steps.slice(1).map(({ event, state }) => ({ send: event, snapshot: state })));
}

export function playthroughsOf(scene: Scene, start: CoupSnapshot): Playthrough[] {
  const moments = scripted(scene, start);
  if (!scene.explore) return [moments];
  return explored(endOf(moments), scene.explore, targetsOf(scene)).map((rest) => [...moments, ...rest]);
}
