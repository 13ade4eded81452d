import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { onTestFinished, vi } from 'vitest';
import { scratch } from '../helpers/command.js';

// Playwright drives only its own builds of these. Each gives a tab that lasts for one test.

const { folder } = scratch();
const pathOf = (program) => execFileSync('which', [program], { encoding: 'utf8' }).trim();

export async function firefox() {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: pathOf('firefox') });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function webkit() {
  const port = await freePort();
  // It has no headless mode. A group of its own lets one signal end the display, the driver and the browser.
  const driver = spawn('xvfb-run', ['-a', pathOf('WebKitWebDriver'), `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, TMPDIR: folder },
  });
  await once(driver, 'spawn');
  onTestFinished(() => process.kill(-driver.pid));

  async function post(path, body = {}) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), 30_000);
  const session = `session/${(await post('session', { capabilities: {} })).sessionId}`;
  return {
    goto: (url) => post(`${session}/url`, { url }),
    reload: () => post(`${session}/refresh`),
    evaluate: (expression) => post(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return post(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
  };
}
