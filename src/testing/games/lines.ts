import { getShortestPaths } from '@xstate/graph';
import { createActor, type AnyActorLogic } from 'xstate';
import type { Position } from '../../board/position.js';
import { isSpace, type Place } from '../../board/spaces.js';
import { examinePosition } from '../../board/validate.js';
import { candidateEvents, legalEvents } from '../../host/legal-events.js';
import { take } from '../../host/play-out.js';
import { aFactionActs, factionToAct, nodeOf, stepOf } from '../../host/step.js';
import { STEPS, type Step } from '../../trace/steps.js';
import { eventTransitions } from '../../host/transitions.js';
import type { CoupMachine, CoupSnapshot } from '../../machines/index.js';
import { coupMachine } from '../../host/machines.js';
import { passBy, type CoupEvent } from '../../state/events.js';
import { logicOf, traversalOf } from './walks/graph.js';
import type { Path } from './walks/paths.js';
import { targetsOf, type Scene } from './scenes/scene.js';

/** The machine after one move of a line. */
export interface Reached {
  send?: CoupEvent;
  snapshot: CoupSnapshot;
  /** It is only passed on the way to the scene's subject. */
  isLeadIn: boolean;
  /** The engine lacks this step, so only the table is compared. */
  isOutOfReach?: boolean;
}

export type Line = Reached[];

export const startOn = (input: Position, machine = coupMachine): CoupSnapshot =>
  createActor(machine, { input }).getSnapshot();

const ROUND: readonly Step[] = STEPS.slice(STEPS.indexOf('desertion'));

/** Whether a round has come as far as this step, or to one that follows it where it was not needed. */
function hasReached(snapshot: CoupSnapshot, step: Step): boolean {
  const here = ROUND.indexOf(stepOf(snapshot));
  return here < 0 || (ROUND.includes(step) && here >= ROUND.indexOf(step));
}

/** The machine at each pass from here, until the goal is met or the step cannot be passed. */
function passesTo(from: CoupSnapshot, isGoal: (snapshot: CoupSnapshot) => boolean, isLeadIn: boolean): Line {
  const send = aFactionActs(from) && passBy(factionToAct(from));
  if (isGoal(from) || !send || !from.can(send)) return [];
  const snapshot = take(from, send);
  return [{ send, snapshot, isLeadIn }, ...passesTo(snapshot, isGoal, isLeadIn)];
}

const offers = (snapshot: CoupSnapshot, { type }: CoupEvent): boolean =>
  eventTransitions(nodeOf(snapshot)).some(({ eventType }) => eventType === type);

/** The scene's own moves, as far as this rule set allows them. */
function scripted({ at, play = [], to }: Scene, position: Position): Line {
  const line: Line = [{ snapshot: startOn(position), isLeadIn: true }];
  const last = (): Reached => line.at(-1) as Reached;
  if (at) line.push(...passesTo(last().snapshot, (snapshot) => hasReached(snapshot, at), true));
  last().isLeadIn = false;
  for (const send of play) {
    const way = passesTo(last().snapshot, (snapshot) => offers(snapshot, send), false);
    const { snapshot } = way.at(-1) ?? last();
    if (offers(snapshot, send)) line.push(...way);
    if (snapshot.can(send)) line.push({ send, snapshot: take(snapshot, send), isLeadIn: false });
  }
  if (to) line.push(...passesTo(last().snapshot, (snapshot) => hasReached(snapshot, to), false));
  return line;
}

/** The events of a step that stay within these places. */
export function eventsWithin(
  snapshot: CoupSnapshot,
  origins: readonly Place[],
  targets: readonly Place[],
): CoupEvent[] {
  return [
    ...targets.filter(isSpace).flatMap((targetSpace) => candidateEvents(snapshot, { targetSpace })),
    ...origins
      .flatMap((from) => candidateEvents(snapshot, { from }))
      .filter((event) => 'to' in event && targets.includes(event.to)),
  ];
}

/** A shortest way to every state of these steps, less those that are the start of another. */
function explored(start: CoupSnapshot, steps: readonly Step[], places: readonly Place[]): Line[] {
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
    .map(({ steps }) =>
      steps.slice(1).map(({ event, state }) => ({ send: event, snapshot: state, isLeadIn: false })),
    );
}

/** The line, played on to the end of the step that it has begun: by a pass, or else by the first legal moves. */
export function toEndOfStep(line: Line): Line {
  const [before, { snapshot }] = [line.at(-2), line.at(-1) as Reached];
  if (!before || stepOf(before.snapshot) !== stepOf(snapshot) || !aFactionActs(snapshot)) return line;
  const pass = passBy(factionToAct(snapshot));
  const send = snapshot.can(pass) ? pass : (legalEvents(snapshot)[0] as CoupEvent);
  return toEndOfStep([...line, { send, snapshot: take(snapshot, send), isLeadIn: true }]);
}

/** The lines of play that a scene gives. */
export function linesOf(scene: Scene, position: Position): Line[] {
  const line = scripted(scene, position);
  if (!scene.explore) return [line];
  return explored((line.at(-1) as Reached).snapshot, scene.explore, targetsOf(scene)).map((rest) => [
    ...line,
    ...rest,
  ]);
}

/** The line of a game that has been edited, on this snapshot's machine. Its illegal moves are left out, and an impossible table has none. */
export function lineOf({ position, events }: Path, { machine }: CoupSnapshot): Line {
  if (examinePosition(position).issues.length) return [];
  const line: Line = [
    { snapshot: startOn(position, machine as AnyActorLogic as CoupMachine), isLeadIn: false },
  ];
  for (const send of events) {
    const { snapshot } = line.at(-1) as Reached;
    if (snapshot.can(send)) line.push({ send, snapshot: take(snapshot, send), isLeadIn: false });
  }
  return line;
}
