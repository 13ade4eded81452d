import { constants, createReadStream, rmSync, writeFileSync } from 'node:fs';
import { access, open, readFile, realpath, rename, stat } from 'node:fs/promises';
import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import { LIMITS, readGame, type ReadOptions, type ReadResult } from '../files/index.js';
import { tell, UsageError } from './terminal.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'a file is in the place of a folder',
  EEXIST: 'a file of that name is there already',
  EACCES: 'permission is denied',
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
export async function loadGame(file: string, { rules, set }: RuleFlags = {}): Promise<Loaded> {
  const bytes = await readBytes(file);
  const read = readGame(bytes, { file: file === '-' ? '(standard input)' : file, rules, set });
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

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lends a new, empty file, which is removed afterwards even if a signal ends the process. */
async function withDraft(
  folder: string,
  mode: number | undefined,
  use: (draft: string) => Promise<void>,
): Promise<void> {
  const draft = join(folder, `.fitl-coup-${randomUUID()}.tmp`);
  function abandon(signal: NodeJS.Signals): void {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    // Made at once, or it could appear just after a signal's removal.
    writeFileSync(draft, '', { flag: 'wx', mode });
    await use(draft).finally(() => rmSync(draft, { force: true }));
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
  }
}

const ANY_WRITE_BIT = 0o222;

/** Writes beside the file and renames, so that the old content stays until all of the new is on disk. */
export async function saveAtomically(file: string, text: string): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const old = await stat(target).catch(() => undefined);
  if (file === '-' || (old && !old.isFile()))
    throw new UsageError(`Cannot write ${file}: it is not a plain file.`);
  // A rename asks nothing of the file that it replaces, and `access` lets root write anything.
  if (old && !(old.mode & ANY_WRITE_BIT))
    throw new UsageError(`Cannot write ${file}: it is read-only. Make it writable, or name another file.`);
  try {
    if (old) await access(target, constants.W_OK);
    await withDraft(dirname(target), old?.mode, async (draft) => {
      const handle = await open(draft, 'r+');
      try {
        await handle.writeFile(text);
        await handle.sync();
      } finally {
        await handle.close();
      }
      await rename(draft, target);
    });
  } catch (error) {
    throw failure(`write ${file}`, error);
  }
}
