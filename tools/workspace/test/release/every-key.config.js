import { defineConfig } from 'lanewise';

export default defineConfig({
  level: 's',
  minify: true,
  target: 'wgsl',
  sourceMap: true,
  constants: { lanes: 4 },
  scratch: ['halves'],
  fastMath: true,
  fixUniformity: true,
  portable: true,
  passes: ['inline', 'promote', 'expand-pow', 'dead-stores', 'dce'],
  verifyIr: true,
  denyWarnings: true,
  plugins: [['./expand-pow.ts', { limit: 4 }]],
});
