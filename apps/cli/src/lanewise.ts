#!/usr/bin/env node
import module from 'node:module';
import { CachedScript } from './code-cache.js';
import type * as ShortCommands from './short-commands.js';

/** The file that `short-commands.ts` is bundled into, which the build fills in. Its name holds a hash of its text. */
declare const SCRIPT: string;

async function ranAsScript(): Promise<boolean> {
  if (process.argv[2] !== 'opt' && process.argv[2] !== 'check') return false;
  const script = new CachedScript(new URL(SCRIPT, import.meta.url));
  if (!(await script.load<typeof ShortCommands>().tryCall())) return false;
  script.saveIfSlow();
  return true;
}

if (!(await ranAsScript())) {
  // From version 22, Node keeps some of the code that V8 compiles for modules.
  (module as { enableCompileCache?(): void }).enableCompileCache?.();
  await (await import('./all-commands.js')).runCall();
}
