export * from './compute.js';
export * from './corpus.js';
export * from './dawn.js';
export * from './locate.js';
export * from './naga.js';
export * from './programs.js';
export * from './random.js';
export * from './waiting.js';
