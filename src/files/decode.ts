import { LIMITS, TOO_LARGE } from './limits.js';
import { Unreadable } from './tree.js';

function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte-order mark, UTF-16 still shows in the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Windows' "ANSI". A wrong guess cannot mislead, since every name must then match a known one.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function isTooLarge(input: string | Uint8Array): boolean {
  if (input.length > LIMITS.bytes) return true;
  return typeof input === 'string' && new TextEncoder().encode(input).length > LIMITS.bytes;
}

/** Text copied from a forum or a chat may come in a Markdown fence. Its lines are emptied, to keep the numbering. */
function withoutFence(text: string): string {
  const whole = text.trimEnd();
  return whole.trimStart().startsWith('```') && whole.endsWith('\n```')
    ? whole.slice(0, -3).replace(/```.*/, '')
    : text;
}

/** The text of a file, with plain newlines and spaces. */
export function decode(input: string | Uint8Array): string {
  if (isTooLarge(input)) throw new Unreadable({ at: 0, message: TOO_LARGE });
  const text = typeof input === 'string' ? input : decodeBytes(input);
  if (text.includes('\0'))
    throw new Unreadable({ at: 0, message: 'this is not a text file in UTF-8 or UTF-16' });
  const tidy = text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u202F]/g, ' ');
  return withoutFence(tidy);
}
