export { openTarget } from './execute.js';
export { generateProgram, type Program } from './grammar/program.js';
