export type { Case, CaseOptions, Moment } from './conformance/case.js';
export { conformanceCases } from './conformance/cases.js';
export {
  conform,
  type ConformanceReport,
  type ConformOptions,
  type Engine,
  type Failure,
} from './conformance/conform.js';
export { countPaths, type CountOptions, type PathCount } from './count.js';
export { withCoupCard } from './coup-card.js';
export { createCoverage, type Coverage, type CoverageReport, type Tick } from './coverage.js';
export { coveringPaths } from './covering.js';
export { graphOf, traversalOptions, type GraphState, type GraphWalk, type Traversal } from './graph.js';
export { allPaths, shortestPaths, type Path } from './paths.js';
export { createTestModel } from './test-model.js';
export { PathError, testPaths, type Driver } from './test-paths.js';
export { TooLargeError, type Walk } from './walk.js';
