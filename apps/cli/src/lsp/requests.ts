import { RenameError } from '@lanewise/language';
import * as lsp from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { fileOf, hoverContents, signatureHelp, type Translator } from './protocol.js';
import type { Session } from './session.js';

export const CAPABILITIES: lsp.ServerCapabilities = {
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental, save: true },
  hoverProvider: true,
  completionProvider: { triggerCharacters: ['.', '@', ':', '/', '"'] },
  signatureHelpProvider: { triggerCharacters: ['(', ','] },
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  workspaceSymbolProvider: true,
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
  inlayHintProvider: true,
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

interface Asked {
  readonly file: string;
  readonly document: TextDocument;
  /** That of the request's position, if it has one. */
  readonly offset: number;
  readonly to: Translator;
}

type Params = { textDocument: lsp.TextDocumentIdentifier; position?: lsp.Position };

/** Gives each of the editor's requests to the service. */
export function answerRequests(session: Session): void {
  const { connection, service } = session;

  const inFile =
    <P extends Params, Result>(
      answer: (asked: Asked, params: P) => Result | undefined,
      searchesAll = false,
    ) =>
    async (params: P): Promise<Result | null> => {
      const file = fileOf(params.textDocument.uri);
      const version = session.documents.get(file)?.version;
      await (searchesAll ? session.prepareAll() : session.prepare([file]));
      const document = session.documents.get(file);
      if (!document) return null;
      if (document.version !== version)
        throw new lsp.ResponseError(lsp.LSPErrorCodes.ContentModified, 'the text has changed');
      const offset = params.position ? document.offsetAt(params.position) : 0;
      return answer({ file, document, offset, to: session.translator() }, params) ?? null;
    };
  const spanOf = ({ document }: Asked, { start, end }: lsp.Range) => ({
    start: document.offsetAt(start),
    end: document.offsetAt(end),
  });

  connection.onHover(
    inFile(({ file, offset, to }) => {
      const hover = service.hover(file, offset);
      const takesMarkdown = session.client.textDocument?.hover?.contentFormat?.includes('markdown') ?? false;
      return hover && { contents: hoverContents(hover, takesMarkdown), range: to.range(file, hover) };
    }),
  );
  connection.onCompletion(
    inFile(({ file, offset, to }, { context }: lsp.CompletionParams) => {
      const completions = service.completions(file, offset);
      // A `/` opens a list only in the name of a file, and not as a division.
      const isUnasked =
        /[/"]/.test(context?.triggerCharacter ?? '') && completions?.items[0]?.kind !== 'file';
      return completions && !isUnasked ? to.completions(file, completions, offset) : undefined;
    }),
  );
  connection.onSignatureHelp(
    inFile(({ file, offset }) => {
      const help = service.signatureHelp(file, offset);
      return help && signatureHelp(help);
    }),
  );
  connection.onDefinition(
    inFile(({ file, offset, to }) => {
      const place = service.definition(file, offset);
      return place && to.location(place);
    }),
  );
  connection.onReferences(
    inFile(
      ({ file, offset, to }, { context }: lsp.ReferenceParams) =>
        service
          .references(file, offset)
          .filter(({ isDeclaration }) => context.includeDeclaration || !isDeclaration)
          .map((place) => to.location(place)),
      true,
    ),
  );
  connection.onPrepareRename(
    inFile(({ file, offset, to }) => {
      const span = service.renamable(file, offset);
      return span && to.range(file, span);
    }),
  );
  connection.onRenameRequest(
    inFile(({ file, offset, to }, { newName }: lsp.RenameParams) => {
      // In a script, another server may know the name.
      if (!service.definition(file, offset)) return undefined;
      try {
        return to.edits(service.rename(file, offset, newName));
      } catch (error) {
        if (!(error instanceof RenameError)) throw error;
        throw new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, error.message);
      }
    }, true),
  );
  connection.onDocumentSymbol(
    inFile(({ file, to }) => service.symbols(file).map((symbol) => to.documentSymbol(symbol))),
  );
  connection.onWorkspaceSymbol(async ({ query }) => {
    await session.prepareAll();
    const to = session.translator();
    return service.searchSymbols(query).map((symbol) => to.workspaceSymbol(symbol));
  });
  connection.onCodeAction(
    inFile((asked, { range }: lsp.CodeActionParams) => {
      const { file, to } = asked;
      const { start, end } = spanOf(asked, range);
      return session.problemsOf(file).flatMap((problem): lsp.CodeAction | [] => {
        const { fix } = problem;
        const isNear = [problem, fix?.edit].some(
          (at) => at?.file === file && at.start <= end && start <= at.end,
        );
        if (!fix || !isNear) return [];
        const [diagnostics, edit] = [[to.diagnostic(problem)], to.edits([fix.edit])];
        return { title: fix.title, kind: lsp.CodeActionKind.QuickFix, isPreferred: true, diagnostics, edit };
      });
    }),
  );
  connection.languages.inlayHint.on(
    inFile((asked, { range }: lsp.InlayHintParams) =>
      service.hints(asked.file, spanOf(asked, range)).map((hint) => asked.to.hint(asked.file, hint)),
    ),
  );
}
