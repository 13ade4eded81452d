import { createReadStream } from 'node:fs';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import { LIMITS, readGame, type ReadOptions, type ReadResult } from '../files/index.js';
import { tell, UsageError } from './terminal.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

function failure(doing: string, error: unknown): UsageError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new UsageError(`Cannot ${doing}: ${CAUSES[code] ?? message}.`);
}

/** Stops just past the limit, so an endless stream is refused like a large file. */
async function readBytes(file: string): Promise<Uint8Array> {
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

/** Reads a game from a file, or from standard input for `-`, and passes on its warnings. */
export async function loadGame(file: string, rules?: ReadOptions['rules']): Promise<ReadResult> {
  const read = readGame(await readBytes(file), { file: file === '-' ? '(standard input)' : file, rules });
  for (const warning of read.warnings) tell(`Warning: ${warning}`);
  return read;
}

/** Writes beside the file and renames, so that the old content stays until all of the new is on disk. */
export async function saveAtomically(file: string, text: string): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const old = await stat(target).catch(() => undefined);
  if (file === '-' || (old && !old.isFile()))
    throw new UsageError(`Cannot write ${file}: it is not a plain file.`);
  const draft = join(dirname(target), `.fitl-coup-${randomUUID()}.tmp`);
  try {
    const handle = await open(draft, 'wx', old?.mode);
    try {
      await handle.writeFile(text);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw failure(`write ${file}`, error);
  }
}
