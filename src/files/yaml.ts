import { parseEvents, YAMLException, type Event } from 'js-yaml';
import { HASH_ADVICE } from './hashes.js';
import { checkLimit, LIMITS } from './limits.js';
import { Unreadable, type Tree } from './tree.js';
import { toTrees } from './yaml-tree.js';

export const COLON_ADVICE = 'in YAML a colon needs a space after it: write aid: 14, not aid:14';

/** Slips that the library reports by their effects, and not by name. */
const SLIPS = [
  [/^ *\t/m, 'this line is indented with a tab, and YAML takes only spaces'],
  [/(?<=[\s[,:])#\d.*[\]}]/, HASH_ADVICE],
  [
    /(?<=^ *- *\{.*\} *), *(#.*)?$/m,
    'an item that starts with a dash takes no comma after it: take the comma out',
  ],
  [/^[ -]*\p{L}[\p{L}\w -]*:\S/mu, COLON_ADVICE],
  [/^ *\p{L}[\p{L}\w -]*[=;：]/mu, 'a name and its value are parted by a colon: write aid: 14'],
] as const;

/** A slip is on the line of the error, or on the last one before it that is not a comment. */
function syntaxError(text: string, at: number, reason: string): Unreadable {
  const lineAt = (offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
  let start = lineAt(at);
  do start = lineAt(start - 1);
  while (start > 0 && /^ *[#\n]/.test(text.slice(start, start + 100)));
  start = Math.max(start, at - 2000);
  for (const [pattern, advice] of SLIPS) {
    const slip = pattern.exec(text.slice(start, at + 100));
    if (slip) return new Unreadable({ at: start + slip.index, message: `not valid YAML: ${advice}` });
  }
  return new Unreadable({ at, message: `not valid YAML: ${reason.slice(0, 120)}` });
}

/** The library holds all its events at once, and each of these signs makes two at most. Comments make none. */
function checkSigns(text: string): void {
  let signs = 0;
  for (const { 1: sign, index } of text.matchAll(/(?<!\S)#[^"'\n]*|([,:[{]|[-?]\s)/g))
    if (sign) checkLimit('yamlWeight', ++signs, index);
}

// People close a bracket under the name that opened it, line values up with tabs, and paste odd characters into
// notes. The library takes none of these, so it parses a copy with that bracket indented and the rest hidden.
const LONE_BRACKET = /(?<=\n)[ \t]*(?=[\]}][ \t]*(#|$))/gm;
const GAP = /(?<=\S)[ \t]+/g;
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu;

const blank = ({ length }: string): string => ' '.repeat(length);

export function parseYaml(text: string): Tree {
  checkSigns(text);
  const added: number[] = [];
  const source = text.replace(LONE_BRACKET, (indent: string, _: string, at: number) => {
    added.push(at + added.length);
    return `${blank(indent)} `;
  });
  // Offsets are asked for in order.
  let passed = 0;
  function inText(at: number): number {
    while ((added[passed] ?? Infinity) < at) passed++;
    return at - passed;
  }
  let events: Event[];
  try {
    events = parseEvents(source.replace(GAP, blank).replace(UNPRINTABLE, '_'), {
      maxDepth: 2 * LIMITS.nesting,
    });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const at = inText(error.mark?.position ?? 0);
    if (error.reason.includes('maxDepth')) checkLimit('nesting', Infinity, at);
    throw syntaxError(text, at, error.reason);
  }
  const [first, second] = toTrees(source, events, inText).filter(({ scalar }) => scalar !== null);
  if (second) throw new Unreadable({ at: second.at, message: 'a second YAML document starts here' });
  return first ?? { at: 0, scalar: null };
}
