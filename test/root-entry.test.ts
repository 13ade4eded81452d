import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { ROOT } from './helpers/command.js';

test('the root entry needs only xstate, valibot and dequal, and is under 60 kB with them, minified and gzipped', async () => {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { conditions: ['module', 'browser'] },
    build: {
      write: false,
      rolldownOptions: { input: join(ROOT, 'dist/index.js'), preserveEntrySignatures: 'strict' },
    },
  });
  const outside = output[0].moduleIds.filter(
    (id) => !id.startsWith(join(ROOT, 'dist')) && !id.includes('rolldown/runtime'),
  );
  expect(new Set(outside.map((id) => /node_modules\/([^/]+)/.exec(id)?.[1] ?? id))).toEqual(
    new Set(['xstate', 'valibot', 'dequal']),
  );
  expect(output).toHaveLength(1);
  expect(gzipSync(output[0].code).length).toBeLessThan(60_000);
});
