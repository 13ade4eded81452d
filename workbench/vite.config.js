import { defineConfig } from 'vite';

// Relative addresses and one flat folder, so that the page can be hosted anywhere.
export default defineConfig({
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../dist/workbench',
    emptyOutDir: true,
    assetsDir: '',
    license: { fileName: 'licences.md' },
    chunkSizeWarningLimit: 1600,
  },
});
