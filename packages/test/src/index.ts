export type { PlainValue } from '@lanewise/verify';
export type { CallOptions, CallResult } from './call.js';
export { ShaderFault } from './faults.js';
export { type LoadOptions, loadShader, openDevice, shaderFrom } from './load.js';
export type { Results } from './results.js';
export type { Picture, RenderOptions, ShadeOptions } from './shade.js';
export { TestShader } from './shader.js';
export type { TestOptions } from './subject.js';
