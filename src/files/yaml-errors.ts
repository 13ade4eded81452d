import type { ErrorCode, YAMLError } from './parsers.js';
import { ENCODING_ADVICE } from './decode.js';
import { checkLimit } from './size-limits.js';
import { Unreadable } from './tree.js';

// The YAML library words its errors for those who know the specification. These are for someone who typed a table.

export const COLON_ADVICE = 'in YAML a colon needs a space after it: write aid: 14, not aid:14';
export const SIGN_ADVICE =
  'a sign at the start of a value has its own meaning in YAML: take the sign out, or put the value in quotes';
const TAB_ADVICE = 'this line is indented with a tab, and YAML takes only spaces';
const HASH_IN_BRACKETS = 'in YAML a # starts a comment, which hides the rest of this line: take the # out';
const SECOND_COLON =
  'a second colon on a line starts another field: give each field its own line, or put text in quotes, as in note: "Bob: turn 3"';
const INDENT_ADVICE =
  'this line does not fit under those above it: start the fields of one object in one column, each with a colon after its name';
const SIGN_ASTRAY = 'something is out of place here: check the brackets, commas, quotes and indents';

/** Slips that the library reports by their effects, and not by name. */
const SLIPS = [
  [/^ *\t/m, TAB_ADVICE],
  [/(?<=[\s[,:])#\d.*[\]}]/, HASH_IN_BRACKETS],
  [/(?<=^[^#\n]*[[{][^#\]}\n]* )#[^[{\n]*[\]}]/m, HASH_IN_BRACKETS],
  [
    /(?<=^ *- *\{.*\} *), *(#.*)?$/m,
    'an item that starts with a dash takes no comma after it: take the comma out',
  ],
  [/^[ -]*\p{L}[\p{L}\w -]*:\S/mu, COLON_ADVICE],
  [/^ *\p{L}[\p{L}\w -]*[=;：]/mu, 'a name and its value are parted by a colon: write aid: 14'],
] as const;

const CAUSES: Partial<Record<ErrorCode, string>> = {
  ALIAS_PROPS: SIGN_ADVICE,
  BAD_ALIAS: SIGN_ADVICE,
  BAD_DIRECTIVE: SIGN_ADVICE,
  BAD_DQ_ESCAPE: 'a backslash has its own meaning in double quotes: use single quotes',
  BAD_INDENT: `a bracket above is not closed, or ${INDENT_ADVICE}`,
  BAD_PROP_ORDER: SIGN_ADVICE,
  BAD_SCALAR_START: SIGN_ADVICE,
  BLOCK_IN_FLOW: 'a comma is missing within these brackets, or text with a colon needs quotes around it',
  MISSING_CHAR: 'a quote or a bracket above is not closed, or a colon, a comma or a space is missing here',
  MULTILINE_IMPLICIT_KEY: `a colon is missing, or ${INDENT_ADVICE}`,
  MULTIPLE_ANCHORS: SIGN_ADVICE,
  MULTIPLE_TAGS: SIGN_ADVICE,
  TAB_AS_INDENT: TAB_ADVICE,
  TAG_RESOLVE_FAILED: SIGN_ADVICE,
};

function causeOf(text: string, { code, pos: [at] }: YAMLError): string {
  if (code !== 'BLOCK_AS_IMPLICIT_KEY') return CAUSES[code] ?? SIGN_ASTRAY;
  // The library gives one code to a second colon on a line, and to a line that is indented wrongly.
  const rest = text.slice(at, at + 2000);
  if (/^ *- /.test(rest)) return 'start the dashes of one list in one column';
  return /^[^\n#]*:(\s|$)/.test(rest)
    ? SECOND_COLON
    : 'the next line is indented too far: start the fields of one object in one column';
}

/** A slip is on the line of the error, or on the last one before it that is not a comment. */
export function syntaxError(text: string, error: YAMLError): Unreadable {
  const [at] = error.pos;
  if (error.code === 'RESOURCE_EXHAUSTION') checkLimit('nesting', Infinity, at);
  const invalid = (offset: number, cause: string): Unreadable =>
    new Unreadable({ at: offset, message: `not valid YAML: ${cause}` });
  const lineAt = (offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
  // A non-breaking space of another encoding breaks the indentation, which may show only further down.
  const garbled = text.search(/(^ *|:)\uFFFD/m);
  if (garbled >= 0) return invalid(garbled, ENCODING_ADVICE);
  let start = lineAt(at);
  do start = lineAt(start - 1);
  while (start > 0 && /^ *[#\n]/.test(text.slice(start, start + 100)));
  start = Math.max(start, at - 2000);
  for (const [pattern, advice] of SLIPS) {
    const slip = pattern.exec(text.slice(start, at + 100));
    if (slip) return invalid(start + slip.index, advice);
  }
  return invalid(at, causeOf(text, error));
}
