// The build replaces this module with a bundle of the two libraries' ES modules. Under Node they load as CommonJS, in
// forms that break when esbuild bundles a user's program.
export { printParseErrorCode, visit } from 'jsonc-parser';
export { isAlias, isScalar, isSeq, Lexer, LineCounter, parseAllDocuments, stringify } from 'yaml';
export type { ErrorCode, ParsedNode, YAMLError } from 'yaml';
