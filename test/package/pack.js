import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Packs what has been built, once for all this folder's tests. The install from a git URL tests the build itself. */
export default function pack(project) {
  const folder = mkdtempSync(join(tmpdir(), 'fitl-coup-'));
  execFileSync('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], {
    cwd: project.config.root,
    stdio: 'pipe',
  });
  project.provide('packedIn', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
