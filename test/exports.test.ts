import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { ROOT } from './helpers/command.js';
import { readJson } from './helpers/games.js';
import { repoFile } from './helpers/manual.js';

const ENTRIES = Object.entries(readJson('../package.json').exports).flatMap(([name, { types }]) =>
  types ? [[name, join(ROOT, types)]] : [],
);
const program = ts.createProgram(
  ENTRIES.map(([, types]) => types),
  { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
);
const checker = program.getTypeChecker();
const reference = ['api', 'advice'].map((page) => repoFile(`docs/reference/${page}.md`)).join();

describe.each(ENTRIES)('every export of %s', (_, types) => {
  const exports = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)))
    .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
  const namesOf = (symbols) => symbols.map(({ name }) => name);

  test('has a doc comment', () => {
    expect(exports.length).toBeGreaterThan(0);
    expect(namesOf(exports.filter((symbol) => !symbol.getDocumentationComment(checker).length))).toEqual([]);
  });

  test('that is a value is named in the reference', () => {
    const values = namesOf(exports.filter(({ flags }) => flags & ts.SymbolFlags.Value));
    expect(values.filter((name) => !new RegExp(`\`${name}\\b`).test(reference))).toEqual([]);
  });
});
