import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { quoted } from '../board/phrases.js';
import { isRemark } from './names.js';
import { checkLimit } from './size-limits.js';
import { Unreadable, type Tree } from './tree.js';

export const ENCODING_ADVICE = 'the file is not in UTF-8, so save it as UTF-8';

/** Text copied from a forum or a chat may come in a Markdown fence. Its lines are emptied, to keep the numbering. */
const FENCED = /^(\s*)```.*(\n[^]*\n)```\s*$/;

export const bytesIn = (input: string | Uint8Array): number =>
  (typeof input === 'string' ? new TextEncoder().encode(input) : input).length;

/** The text of a file, with plain newlines and spaces. Bytes are UTF-8, or what their byte-order mark says. */
export function decode(input: string | Uint8Array): string {
  checkLimit('bytes', bytesIn(input), 0);
  return (typeof input === 'string' ? input : legacyHookDecode(input))
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u202F]/g, ' ')
    .replace(FENCED, '$1$2');
}

/** A byte of another encoding is read as U+FFFD. That may stand in a remark, but a name with one could be misread. */
export function refuseGarbled({ at, scalar, items = [], entries = [] }: Tree): void {
  if (String(scalar).includes('\uFFFD'))
    throw new Unreadable({ at, message: `${quoted(scalar)} is garbled; ${ENCODING_ADVICE}` });
  items.forEach(refuseGarbled);
  for (const { key, at, value = { at } } of entries)
    if (!isRemark(key)) [{ at, scalar: key }, value].forEach(refuseGarbled);
}
