export { SsaBuilder } from './builder.js';
export type { SsaHost } from './host.js';
export { SsaRewriter } from './rewrite.js';
