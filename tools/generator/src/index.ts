export { Random } from '@lanewise/oracles';
export { interpret, openLavapipe } from './execute.js';
export { generateProgram, type Program } from './grammar/program.js';
