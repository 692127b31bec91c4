export { type ExpectPasses, expectPasses, wordsWorthFixing } from './cases.js';
export { type ExpectedWords, pathTo } from './words.js';
export type { WordUse } from './worth.js';
