import { TestModel, type TestPath } from '@xstate/graph';
import type { PositionInput } from '../board/position.js';
import { statesOf } from '../diagram/microsteps.js';
import { describeEvent } from '../host/describe-event.js';
import { stepOf } from '../host/step.js';
import type { CoupMachine, GameMachine, GameSnapshot, SnapshotOf } from '../machines/index.js';
import type { CoupEvent } from '../state/events.js';
import { logicOf, traversalOptions, type GraphWalk } from './graph.js';

type Model<Snapshot extends GameSnapshot> = TestModel<Snapshot, CoupEvent, PositionInput>;

/** The library's own name for a path holds the whole context, as JSON. */
function renamed<Snapshot extends GameSnapshot>(
  path: TestPath<Snapshot, CoupEvent>,
): TestPath<Snapshot, CoupEvent> {
  const moves = path.steps.slice(1).map(({ event }) => describeEvent(event));
  return { ...path, description: `${moves.join('; ') || 'no move'} → ${stepOf(path.state)}` };
}

/** `@xstate/graph`'s test model of a walk. Its `states` are matched by name, such as `pacifyUS` or `coupSupport`. */
export function createTestModel<Machine extends GameMachine = CoupMachine>(
  walk: GraphWalk<Machine>,
): Model<SnapshotOf<Machine>> {
  type Base = Model<SnapshotOf<Machine>>;
  const options = traversalOptions(walk);

  class WalkModel extends TestModel<SnapshotOf<Machine>, CoupEvent, PositionInput> {
    // Each traversal gets its own count of edges.
    override getPaths(...[generator, more]: Parameters<Base['getPaths']>): ReturnType<Base['getPaths']> {
      return super
        .getPaths(generator, { events: traversalOptions(walk).events, toState: options.stopWhen, ...more })
        .map(renamed);
    }

    override getPathsFromEvents(
      ...given: Parameters<Base['getPathsFromEvents']>
    ): ReturnType<Base['getPathsFromEvents']> {
      const [events, more] = given;
      return super
        .getPathsFromEvents(events, { ...options, events: traversalOptions(walk).events, ...more })
        .map(renamed);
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
    stateMatcher: ({ value }, name) => statesOf(value).includes(name),
  });
}
