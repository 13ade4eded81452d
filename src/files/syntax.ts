import { printParseErrorCode, visit } from 'jsonc-parser';
import { checkLimit } from './limits.js';
import { Unreadable, type Tree } from './tree.js';
import { parseYaml } from './yaml.js';

/** A syntax error, as opposed to a limit: the text may yet be YAML. */
class NotJson extends Unreadable {}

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
        throw new NotJson({ at, message: `not valid JSON: ${inWords(printParseErrorCode(code))}` });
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
] as const;

/** JSON opens with a bracket or one of its comments. So may YAML, with its keys unquoted. */
export function parseText(text: string): Tree {
  const [, kind] = NOT_PLAIN.find(([start]) => start.test(text)) ?? [];
  if (kind)
    throw new Unreadable({ at: 0, message: `this is ${kind}, not plain text: save it as plain text` });
  if (!/^\s*([{[]|\/[/*])/.test(text)) return parseYaml(text);
  try {
    return parseJson(text);
  } catch (asJson) {
    // YAML would take a JSON comment for part of a key.
    if (!(asJson instanceof NotJson) || /(^|\s)\/[/*]/.test(text)) throw asJson;
    // With no bracket left to close the first, the file is cut short in either syntax.
    if (!/[\]}]/.test(text.slice(asJson.issues[0]?.at))) throw asJson;
    try {
      return parseYaml(text);
    } catch (asYaml) {
      throw /^\s*\{\s*["}]/.test(text) ? asJson : asYaml;
    }
  }
}
