// Every run loads each `commands/<name>.ts`, which only describes the command's options.
// Its work is in `commands/<name>-action.ts`, which it imports when it is called.
import { addAnalyze } from './commands/analyze.js';
import { addCheck } from './commands/check.js';
import { addGrad } from './commands/grad.js';
import { addLsp } from './commands/lsp.js';
import { addOpt } from './commands/opt.js';
import { addProfile } from './commands/profile.js';
import { addReflect } from './commands/reflect.js';
import { addRun } from './commands/run.js';
import { addSanitize } from './commands/sanitize.js';
import { addTune } from './commands/tune.js';
import { addTypes } from './commands/types.js';
import { addVerify } from './commands/verify.js';
import { programOf, reportFailure } from './program.js';

const COMMANDS = [
  addOpt,
  addCheck,
  addAnalyze,
  addReflect,
  addTypes,
  addGrad,
  addRun,
  addSanitize,
  addProfile,
  addVerify,
  addTune,
  addLsp,
];

export async function runCall(): Promise<void> {
  await programOf(COMMANDS).parseAsync().catch(reportFailure);
}
