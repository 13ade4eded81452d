import { constants, createReadStream, type Stats } from 'node:fs';
import { access, readFile, readlink, stat, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { LIMITS, readGame, type ReadOptions, type ReadResult } from '../files/index.js';
import type { GameMachine } from '../machines/index.js';
import { tell, UsageError } from './terminal.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'a file is in the place of a folder',
  EEXIST: 'a file of that name is there already',
  EACCES: 'permission is denied',
  ELOOP: 'it is a link that leads back to itself',
  ENOSPC: 'the disk is full',
};

export function failure(doing: string, error: unknown): UsageError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new UsageError(`Cannot ${doing}: ${CAUSES[code] ?? message}.`);
}

/** Stops just past the limit, so an endless stream is refused like a large file. */
export async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-'
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.bytes) break;
    }
  } catch (error) {
    throw failure(`read ${file}`, error);
  }
  return Buffer.concat(chunks);
}

/** A game, and what it was read from. */
export interface Loaded extends ReadResult {
  file: string;
  bytes: Uint8Array;
}

/** The flags `--rules` and `--set`. */
export type RuleFlags = Pick<ReadOptions, 'rules' | 'set'>;

/** Reads a game from a file, or from standard input for `-`, and passes on its warnings. */
export async function loadGame(
  file: string,
  { rules, set }: RuleFlags = {},
  machine?: GameMachine,
): Promise<Loaded> {
  const bytes = await readBytes(file);
  const read = readGame(bytes, { file: file === '-' ? '(standard input)' : file, rules, set, machine });
  for (const warning of read.warnings) tell(`Warning: ${warning}`);
  return { ...read, file, bytes };
}

/** Whether the game came from this path, by any name. What was piped in is known only by its content. */
export async function isSource(path: string, { file, bytes }: Loaded): Promise<boolean> {
  const [target, source] = await Promise.all([path, file].map((one) => stat(one).catch(() => undefined)));
  if (!target?.isFile()) return false;
  if (file !== '-' && source?.isFile()) return source.dev === target.dev && source.ino === target.ino;
  return (
    target.size === bytes.length &&
    (await readFile(path).then(
      (held) => held.equals(bytes),
      () => false,
    ))
  );
}

/** The plain file that a write would replace, if there is one. */
async function replacedBy(file: string): Promise<Stats | undefined> {
  const old = await stat(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw failure(`write ${file}`, error);
    return undefined;
  });
  if (file === '-' || (old && !old.isFile()))
    throw new UsageError(`Cannot write ${file}: it is not a plain file.`);
  return old;
}

/** What a write to this path would replace. It is empty if there is no file yet. */
export const contentOf = async (file: string): Promise<Uint8Array> =>
  (await replacedBy(file)) ? readBytes(file) : new Uint8Array();

/** Where a chain of links ends. `realpath` fails if the file there is not yet made. */
async function endOfLinks(path: string): Promise<string> {
  const target = await readlink(path).catch(() => undefined);
  if (target === undefined) return path;
  // `join` would cancel a `..` against a folder that is itself a link.
  return endOfLinks(isAbsolute(target) ? target : dirname(path) + sep + target);
}

const ANY_WRITE_BIT = 0o222;

/** The old content stays until all of the new is on disk. */
export async function saveAtomically(file: string, text: string): Promise<void> {
  const old = await replacedBy(file);
  // A rename asks nothing of the file that it replaces, and `access` lets root write anything.
  if (old && !(old.mode & ANY_WRITE_BIT))
    throw new UsageError(`Cannot write ${file}: it is read-only. Make it writable, or name another file.`);
  try {
    if (old) await access(file, constants.W_OK);
    // The library's own write would take a short one for the whole, as on a full disk. `writeFile` throws.
    await writeFileAtomic(await endOfLinks(file), '', { tmpfileCreated: (draft) => writeFile(draft, text) });
  } catch (error) {
    throw failure(`write ${file}`, error);
  }
}
