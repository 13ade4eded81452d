import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { once } from 'node:events';
import { basename, extname } from 'node:path';
import { resume } from '../host/replay.js';
import { loadGame } from './disk.js';
import { print, tell, UsageError } from './terminal.js';

const PAGE = new URL('../workbench/', import.meta.url);
const HOST = '127.0.0.1';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
};

/** The built page, read once. A request's path is only ever a key into this, never a path on disk. */
async function readPage(): Promise<Map<string, Buffer>> {
  const names = await readdir(PAGE).catch(() => {
    throw new UsageError('The workbench page is not built. In a checkout, run: npm run workbench');
  });
  return new Map(
    await Promise.all(names.map(async (name) => [`/${name}`, await readFile(new URL(name, PAGE))] as const)),
  );
}

/** The game goes into the page as data. Escaping `<` keeps a file's text from ending the element. */
async function withGame(html: Buffer, file: string): Promise<Buffer> {
  const { game, warnings } = await loadGame(file);
  const { refused } = resume(game);
  if (refused)
    tell(`Warning: event ${refused.index} is refused, so the page opens just before it. ${refused.message}`);
  // The page stores the game under this id, so that serving it again goes on with it, and a changed file is a new game.
  const id = createHash('sha256').update(JSON.stringify(game)).digest('hex');
  const data = JSON.stringify({ id, name: basename(file), game, warnings }).replaceAll('<', '\\u003c');
  return Buffer.from(
    html
      .toString()
      .replace('</head>', () => `<script id="game" type="application/json">${data}</script></head>`),
  );
}

function serve(files: ReadonlyMap<string, Buffer>): RequestListener {
  return ({ method, url = '', headers }, response) => {
    const path = url.replace(/\?.*/, '').replace(/^\/$/, '/index.html');
    const body = files.get(path);
    // Another name in Host means that some site has pointed its own name at this machine.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? ''))
      response.writeHead(403).end('Forbidden');
    else if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { allow: 'GET, HEAD' }).end();
    else if (!body) response.writeHead(404).end('Not found');
    else {
      const type = TYPES[extname(path)] ?? 'text/plain; charset=utf-8';
      response
        .writeHead(200, {
          'content-type': type,
          'cache-control': 'no-store',
          'x-content-type-options': 'nosniff',
        })
        .end(body);
    }
  };
}

export async function workbench(file: string | undefined, { port }: { port: number }): Promise<void> {
  const files = await readPage();
  if (file) files.set('/index.html', await withGame(files.get('/index.html') as Buffer, file));
  const server = createServer(serve(files)).listen(port, HOST);
  await once(server, 'listening').catch(({ code, message }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${message})`;
    throw new UsageError(
      `Port ${port} ${cause}. Choose another with --port, or let the system pick one with --port 0.`,
    );
  });
  print(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
  tell('The workbench is running. Press Ctrl+C to stop it.');
}
