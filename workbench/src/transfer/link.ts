import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import type { Game } from 'fitl-coup';

// A link holds a game file, deflated, in its fragment, which a browser sends to no server.

/** The most that a link's game may hold. A whole evening is under a twentieth of it. */
const MOST_BYTES = 2 ** 20;
const TOO_LARGE = 'The game is over 1 MB, which is too large for a link. Send it as a file.';
const DAMAGED = 'It is damaged, or was cut short on the way. Ask for it again, or for the game as a file.';

const LONGEST_NAME = 80;

/** @throws if the game is too large. */
export async function linkTo(game: Game, name: string): Promise<string> {
  const file = new Blob([JSON.stringify(game)]);
  if (file.size > MOST_BYTES) throw new Error(TOO_LARGE);
  const packed = await new Response(
    file.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const fields = new URLSearchParams({ name, game: toBase64url(new Uint8Array(packed)) });
  return `${location.origin}${location.pathname}#${fields}`;
}

/** A link cut short in its name has no game. */
export const isLink = (text: string): boolean => /#(name|game)=/.test(text);

/** Stops at the limit, since a short link can inflate to gigabytes. */
async function inflated(packed: string): Promise<Blob | undefined> {
  const stream = new Blob([fromBase64url(packed)]).stream().pipeThrough(new DecompressionStream('deflate'));
  const reader = stream.getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

/**
 * The game file in a link. A mail program may have broken the link into lines, and words may follow it. The game has a
 * checksum, so it is the longest run of those pieces that inflates.
 * @throws if it is damaged or too large.
 */
export async function fileIn(link: string): Promise<File> {
  const pieces = link
    .slice(link.indexOf('#') + 1)
    .trim()
    .split(/\s+/);
  for (let kept = pieces.length; kept > 0; kept--) {
    const fields = new URLSearchParams(pieces.slice(0, kept).join(''));
    const [packed = ''] = /^[\w-]*/.exec(fields.get('game') ?? '') ?? [];
    const game = await inflated(packed).catch(() => null);
    if (game === undefined) throw new Error(TOO_LARGE);
    if (game) return new File([game], fields.get('name')?.trim().slice(0, LONGEST_NAME) || 'Shared game');
  }
  throw new Error(DAMAGED);
}
