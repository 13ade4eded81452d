import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { spawnFitl, scratch, serve } from '../helpers/command.js';
import { game, pass, table } from '../helpers/games.js';
import {
  field,
  gameNames,
  inGames,
  LAPTOP,
  newTab,
  openFile,
  openPane,
  play,
  reload,
  stepShown,
  stored,
  useWorkbench,
} from '../workbench/player.js';
import { press } from './page.js';

const open = useWorkbench();
const { folder, write } = scratch();
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

function newSite(name) {
  spawnFitl(['workbench', '--out', join(folder, name)]);
  return join(folder, name);
}

const fileAt = (site, url) =>
  join(site, new URL(url, 'http://site').pathname.endsWith('/') ? 'index.html' : basename(url.split('?')[0]));

/** A static server with the site under a sub-path. While `isSilent` it answers nothing, and with a `fault` only that. */
async function host(site, headers = {}) {
  const state = { isSilent: false, fault: undefined };
  const server = createServer(({ url }, response) => {
    const file = fileAt(site, url);
    if (state.isSilent) return;
    if (state.fault) response.writeHead(state.fault).end('The host is sorry.');
    else if (!url.startsWith('/club/coup/') || !existsSync(file)) response.writeHead(404).end();
    else
      response
        .writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain', ...headers })
        .end(readFileSync(file));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  return Object.assign(state, { url: `http://127.0.0.1:${server.address().port}/club/coup/`, stop });
}

async function install(url) {
  const page = await open(LAPTOP, url, { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return page;
}

/** Each has a script that is loaded late. */
async function showHintsAndChart(page) {
  await openPane(page, 'Hints');
  await page.getByLabel('Show hints').check();
  await page.getByRole('button', { name: /^Hint: US/ }).waitFor();
  await press(page, 'Chart');
  await page.locator('.chart svg').getByText('agitateVC', { exact: true }).click();
  await press(page, 'Show me: agitateVC.coupPass');
  await page.locator('.branch.taken').getByText('byVC').waitFor();
}

test('after one visit under a sub-path, all of the page works with no server', async () => {
  const server = await host(newSite('offline'));
  const page = await install(server.url);
  const client = await page.context().newCDPSession(page);
  const { installabilityErrors } = await client.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await play(page, pass('us'));
  server.stop();
  await reload(page);
  expect(await stepShown(page)).toBe('pacifyARVN');

  expect(await openFile(page, table())).toBe('Opened game.json.');
  await showHintsAndChart(page);
});

test('a network that never answers does not hold the page up', async () => {
  const server = await host(newSite('silent'));
  const page = await install(server.url);
  server.isSilent = true;
  await reload(page);
  expect(await stepShown(page)).toBe('pacifyUS');
});

test('nor does a host that answers with an error, which other addresses still show', async () => {
  const server = await host(newSite('sorry'));
  const page = await install(server.url);
  await play(page, pass('us'));
  for (const fault of [503, 404]) {
    server.fault = fault;
    await reload(page);
    expect(await stepShown(page)).toBe('pacifyARVN');
  }
  // The browser logs the error.
  page.context().removeAllListeners('console');
  await page.goto(`${server.url}rules/`);
  expect(await page.locator('body').textContent()).toBe('The host is sorry.');
});

/** Makes the site a later version, as a build would: every script has another name. */
function release(site) {
  const renamed = (text) => text.replace(/-[\w-]{8}\.js\b/g, '-released.js');
  const revision = /"revision":"(\w+)","url":"index.html/.exec(readFileSync(join(site, 'sw.js'), 'utf8'))[1];
  for (const name of readdirSync(site).filter((one) => /\.(js|html)$/.test(one))) {
    const text = readFileSync(join(site, name), 'utf8');
    rmSync(join(site, name));
    writeFileSync(join(site, renamed(name)), renamed(text).replace(revision, 'later'));
  }
}

test('an update is taken without losing a game or a draft, and then works offline too', async () => {
  const site = newSite('updated');
  const server = await host(site);
  const page = await install(server.url);
  await play(page, pass('us'));
  await press(page, 'Edit the table');
  await field(page, 'Aid').fill('33');
  release(site);
  const tab = await newTab(page);
  await page.getByText('A new version is ready').waitFor();
  expect(await tab.getByText('A new version is ready').count()).toBe(0);

  server.stop();
  await Promise.all([page.waitForEvent('load'), press(page, 'Reload')]);
  expect(await page.locator('script[src]').getAttribute('src')).toBe('./index-released.js');
  expect(await field(page, 'Aid').inputValue()).toBe('33');
  await press(page, 'Apply');
  expect(await stepShown(page)).toBe('pacifyARVN');
});

const LINK = `#name=Sent&game=${deflateSync(JSON.stringify(game(table(), pass('us')))).toString('base64url')}`;

test('a tab from before an update still opens a link and a file, and loads its hints and its chart', async () => {
  const site = newSite('outlived');
  const page = await install((await host(site)).url);
  release(site);
  await newTab(page);
  await page.getByText('A new version is ready').waitFor();
  await page.evaluate((hash) => (location.hash = hash), LINK);
  expect(await page.locator('.notice > div').textContent()).toBe('Opened Sent.');
  await press(page, 'Close');
  expect(await openFile(page, table())).toBe('Opened game.json.');
  await showHintsAndChart(page);
});

test("a new tab opens the update, although the browser's own cache has the page before it", async () => {
  const site = newSite('cached');
  const server = await host(site, { 'cache-control': 'max-age=600' });
  const page = await install(server.url);
  // Routing turns that cache off.
  await page.context().unrouteAll();
  await reload(page);
  release(site);
  const tab = await newTab(page);
  expect(await tab.locator('script[src]').getAttribute('src')).toBe('./index-released.js');
});

test('a tab that cannot fetch its reader blames no file, and opens the link after a reload', async () => {
  const site = newSite('unkept');
  const page = await open(LAPTOP, (await host(site)).url);
  release(site);
  // The browser logs the script that is gone.
  page.context().removeAllListeners('console');
  expect(await openFile(page, table())).toMatch(/^A part of this page could not be fetched.*Reload/);
  await page.evaluate((hash) => (location.hash = hash), LINK);
  await page.getByText('A part of this page could not be fetched').waitFor();
  await reload(page);
  await page.getByText('Opened Sent.').waitFor();
  expect([await gameNames(page), new URL(page.url()).hash]).toEqual([['Sent', 'Playbook'], '']);
});

test('the installed page still shows a served file as it is now', async () => {
  const server = await serve([write('now.json', game(table()))]);
  onTestFinished(server.stop);
  const page = await install(server.url);
  write('now.json', game(table(), pass('us')));
  await reload(page);
  expect(await stepShown(page)).toBe('pacifyARVN');
  write('now.json', table({ aid: 99 }));
  await reload(page);
  expect(await page.getByRole('alert').textContent()).toMatch(/now.json cannot be opened as it is now.*99/);
  expect(await gameNames(page)).toEqual(['now.json 2', 'now.json']);
});

test('over plain HTTP, with no service worker, it plays, stores and shares', async () => {
  const site = newSite('plain');
  const page = await open();
  // Answered inside the browser, so no such host is asked.
  await page.route('http://table.test/**', (route) =>
    route.fulfill({ path: fileAt(site, route.request().url()) }),
  );
  await page.goto('http://table.test/');
  await stored(page);
  expect(await page.evaluate(() => [isSecureContext, 'serviceWorker' in navigator])).toEqual([false, false]);
  await play(page, pass('us'));
  await reload(page);
  expect(await stepShown(page)).toBe('pacifyARVN');
  const link = await inGames(page, async (dialog) => {
    await dialog.getByText('seven days').waitFor();
    await press(dialog, 'Share');
    return dialog.getByLabel('Link', { exact: true }).inputValue();
  });
  expect(link).toMatch(/^http:\/\/table\.test\/#name=Playbook&game=/);
});
