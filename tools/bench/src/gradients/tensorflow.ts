import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import type * as Core from '@tensorflow/tfjs-core';
import { build } from 'esbuild';
import { inWorkspace } from '../workspace.js';

// TensorFlow.js publishes its gradients only as modules that need a bundler.
const { outputFiles } = await build({
  stdin: {
    contents: `export * from '@tensorflow/tfjs-core';
      import '@tensorflow/tfjs-core/dist/register_all_gradients';
      import '@tensorflow/tfjs-backend-cpu';`,
    resolveDir: inWorkspace('tools/bench'),
  },
  bundle: true,
  format: 'cjs',
  platform: 'node',
  mainFields: ['module', 'main'],
  ignoreAnnotations: true,
  write: false,
});
const bundled = { exports: {} };
compileFunction(outputFiles[0].text, ['module', 'require'])(bundled, createRequire(import.meta.url));

export const tf = bundled.exports as typeof Core;
tf.env().set('PROD', true);
