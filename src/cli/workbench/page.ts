import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { describeIssue, InputError } from '../../board/input-error.js';
import { resume } from '../../host/replay.js';
import { loadGame } from '../disk.js';
import { tell, UsageError } from '../terminal.js';

const BUILT = new URL('../../workbench/', import.meta.url);

export const INDEX = 'index.html';

export interface Page {
  /** The built files by name, with no game in them. */
  files: ReadonlyMap<string, Buffer>;
  /** The index with the game in it, as that was at the start. */
  index: string;
  /** The same with the game as it is now, or else with what is now wrong with it. */
  indexNow: () => Promise<string>;
}

async function readBuilt(): Promise<Map<string, Buffer>> {
  const names = await readdir(BUILT).catch(() => {
    throw new UsageError('The workbench page is not built. In a checkout, run: npm run workbench');
  });
  return new Map(
    await Promise.all(names.map(async (name) => [name, await readFile(new URL(name, BUILT))] as const)),
  );
}

async function dataOf(file: string): Promise<object> {
  const { game, warnings } = await loadGame(file);
  const { refused } = resume(game);
  if (refused)
    tell(`Warning: event ${refused.index} is refused, so the page opens just before it. ${refused.message}`);
  // The page stores the game under this id, so that serving it again goes on with it, and a changed file is a new game.
  const id = createHash('sha256').update(JSON.stringify(game)).digest('hex');
  return { id, name: basename(file), game, warnings };
}

function faultsOf(error: unknown): string[] {
  if (error instanceof InputError) return error.issues.map(describeIssue);
  return [(error as Error).message];
}

/** Escaping `<` keeps a file's text from ending the element. */
function withData(html: string, data: object): string {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return html.replace('</head>', () => `<script id="game" type="application/json">${json}</script></head>`);
}

export async function readPage(file: string | undefined): Promise<Page> {
  const files = await readBuilt();
  const html = String(files.get(INDEX));
  const index = file ? withData(html, await dataOf(file)) : html;
  // A pipe can be read only once.
  if (!file || file === '-' || !(await stat(file)).isFile())
    return { files, index, indexNow: async () => index };
  const faulty = (error: unknown): object => ({ name: basename(file), faults: faultsOf(error) });
  return { files, index, indexNow: async () => withData(html, await dataOf(file).catch(faulty)) };
}
