export { type GlslCase, glslCases } from './glsl-cases.js';
export { randomGraph } from './random-graph.js';
