import fc from 'fast-check';
import ts from 'typescript';
import { allWays, randomPaths } from 'fitl-coup/testing';
import { playedCasesFor } from '../dist/testing/games/cases.js';
import { run } from '../dist/testing/run/runner.js';
import { buildOracle, CIRCUMSTANCES } from '../test/conformance/circumstances.js';

// How many faults that show in only one circumstance `conform` catches. Usage: combinations.js [mutants] [seed]
// It runs the cases one by one, so as to leave out those that never come to a fault.

const [count = Infinity, seed = 1] = process.argv.slice(2).map(Number);
const rules = 'second-edition';
const FILES = ['flow', 'victory', 'phases', 'support', 'moves', 'legal'];
// prettier-ignore
const OPPOSITE = { '<': '<=', '<=': '<', '>': '>=', '>=': '>', '===': '!==', '!==': '===', '&&': '||', '||': '&&', '+': '-', '-': '+', '*': '/' };

function mutationOf(node) {
  if (ts.isNumericLiteral(node) && !ts.isLiteralTypeNode(node.parent)) return Number(node.text) + 1;
  if (ts.isCallExpression(node) && node.expression.getText() === 'has') return 'false';
  const operator = ts.isBinaryExpression(node) && OPPOSITE[node.operatorToken.getText()];
  return operator ? `(${node.left.getText()}) ${operator} (${node.right.getText()})` : undefined;
}

const readsState = (node) =>
  ts.findAncestor(
    node.parent,
    (one) => ts.isFunctionLike(one) && one.parameters[0]?.name.getText() === 's' && node.pos >= one.body?.pos,
  );

/** The source with each mutant that `isWanted` as a choice beside its original. */
function mutated(source, file, isWanted) {
  if (!FILES.includes(file)) return source;
  const tree = ts.createSourceFile(`${file}.ts`, source, ts.ScriptTarget.Latest, true);
  function print(node) {
    let [text, at] = ['', node.getStart()];
    ts.forEachChild(node, (child) => {
      text += source.slice(at, Math.max(at, child.getStart())) + print(child);
      at = child.end;
    });
    text += source.slice(at, node.end);
    const mutation = readsState(node) && mutationOf(node);
    const { line, character } = tree.getLineAndCharacterOfPosition(node.getStart());
    const name = `${file}:${line + 1}:${character + 1} ${node.getText()} → ${mutation}`.replace(/\s+/g, ' ');
    return mutation && isWanted(name)
      ? `(isOn(${JSON.stringify(name)}, s) ? (${mutation}) : (${text}))`
      : text;
  }
  return print(tree);
}

const all = [];
await buildOracle((source, file) => mutated(source, file, (name) => !all.push(name)));
const size = Math.min(count, all.length);
const [mutants] = fc.sample(fc.shuffledSubarray(all.sort(), { minLength: size, maxLength: size }), {
  seed,
  numRuns: 1,
});
const load = await buildOracle((source, file) => mutated(source, file, (name) => mutants.includes(name)));

// First, where each mutant's code is run, and in which circumstances. Random cards and the ways add to the cases.
const reached = new Map(mutants.map((name) => [name, { cases: new Map(), circumstances: new Set() }]));
let played;
const watched = load((name, state) => {
  const site = reached.get(name);
  if (site.state === state && site.notes === state.round.notes) return false;
  Object.assign(site, { state, notes: state.round.notes });
  const holding = Object.keys(CIRCUMSTANCES).filter((one) => CIRCUMSTANCES[one](state));
  holding.forEach((one) => site.circumstances.add(one));
  if (played) site.cases.set(played, [...new Set([...(site.cases.get(played) ?? []), ...holding])]);
  return false;
});
for (const { position, events } of [...allWays({ rules }), ...randomPaths({ seed, count: 500, rules })]) {
  const subject = watched.start(position);
  for (const event of events) if (watched.accepts(subject, event)) watched.send(subject, event);
}
for (played of playedCasesFor({ rules })) await run(watched, played.moments, {});

const fails = async (engine, { moments }) => (await run(engine, moments, {})).length > 0;

const total = { mutants: 0, faults: 0, caught: 0, byPlainCases: 0 };
for (const [mutant, { cases, circumstances }] of reached) {
  const always = load((name) => name === mutant);
  const only = (circumstance) => load((name, state) => name === mutant && CIRCUMSTANCES[circumstance](state));
  const missed = new Map([...circumstances].map((circumstance) => [circumstance, only(circumstance)]));
  let isCaught = false;
  for (const [one, holding] of cases) {
    const open = holding.filter((circumstance) => missed.has(circumstance));
    if ((isCaught && open.length === 0) || !(await fails(always, one))) continue;
    isCaught = true;
    for (const circumstance of open) {
      if (!(await fails(missed.get(circumstance), one))) continue;
      missed.delete(circumstance);
      total.caught++;
      total.byPlainCases += Number(!one.plain);
    }
  }
  if (!isCaught) continue;
  total.mutants++;
  total.faults += circumstances.size;
  if (missed.size)
    console.log(
      `${mutant}\n  missed in ${missed.size} of ${circumstances.size}: ${[...missed.keys()].join(', ')}`,
    );
}
const share = (caught) => `${caught} (${((100 * caught) / total.faults).toFixed(1)}%)`;
console.log(
  `Of ${mutants.length} mutants drawn from ${all.length}, ${total.mutants} are caught when always on. They give ${total.faults} faults.`,
);
console.log(
  `conform catches ${share(total.caught)}, and its plain cases alone ${share(total.byPlainCases)}.`,
);
