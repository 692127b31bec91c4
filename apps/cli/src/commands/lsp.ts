import { type Command, Option } from 'commander';
import type { SourceFlags } from '../options/source.js';

export function addLsp(program: Command): void {
  program
    .command('lsp')
    .description('serve an editor by the Language Server Protocol')
    .option('--stdio', 'talk over stdin and stdout, which is the only way')
    // VS Code's client adds this, and the server's library reads it.
    .addOption(new Option('--clientProcessId <pid>').hideHelp())
    .action(async (flags: SourceFlags) => (await import('../lsp/server.js')).serve(flags));
}
