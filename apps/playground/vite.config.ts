import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the site be served from any folder.
  base: './',
  resolve: { conditions: ['@lanewise/source', ...defaultClientConditions] },
  worker: { format: 'es' },
  build: {
    outDir: 'dist/site',
    chunkSizeWarningLimit: 1200,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
