// TypeScript's own library declares WebGPU only from version 6.
/// <reference types="@webgpu/types" />
export * from './dist/index.js';
