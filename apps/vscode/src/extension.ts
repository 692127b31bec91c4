import { resolve } from 'node:path';
import { commands, type ExtensionContext, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

const SHADERS = ['wgsl', 'wesl'];
const SCRIPTS = ['javascript', 'javascriptreact', 'typescript', 'typescriptreact', 'html', 'vue', 'svelte'];

function createClient(context: ExtensionContext): LanguageClient {
  const settings = workspace.getConfiguration('lanewise');
  const path = settings.get('path', '');
  const folder = workspace.workspaceFolders?.[0]?.uri.fsPath ?? '';
  const server = {
    module: path ? resolve(folder, path) : context.asAbsolutePath('dist/server/lanewise.js'),
    // A config file is a script.
    args: [
      'lsp',
      ...settings.get<string[]>('arguments', []),
      ...(workspace.isTrusted ? [] : ['--no-config']),
    ],
    transport: TransportKind.stdio,
  };
  const documentSelector = [
    ...[...SHADERS, ...SCRIPTS].map((language) => ({ language, scheme: 'file' })),
    ...SHADERS.map((language) => ({ language, scheme: 'untitled' })),
  ];
  return new LanguageClient('lanewise', 'Lanewise', server, { documentSelector });
}

export async function activate(context: ExtensionContext): Promise<void> {
  let client = createClient(context);
  const restart = async (): Promise<void> => {
    const old = client;
    const fresh = createClient(context);
    client = fresh;
    // One that never started cannot be stopped, and has said why.
    await old.dispose().catch(() => {});
    if (client === fresh) await fresh.start();
  };
  context.subscriptions.push(
    { dispose: () => client.dispose() },
    commands.registerCommand('lanewise.restart', restart),
    workspace.onDidGrantWorkspaceTrust(restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('lanewise') && restart()),
  );
  await client.start();
}
