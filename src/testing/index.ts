// The test kit. `games/` makes games and cases, `run/` plays them through an adapter, and `report/` words what went wrong.

export { withCoupCard } from '../host/deal.js';
export type { Case, CaseOptions, Moment } from './games/case.js';
export { randomPaths, type RandomOptions } from './games/random.js';
export { countPaths, type CountOptions, type PathCount } from './games/walks/count.js';
export { coveringPaths, type CoveringPaths } from './games/walks/covering.js';
export {
  graphOf,
  traversalOptions,
  type GraphState,
  type GraphWalk,
  type Traversal,
} from './games/walks/graph.js';
export { allPaths, shortestPaths, type Path } from './games/walks/paths.js';
export { createTestModel } from './games/walks/test-model.js';
export { TooLargeError, type Walk } from './games/walks/walk.js';
export { allWays, type WayOptions } from './games/ways/all-ways.js';
export { fewestPaths, nameOf } from './games/ways/way.js';
export { createCoverage, type Coverage, type CoverageReport } from './report/coverage.js';
export type { Finding } from './report/findings.js';
export type { ConformanceReport } from './report/report.js';
export type { Driver, Engine } from './run/adapter.js';
export { conform, conformanceCases } from './run/conform.js';
export type { ConformOptions, PathOptions } from './run/options.js';
export { PathError, testPaths, type PathReport } from './run/test-paths.js';
