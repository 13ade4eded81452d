import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The size of an install rests on other people's releases too, so it has no target. */
export function install() {
  const cwd = mkdtempSync(join(tmpdir(), 'fitl-coup-'));
  const sh = (command) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
  try {
    writeFileSync(join(cwd, 'package.json'), '{}');
    const tarball = sh(`npm pack --ignore-scripts "${process.cwd()}"`);
    sh(`npm install --no-audit --no-fund xstate ./${tarball}`);
    console.log(
      `       An install with xstate: ${((parseInt(sh('du -sk node_modules')) * 1024) / 1e6).toFixed(1)} MB on disk`,
    );
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
