import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { checkLimit } from './limits.js';
import { Unreadable } from './tree.js';

const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

function textOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (!encoding) throw new Unreadable({ at: 0, message: 'this is not a text file' });
  // The detector writes utf-16-le for the standard's utf-16le. Node 20's own decoder loses curly quotes.
  return legacyHookDecode(bytes, encoding.replace('16-', '16'));
}

/** Text copied from a forum or a chat may come in a Markdown fence. Its lines are emptied, to keep the numbering. */
const FENCED = /^(\s*)```.*(\n[^]*\n)```\s*$/;

/** The text of a file, with plain newlines and spaces. */
export function decode(input: string | Uint8Array): string {
  checkLimit('bytes', (typeof input === 'string' ? new TextEncoder().encode(input) : input).length, 0);
  return (typeof input === 'string' ? input : textOf(input))
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u202F]/g, ' ')
    .replace(FENCED, '$1$2');
}
