import { NotJson, parseJson } from './json.js';
import { isBlank, Unreadable, type Tree } from './tree.js';
import { parseYaml } from './yaml.js';

/** JSON opens with a bracket or one of its comments. So may YAML, with its keys unquoted. */
function parseEither(text: string): Tree {
  if (!/^\s*([{[]|\/[/*])/.test(text)) return parseYaml(text);
  try {
    return parseJson(text);
  } catch (asJson) {
    // YAML would take a JSON comment for part of a key.
    if (!(asJson instanceof NotJson) || /(^|\s)\/[/*]/.test(text)) throw asJson;
    try {
      return parseYaml(text);
    } catch (asYaml) {
      throw /^\s*\{\s*["}]/.test(text) ? asJson : asYaml;
    }
  }
}

/** Parses JSON or YAML, whichever the text is. */
export function parseText(text: string): Tree {
  const tree = parseEither(text);
  if (isBlank(tree)) throw new Unreadable({ at: 0, message: 'the file is empty' });
  return tree;
}
