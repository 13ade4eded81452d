import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const icon = (size, purpose) => ({
  src: `icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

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
    // The components say 'use client', which means nothing in a page with no server.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  plugins: [
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/offline',
      filename: 'sw.ts',
      injectRegister: false,
      integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
      injectManifest: {
        rollupFormat: 'iife',
        // By default all of a flat folder would pass for hashed, and the index would never be fetched again.
        dontCacheBustURLsMatching: /-[\w-]{8}\.(js|css)$/,
        globPatterns: ['*.{html,js,css,svg}'],
        // Kept under another address, so that a visit asks the server first.
        manifestTransforms: [
          (entries) => ({
            manifest: entries.map((entry) => ({
              ...entry,
              url: entry.url.replace('.html', '.html?offline'),
            })),
          }),
        ],
      },
      manifest: {
        name: 'Coup Round workbench',
        short_name: 'Coup Round',
        description: 'A referee for the Coup Round of Fire in the Lake',
        theme_color: '#26302a',
        background_color: '#fffefa',
        icons: [icon(192), icon(512), icon(512, 'maskable')],
      },
    }),
  ],
});
