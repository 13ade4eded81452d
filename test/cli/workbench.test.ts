import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { fitl, PLAYBOOK, ROOT, scratch, serve } from '../helpers/command.js';
import { game, table } from '../helpers/games.js';
import { scan } from '../helpers/qr.js';

const { folder, write } = scratch();
let server;
beforeAll(async () => (server = await serve([write('game.json', game(table(), { type: '</script>$&' }))])));
afterAll(() => server.stop());

// Running the command blocks this process, and the server may drop a kept connection meanwhile.
const get = (url) => fetch(url, { headers: { connection: 'close' } });
const dataIn = (html) => JSON.parse(/id="game".*?>(.*?)<\/script>/.exec(html)?.[1] ?? 'null');
const servedAt = async (url) => dataIn(await (await get(url)).text());

async function serveHere(...args) {
  const own = await serve(args);
  onTestFinished(own.stop);
  return own;
}

async function statusOf(options, url = server.url) {
  const [response] = await once(request(url, options).end(), 'response');
  return response.resume().statusCode;
}

test('serves the page on 127.0.0.1, with the game in it as data', async () => {
  const html = await (await get(server.url)).text();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(dataIn(html).game.events).toEqual([{ type: '</script>$&' }]);
  expect((await get(new URL(/src="(.*?)"/.exec(html)[1], server.url))).headers.get('content-type')).toContain(
    'javascript',
  );
});

test.each(['/../index.js', '/%2e%2e/index.js', '/package.json', '//', '/%'])(
  'serves nothing at %s',
  async (path) => {
    expect(await statusOf({ path })).toBe(404);
  },
);

test('answers only reads, and only under its own name', async () => {
  expect([
    await statusOf({ method: 'POST' }),
    await statusOf({ headers: { host: 'elsewhere.invalid' } }),
  ]).toEqual([405, 403]);
});

test('a taken port gets a clear message', async () => {
  const { port } = new URL(server.url);
  expect(await fitl(['workbench', '--port', port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});

test('the served game has its file’s name, and an id that changes only with the game', async () => {
  const served = async (name, content) => servedAt((await serveHere(write(name, content))).url);
  const [first, same, other] = [
    await served('a.json', table()),
    await served('b.json', game(table())),
    await served('a.json', table({ aid: 1 })),
  ];
  expect([first.name, same.id === first.id, other.id === first.id]).toEqual(['a.json', true, false]);
});

test('the file is served as it is now, or with what is now wrong with it', async () => {
  const file = write('changing.json', table({ aid: 1 }));
  const { url } = await serveHere(file);
  write('changing.json', table({ aid: 2 }));
  expect((await servedAt(url)).game.position.aid).toBe(2);
  write('changing.json', table({ aid: 99 }));
  expect((await servedAt(url)).faults).toEqual([expect.stringMatching(/changing.json:\d+:\d+: .*99/)]);
  rmSync(file);
  expect((await servedAt(url)).faults).toEqual([expect.stringContaining('there is no such file')]);
  write('changing.json', table({ aid: 3 }));
  expect((await servedAt(url)).game.position.aid).toBe(3);
});

test('the copy for offline use holds no game', async () => {
  expect(await servedAt(`${server.url}index.html?offline`)).toBeNull();
});

describe('--host', () => {
  test('serves on that address, under that name, and shows the link as a QR code', async () => {
    const { url, lines } = await serveHere('--host', '127.0.0.2');
    expect(url).toMatch(/^http:\/\/127\.0\.0\.2:\d+\/$/);
    expect([
      await statusOf({}, url),
      await statusOf({ path: '/package.json' }, url),
      await statusOf({ headers: { host: 'elsewhere.invalid' } }, url),
    ]).toEqual([200, 404, 403]);
    const rows = lines.flatMap((line) =>
      ['█▀', '█▄'].map((lit) => [...line].map((half) => lit.includes(half))),
    );
    expect(scan(rows)).toBe(url);
  });

  test('is not needed for the address alone', () => {
    expect(server.lines).toEqual([]);
  });

  test.each(['', '127.1', '127.0.0.1:80', 'http://127.0.0.1/'])('refuses "%s"', async (host) => {
    expect(await fitl(['workbench', '--host', host, '--out', folder])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('It must be an address alone'),
    });
  });
});

describe('--out', () => {
  const site = join(folder, 'new/site');
  const index = () => readFileSync(join(site, 'index.html'), 'utf8');

  test('writes the page, with the game if there is one, and can write over its own', async () => {
    expect((await fitl(['workbench', PLAYBOOK, '--out', site])).status).toBe(0);
    expect(readdirSync(site)).toEqual(readdirSync(join(ROOT, 'dist/workbench')));
    expect(dataIn(index()).name).toBe('playbook.json');
    expect((await fitl(['workbench', '--out', site])).status).toBe(0);
    expect(dataIn(index())).toBeNull();
  });

  test('writes over nothing else', async () => {
    mkdirSync(join(folder, 'blog'));
    const own = write('blog/index.html', '<title>Mine</title>');
    expect(await fitl(['workbench', '--out', join(folder, 'blog')])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('it has its own index.html'),
    });
    expect((await fitl(['workbench', '--out', own])).stderr).toContain(
      'a file of that name is there already',
    );
    expect([readdirSync(join(folder, 'blog')), readFileSync(own, 'utf8')]).toEqual([
      ['index.html'],
      '<title>Mine</title>',
    ]);
  });

  test('takes no address', async () => {
    expect((await fitl(['workbench', '--out', site, '--port', '0'])).stderr).toContain('cannot be used with');
  });
});

test('the licences give elkjs’s copyright line and its source', async () => {
  const licences = await (await get(`${server.url}licences.md`)).text();
  const code = readFileSync(join(ROOT, 'node_modules/elkjs/lib/elk.bundled.js'), 'utf8');
  const [, holder] = /Copyright \(c\) \d+ (.*)/.exec(code);
  expect(licences).toMatch(new RegExp(`Copyright \\(c\\) [\\d, ]+ ${holder}[^#]*github.com/kieler/elkjs`));
});
