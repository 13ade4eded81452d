import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fitl, scratch, serve } from '../helpers/command.js';
import { game, table } from '../helpers/games.js';

const { write } = scratch();
let server;
beforeAll(async () => (server = await serve([write('game.json', game(table(), { type: '</script>$&' }))])));
afterAll(() => server.stop());

async function statusOf(options) {
  const [response] = await once(request(server.url, options).end(), 'response');
  return response.resume().statusCode;
}

test('serves the page on 127.0.0.1, with the game in it as data', async () => {
  const html = await (await fetch(server.url)).text();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(JSON.parse(/id="game".*?>(.*?)<\/script>/.exec(html)[1]).game.events).toEqual([
    { type: '</script>$&' },
  ]);
  expect(
    (await fetch(new URL(/src="(.*?)"/.exec(html)[1], server.url))).headers.get('content-type'),
  ).toContain('javascript');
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

test('a taken port gets a clear message', () => {
  const { port } = new URL(server.url);
  expect(fitl(['workbench', '--port', port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});

test('the served game has its file’s name, and an id that changes only with the game', async () => {
  async function served(name, content) {
    const own = await serve([write(name, content)]);
    const html = await fetch(own.url)
      .then((response) => response.text())
      .finally(own.stop);
    return JSON.parse(/id="game".*?>(.*?)<\/script>/.exec(html)[1]);
  }
  const [first, same, other] = [
    await served('a.json', table()),
    await served('b.json', game(table())),
    await served('a.json', table({ aid: 1 })),
  ];
  expect([first.name, same.id === first.id, other.id === first.id]).toEqual(['a.json', true, false]);
});
