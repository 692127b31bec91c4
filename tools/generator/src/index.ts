export { Random } from '@lanewise/oracles';
export { generateProgram, type Program } from './grammar/program.js';
