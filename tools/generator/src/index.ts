export { Random } from '@lanewise/oracles';
export { interpret, openTarget } from './execute.js';
export { generateProgram, type Program } from './grammar/program.js';
