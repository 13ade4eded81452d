import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { isIP, isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { extname } from 'node:path';
import { UsageError } from '../terminal.js';
import { INDEX, type Page } from './page.js';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

const EVERY_ADDRESS = ['0.0.0.0', '::'];

const networkAddresses = (): string[] =>
  Object.values(networkInterfaces()).flatMap((all = []) =>
    all.filter(({ internal, family }) => !internal && family === 'IPv4').map(({ address }) => address),
  );

/** Any other name in Host means that some site has pointed its own name at this machine. */
function isOwnName(header: string, host: string): boolean {
  const name = header.toLowerCase().replace(/:\d+$|[[\]]/g, '');
  return [host, '127.0.0.1', 'localhost'].includes(name) || (EVERY_ADDRESS.includes(host) && !!isIP(name));
}

/** A request's path is only ever a key into the page's files, never a path on disk. */
function listenerOf({ files, indexNow }: Page, host: string): RequestListener {
  return ({ method, url = '', headers }, response) => {
    const [path = '', query] = url.split('?');
    const name = path.slice(1) || INDEX;
    if (!isOwnName(headers.host ?? '', host)) response.writeHead(403).end('Forbidden');
    else if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { allow: 'GET, HEAD' }).end();
    else if (!files.has(name)) response.writeHead(404).end('Not found');
    else {
      response.writeHead(200, {
        'content-type': TYPES[extname(name)] ?? 'text/plain; charset=utf-8',
        'cache-control': 'no-store',
        'x-content-type-options': 'nosniff',
      });
      // The copy that a browser keeps for offline use holds no game, which would go stale.
      if (name !== INDEX || query === 'offline') response.end(files.get(name));
      else {
        // Answering at once keeps the browser from turning to that copy while a long game is read.
        response.flushHeaders();
        void indexNow().then((index) => response.end(index));
      }
    }
  };
}

function refusal({ code, message }: NodeJS.ErrnoException, host: string, port: number): UsageError {
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    const own = [...networkAddresses(), '127.0.0.1'].join(', ');
    return new UsageError(`${host} is not an address of this machine. Give --host one of: ${own}.`);
  }
  const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${message})`;
  return new UsageError(
    `Port ${port} ${cause}. Choose another with --port, or let the system pick one with --port 0.`,
  );
}

/** Serves the page, and gives the links to it. */
export async function serve(page: Page, host: string, port: number): Promise<string[]> {
  const server = createServer(listenerOf(page, host)).listen(port, host);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw refusal(error, host, port);
  });
  const hosts = EVERY_ADDRESS.includes(host) ? [...networkAddresses(), '127.0.0.1'] : [host];
  const bound = (server.address() as AddressInfo).port;
  return hosts.map((one) => `http://${isIPv6(one) ? `[${one}]` : one}:${bound}/`);
}
