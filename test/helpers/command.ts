import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { afterAll, test, vi } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
export const MAIN = join(ROOT, 'dist/cli/main.js');
export const PLAYBOOK = join(ROOT, 'examples/playbook.json');

/** For a test that needs a POSIX shell, signals, or symbolic links, which Windows lets only an administrator make. */
export const posixTest = test.skipIf(process.platform === 'win32');

/** The command in a process of its own, for a test of its environment, its signals or its memory. */
export const spawnFitl = (args, options = {}) =>
  spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8', ...options });

/** The command in this process, which saves the half second that it takes to load. */
export async function fitl(args, { input = '' } = {}) {
  // Most files that use these helpers never run the command, and need not load it.
  const { runCommand } = await import('../../dist/cli/program.js');
  const output = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    ...Object.keys(output).map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text) => ((output[name] += text), true)),
    ),
  ];
  try {
    await runCommand(args);
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    spies.forEach((spy) => spy.mockRestore());
  }
}

/** A folder that is removed after the file's tests, and a way to put files in it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'fitl-coup-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const write = (name, content) => {
    writeFileSync(
      join(folder, name),
      typeof content === 'string' ? content : JSON.stringify(content, null, 2),
    );
    return join(folder, name);
  };
  return { folder, write };
}

/** Starts `fitl-coup workbench` on a free port. */
export async function serve(args = [], main = MAIN) {
  const child = spawn(process.execPath, [main, 'workbench', '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [output] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  const [address, ...lines] = String(output).trimEnd().split('\n');
  return { url: new URL(address).href, lines, stop: () => child.kill() };
}
