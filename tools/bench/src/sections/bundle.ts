import { gzipSync } from 'node:zlib';
import { bundleSize } from '@lanewise/workspace';
import { nagaBinary } from '../peers.js';
import { printTable, type Section } from '../section.js';
import { inWorkspace } from '../workspace.js';

export const bundle: Section = {
  summary: "the bytes that a page loads for compile, beside naga-wasm's",
  async run() {
    const rows = ['@lanewise/compiler/wgsl', '@lanewise/compiler'].map((entry) => {
      const { minified, gzipped } = bundleSize(entry, inWorkspace('tools/bench'));
      return [`\`compile\` from \`${entry}\``, minified, gzipped];
    });
    const wasm = nagaBinary();
    printTable(
      'Bundle size',
      ['Code', 'Minified, bytes', 'Gzipped, bytes'],
      [...rows, ['naga-wasm, without its JavaScript', wasm.length, gzipSync(wasm, { level: 9 }).length]],
    );
  },
};
