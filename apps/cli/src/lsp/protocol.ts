/** The service's answers in the protocol's terms. */
import { isAbsolute } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Span } from '@lanewise/ir';
import type * as Language from '@lanewise/language';
import * as lsp from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { nameOf } from './disk-host.js';

/** A document that is no file, such as one that has never been saved, is known by its URI. */
export const fileOf = (uri: string): string => (uri.startsWith('file:') ? nameOf(fileURLToPath(uri)) : uri);

const SEVERITIES = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  info: lsp.DiagnosticSeverity.Information,
};

const SYMBOL_KINDS: Readonly<Record<Language.SymbolKind, lsp.SymbolKind>> = {
  function: lsp.SymbolKind.Function,
  struct: lsp.SymbolKind.Struct,
  type: lsp.SymbolKind.TypeParameter,
  variable: lsp.SymbolKind.Variable,
  constant: lsp.SymbolKind.Constant,
  member: lsp.SymbolKind.Field,
};

const COMPLETION_KINDS: Readonly<Record<Language.Completion['kind'], lsp.CompletionItemKind>> = {
  function: lsp.CompletionItemKind.Function,
  struct: lsp.CompletionItemKind.Struct,
  type: lsp.CompletionItemKind.TypeParameter,
  variable: lsp.CompletionItemKind.Variable,
  constant: lsp.CompletionItemKind.Constant,
  member: lsp.CompletionItemKind.Field,
  keyword: lsp.CompletionItemKind.Keyword,
  enumerant: lsp.CompletionItemKind.EnumMember,
  module: lsp.CompletionItemKind.Module,
  file: lsp.CompletionItemKind.File,
};

/** Plain text, such as an author's comment, as Markdown that shows just that text. */
const escaped = (text: string): string => text.replace(/[\\`*_[\]<>#&~|]/g, '\\$&').replaceAll('\n', '  \n');

export function hoverContents({ code, notes }: Language.Hover, takesMarkdown: boolean): lsp.MarkupContent {
  if (!takesMarkdown) return { kind: 'plaintext', value: [code, ...notes].join('\n\n') };
  const fence = '`'.repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return { kind: 'markdown', value: [`${fence}wgsl\n${code}\n${fence}`, ...notes.map(escaped)].join('\n\n') };
}

export const signatureHelp = ({ signatures, argument }: Language.SignatureHelp): lsp.SignatureHelp => ({
  signatures: signatures.map(({ label, parameters }) => ({
    label,
    parameters: parameters.map(({ start, end }) => ({ label: [start, end] })),
  })),
  activeSignature: 0,
  activeParameter: argument,
});

/** Turns offsets into positions, for one answer. */
export class Translator {
  readonly #closed = new Map<string, TextDocument>();

  constructor(
    readonly open: ReadonlyMap<string, TextDocument>,
    readonly service: Language.LanguageService,
  ) {}

  range(file: string, { start, end }: Span): lsp.Range {
    const document = this.#documentOf(file);
    return { start: document.positionAt(start), end: document.positionAt(end) };
  }

  location(place: Language.Place): lsp.Location {
    return { uri: this.#documentOf(place.file).uri, range: this.range(place.file, place) };
  }

  edits(edits: readonly Language.Edit[]): lsp.WorkspaceEdit {
    const changes: Record<string, lsp.TextEdit[]> = {};
    for (const edit of edits) {
      const { uri, range } = this.location(edit);
      changes[uri] ??= [];
      changes[uri].push({ range, newText: edit.text });
    }
    return { changes };
  }

  diagnostic(problem: Language.Problem): lsp.Diagnostic {
    const { file, severity, code, message, notes } = problem;
    return {
      range: this.range(file, problem),
      severity: SEVERITIES[severity],
      source: 'lanewise',
      code,
      message: [message, ...notes.flatMap((note) => (note.place ? [] : note.message))].join('\n'),
      relatedInformation: notes.flatMap(({ message, place }) =>
        place ? { message, location: this.location(place) } : [],
      ),
      tags: /^(?:unused-(?!result)|unreachable-code)/.test(code) ? [lsp.DiagnosticTag.Unnecessary] : [],
    };
  }

  completions(file: string, completions: Language.Completions, offset: number): lsp.CompletionList {
    const { start, items } = completions;
    const range = this.range(file, { start, end: offset });
    return {
      // The swizzles on offer grow with what is typed.
      isIncomplete: items[0]?.kind === 'member',
      items: items.map(({ label, kind, detail }, i) => ({
        label,
        kind: COMPLETION_KINDS[kind],
        detail,
        sortText: String(i).padStart(6, '0'),
        // Editors find the start of a word by themselves, but not that of a file's name.
        ...(kind === 'file' && { textEdit: { range, newText: label } }),
      })),
    };
  }

  documentSymbol(symbol: Language.DeclaredSymbol): lsp.DocumentSymbol {
    const { file, name, kind, detail, nameSpan, members } = symbol;
    return {
      name,
      detail,
      kind: SYMBOL_KINDS[kind],
      range: this.range(file, symbol),
      selectionRange: this.range(file, nameSpan),
      children: members.map((member) => this.documentSymbol(member)),
    };
  }

  workspaceSymbol({ file, name, kind, nameSpan }: Language.DeclaredSymbol): lsp.SymbolInformation {
    return { name, kind: SYMBOL_KINDS[kind], location: this.location({ file, ...nameSpan }) };
  }

  hint(file: string, { kind, offset, label, tooltip }: Language.Hint): lsp.InlayHint {
    const position = this.#documentOf(file).positionAt(offset);
    if (kind === 'type') return { position, label, kind: lsp.InlayHintKind.Type };
    return {
      position,
      label,
      paddingLeft: true,
      tooltip: { kind: 'markdown', value: escaped(tooltip ?? '') },
    };
  }

  #documentOf(file: string): TextDocument {
    let document = this.open.get(file) ?? this.#closed.get(file);
    if (!document) {
      const uri = isAbsolute(file) ? pathToFileURL(file).href : file;
      document = TextDocument.create(uri, 'wgsl', 0, this.service.textOf(file) ?? '');
      this.#closed.set(file, document);
    }
    return document;
  }
}
