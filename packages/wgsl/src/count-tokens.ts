import { analyzeWgsl } from './read.js';

/** How many tokens a text has, valid or not. Comments and blank space are none. */
export const countTokens = (source: string): number => analyzeWgsl(source).tree.modules[0]?.tokens.count ?? 0;
