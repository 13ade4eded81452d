export { countPaths, type CountOptions, type PathCount } from './count.js';
export { createCoverage, type Coverage, type CoverageReport, type Tick } from './coverage.js';
export { graphOf, traversalOptions, type GraphState, type GraphWalk, type Traversal } from './graph.js';
export { allPaths, coveringPaths, shortestPaths, type Path } from './paths.js';
export { PathError, testPaths, type Driver } from './test-paths.js';
export { TooLargeError, type Walk } from './walk.js';
