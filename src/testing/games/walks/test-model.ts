import { TestModel, type TestPath } from '@xstate/graph';
import type { PositionInput } from '../../../board/position.js';
import { statesOf } from '../../../diagram/microsteps.js';
import { describeEvent } from '../../../host/describe-event.js';
import { refusalError } from '../../../host/play-out.js';
import { stepOf } from '../../../host/step.js';
import { whyNot } from '../../../host/why-not.js';
import type { CoupMachine, GameMachine, GameSnapshot, SnapshotOf } from '../../../machines/index.js';
import type { CoupEvent } from '../../../state/events.js';
import { lengthOf } from '../../../trace/log.js';
import { logicOf, traversalOptions, type GraphWalk, type Traversal } from './graph.js';

type Model<Snapshot extends GameSnapshot> = TestModel<Snapshot, CoupEvent, PositionInput>;

/** The library's own name for a path holds the whole context, as JSON. */
function renamed<Snapshot extends GameSnapshot>(
  path: TestPath<Snapshot, CoupEvent>,
): TestPath<Snapshot, CoupEvent> {
  const moves = path.steps.slice(1).map(({ event }) => describeEvent(event));
  return { ...path, description: `${moves.join('; ') || 'no move'} → ${stepOf(path.state)}` };
}

/** Options whose graph is these events alone, since the library builds the whole graph before it follows them. */
function alongEvents<Snapshot extends GameSnapshot>(
  fromState: Snapshot,
  events: readonly CoupEvent[],
): Traversal<Snapshot> {
  const indexAt = ({ context }: Snapshot): number =>
    lengthOf(context.events) - lengthOf(fromState.context.events);
  return {
    fromState,
    serializeState: (snapshot) => `after ${indexAt(snapshot)} events`,
    stopWhen: (snapshot) => indexAt(snapshot) === events.length,
    events(snapshot) {
      const index = indexAt(snapshot);
      const refusal = whyNot(snapshot, events[index]);
      if (refusal) throw refusalError('events', index, refusal);
      return events.slice(index, index + 1);
    },
  };
}

/** `@xstate/graph`'s test model of a walk. Its `states` are matched by name, such as `pacifyUS` or `coupSupport`. */
export function createTestModel<Machine extends GameMachine = CoupMachine>(
  walk: GraphWalk<Machine>,
): Model<SnapshotOf<Machine>> {
  type Base = Model<SnapshotOf<Machine>>;
  const options = traversalOptions(walk);

  class WalkModel extends TestModel<SnapshotOf<Machine>, CoupEvent, PositionInput> {
    override getPaths(...given: Parameters<Base['getPaths']>): ReturnType<Base['getPaths']> {
      return super.getPaths(...given).map(renamed);
    }

    override getPathsFromEvents(
      ...[events, more]: Parameters<Base['getPathsFromEvents']>
    ): ReturnType<Base['getPathsFromEvents']> {
      const fromState = more?.fromState ?? options.fromState;
      return super.getPathsFromEvents(events, { ...alongEvents(fromState, events), ...more }).map(renamed);
    }

    override getShortestPathsFrom(
      ...[paths, more]: Parameters<Base['getShortestPathsFrom']>
    ): ReturnType<Base['getPaths']> {
      return super.getShortestPathsFrom(paths, more).map(renamed);
    }

    override getSimplePathsFrom(
      ...[paths, more]: Parameters<Base['getSimplePathsFrom']>
    ): ReturnType<Base['getPaths']> {
      return super.getSimplePathsFrom(paths, more).map(renamed);
    }

    // A failure lists the path's states by this, and a state's key is not for reading.
    override testPath(...given: Parameters<Base['testPath']>): ReturnType<Base['testPath']> {
      return new TestModel(this.testLogic, { ...this.options, serializeState: stepOf }).testPath(...given);
    }
  }

  return new WalkModel(logicOf(options), {
    ...options,
    toState: options.stopWhen,
    stateMatcher: ({ value }, name) => statesOf(value).includes(name),
  });
}
