import { printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS, TOO_DEEP, TOO_LONG } from './limits.js';
import { Unreadable, type Flaw, type Tree } from './tree.js';

/** A syntax error, as opposed to a limit: the text may yet be YAML. */
export class NotJson extends Unreadable {}

/** `CommaExpected` becomes `comma expected`. */
const inWords = (code: string): string => code.replace(/\B[A-Z]/g, ' $&').toLowerCase();

/** JSON, with comments and trailing commas. It stops at the first syntax error, as the rest follow from it. */
export function parseJson(text: string): Tree {
  const top: Tree = { at: 0, items: [] };
  const open = [top];
  let name = { key: '', at: 0 };

  function add(value: Tree): void {
    const { at, entries, items } = open.at(-1) as Tree;
    const length = entries?.push({ key: name.key, at: name.at, value }) ?? items?.push(value) ?? 0;
    if (length > LIMITS.events) throw new Unreadable({ at, message: TOO_LONG });
  }

  function begin(value: Tree): void {
    add(value);
    if (open.push(value) - 1 > LIMITS.nesting) throw new Unreadable({ at: value.at, message: TOO_DEEP });
  }

  visit(
    text,
    {
      onObjectBegin: (at) => begin({ at, entries: [] }),
      onArrayBegin: (at) => begin({ at, items: [] }),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (key, at) => void (name = { key, at }),
      onLiteralValue: (scalar: unknown, at) => add({ at, scalar }),
      onError: (code, at) => {
        const flaw: Flaw = { at, message: `not valid JSON: ${inWords(printParseErrorCode(code))}` };
        throw new NotJson(flaw);
      },
    },
    { allowTrailingComma: true },
  );
  return top.items?.[0] as Tree;
}
