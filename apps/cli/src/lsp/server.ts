import { Console } from 'node:console';
import { DidChangeWatchedFilesNotification, TextDocuments } from 'vscode-languageserver';
import { createConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { SourceFlags } from '../options/source.js';
import { WATCHED } from './disk-host.js';
import { fileOf } from './protocol.js';
import { answerRequests, CAPABILITIES } from './requests.js';
import { Session } from './session.js';

declare const VERSION: string;

const foldersOf = (folders: readonly { uri: string }[]): string[] =>
  folders.filter(({ uri }) => uri.startsWith('file:')).map(({ uri }) => fileOf(uri));

/** Serves one editor over stdin and stdout, until it says to exit. */
export function serve(flags: SourceFlags): void {
  // Whatever a config file printed to stdout would break the protocol.
  globalThis.console = new Console(process.stderr);
  const connection = createConnection(process.stdin, process.stdout);
  const session = new Session(connection, flags);
  const { host } = session;

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    session.client = capabilities;
    host.folders = foldersOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
    return { capabilities: CAPABILITIES, serverInfo: { name: 'lanewise', version: VERSION } };
  });
  connection.onInitialized(() => {
    const { didChangeWatchedFiles, workspaceFolders } = session.client.workspace ?? {};
    if (didChangeWatchedFiles?.dynamicRegistration)
      connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: WATCHED }] })
        .catch(() => connection.console.warn('the editor will not say when a file changes on disk'));
    if (!workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const gone = foldersOf(removed);
      host.folders = [...host.folders.filter((folder) => !gone.includes(folder)), ...foldersOf(added)];
      host.forgetSettings();
      session.refresh();
    });
  });
  connection.onDidChangeWatchedFiles(({ changes }) =>
    session.changeOnDisk(changes.map(({ uri }) => fileOf(uri))),
  );

  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) => session.change(document));
  documents.onDidClose(({ document }) => session.close(document));
  documents.onDidSave(({ document }) => session.changeOnDisk([fileOf(document.uri)]));
  documents.listen(connection);

  answerRequests(session);
  connection.listen();
}
