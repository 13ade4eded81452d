import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { failure } from '../disk.js';
import { UsageError } from '../terminal.js';
import { INDEX, type Page } from './page.js';

const TITLE = '<title>Coup Round workbench</title>';

/** Writes the page as a static site. It replaces an earlier one, and nothing else. */
export async function writeSite({ files, index }: Page, folder: string): Promise<void> {
  const isEarlierSite = (await readFile(join(folder, INDEX), 'utf8').catch(() => '')).includes(TITLE);
  const taken = [...files.keys()].find((name) => existsSync(join(folder, name)));
  if (taken && !isEarlierSite)
    throw new UsageError(
      `Cannot write ${folder}: it has its own ${taken}. Name a new folder, or an empty one.`,
    );
  try {
    await mkdir(folder, { recursive: true });
    // First, so that a site left half written is still known as ours.
    await writeFile(join(folder, INDEX), index);
    for (const [name, bytes] of files) if (name !== INDEX) await writeFile(join(folder, name), bytes);
  } catch (error) {
    throw failure(`write ${folder}`, error);
  }
}
