// What `import … from 'lanewise'` gives.
export * from '@lanewise/compiler';
export * from './config.js';
