import { printParseErrorCode, visit } from './parsers.js';
import { checkLimit, LIMITS } from './size-limits.js';
import { Unreadable, type Tree } from './tree.js';
import { parseYaml } from './yaml.js';

const inWords = (code: string): string => code.replace(/\B[A-Z]/g, ' $&').toLowerCase();

/** JSON, with comments and trailing commas. It stops at the first syntax error, as the rest follow from it. */
function parseJson(text: string): Tree {
  const top: Tree = { at: 0, items: [] };
  const open = [top];
  let name = { key: '', at: 0 };
  let values = 0;

  function add(value: Tree): Tree {
    const { entries, items } = open.at(-1) as Tree;
    entries?.push({ key: name.key, at: name.at, value });
    items?.push(value);
    checkLimit('values', ++values, value.at);
    return value;
  }

  const begin = (value: Tree): void => checkLimit('nesting', open.push(add(value)) - 1, value.at);

  visit(
    text,
    {
      onObjectBegin: (at) => begin({ at, entries: [] }),
      onArrayBegin: (at) => begin({ at, items: [] }),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (key, at) => void (name = { key, at }),
      onLiteralValue: (scalar: unknown, at) => void add({ at, scalar }),
      onError: (code, at) => {
        throw new Unreadable({ at, message: `not valid JSON: ${inWords(printParseErrorCode(code))}` });
      },
    },
    { allowTrailingComma: true },
  );
  return top.items?.[0] as Tree;
}

/** What an editor may save in place of plain text, whatever the file's name. */
const NOT_PLAIN = [
  [/^\s*\{\\rtf/, 'Rich Text (RTF)'],
  [/^\s*<(!doctype|html|\?xml)/i, 'HTML or XML'],
  [/^%PDF-/, 'a PDF'],
  [/\0/, 'not a text file that can be read'],
] as const;

const STRING = /"(?:[^"\\\n]|\\.)*"?/g;
/** YAML would take one for part of a key. */
const JSON_COMMENT = /(?<![a-z]:)\/[/*]/;
const ONLY_IN_YAML = /[^\s\w"{}[\]:,.+-]|\b(?!true\b|false\b|null\b)[a-z]|[\s:,[](\+|0\d)|\d +\d/i;

/** YAML may open with a bracket too, and then has a bare word, a sign or a number that JSON lacks. */
export function isJson(text: string): boolean {
  if (!/^\s*([{[]|\/[/*])/.test(text)) return false;
  if (text.length > LIMITS.yamlBytes) return true;
  const syntax = text.replace(STRING, '"');
  return JSON_COMMENT.test(syntax) || !ONLY_IN_YAML.test(syntax);
}

export function parseText(text: string): Tree {
  const [, kind] = NOT_PLAIN.find(([start]) => start.test(text)) ?? [];
  if (kind) throw new Unreadable({ at: 0, message: `this is ${kind}: save it as plain text, in UTF-8` });
  return isJson(text) ? parseJson(text) : parseYaml(text);
}
