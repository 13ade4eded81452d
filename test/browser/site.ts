import { join } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { ROOT, scratch } from '../helpers/command.js';

/** Builds and serves the page in a folder, given from test/browser. Returns a function that gives its address. */
export function useSite(folder, options = {}) {
  const config = {
    root: join(ROOT, 'test/browser', folder),
    configFile: false,
    logLevel: 'silent',
    build: { outDir: scratch().folder, minify: false, reportCompressedSize: false },
    ...options,
  };
  let server;
  beforeAll(async () => {
    await build(config);
    server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  });
  afterAll(() => server.close());
  return () => server.resolvedUrls.local[0];
}
