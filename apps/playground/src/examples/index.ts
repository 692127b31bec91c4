import type { State } from '../state/state.js';
import barrier from './barrier.wgsl?raw';
import collatz from './collatz.wgsl?raw';
import material from './material.wgsl?raw';
import median from './median.wgsl?raw';
import normals from './normals.wgsl?raw';
import particles from './particles.wgsl?raw';
import rings from './rings.wgsl?raw';
import skinning from './skinning.wgsl?raw';
import tonemap from './tonemap.wgsl?raw';
import transpose from './transpose.wgsl?raw';

const MEDIAN_JOB = `{
  "dispatch": [256],
  "buffers": [
    { "binding": 0, "type": "f32", "length": 16384, "fill": "random" },
    { "binding": 1, "type": "f32", "length": 16384 }
  ]
}`;

/** Each opens on the view that shows its point. */
export const EXAMPLES: readonly { readonly title: string; readonly state: Partial<State> }[] = [
  { title: 'Clean up generated code', state: { name: 'material.wgsl', source: material } },
  {
    title: 'Minify for shipping',
    state: { name: 'particles.wgsl', source: particles, tuning: { level: 's', minify: true, off: [] } },
  },
  { title: 'Trace a uniformity error', state: { name: 'barrier.wgsl', source: barrier } },
  { title: 'Follow each pass', state: { name: 'tonemap.wgsl', source: tonemap, view: 'pipeline' } },
  { title: 'See where lanes diverge', state: { name: 'collatz.wgsl', source: collatz, view: 'graph' } },
  { title: 'Find the register peak', state: { name: 'skinning.wgsl', source: skinning, view: 'registers' } },
  {
    title: 'Time a compute kernel',
    state: {
      name: 'median.wgsl',
      source: median,
      view: 'run',
      job: MEDIAN_JOB,
      tuning: { level: 3, minify: false, off: [] },
    },
  },
  { title: 'Draw a fragment shader', state: { name: 'rings.wgsl', source: rings, view: 'run' } },
  {
    title: 'Find a race and a slow access',
    state: { name: 'transpose.wgsl', source: transpose, view: 'debug' },
  },
  {
    title: 'Tune a kernel on this GPU',
    state: { name: 'median.wgsl', source: median, view: 'tune', job: MEDIAN_JOB },
  },
  { title: 'Differentiate a distance field', state: { name: 'normals.wgsl', source: normals } },
];
