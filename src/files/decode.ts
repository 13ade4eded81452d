import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { checkLimit } from './size-limits.js';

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
