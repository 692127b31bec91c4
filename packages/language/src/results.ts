/** What the service answers with. All of it is plain data, which survives `postMessage`. */
import type { Severity, Span } from '@lanewise/ir';

/** A stretch of a file. Offsets count UTF-16 code units. */
export interface Place extends Span {
  readonly file: string;
}

/** Puts `text` in place of what is there. */
export interface Edit extends Place {
  readonly text: string;
}

export interface Problem extends Place {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  /** Advice, and related places such as the steps of a uniformity chain. */
  readonly notes: readonly { readonly message: string; readonly place?: Place }[];
  /** The change that mends it, where there is only one that it can be. */
  readonly fix?: { readonly title: string; readonly edit: Edit };
}

export interface Hover extends Span {
  /** WGSL, to be shown as code. */
  readonly code: string;
  /** Paragraphs of plain text. */
  readonly notes: readonly string[];
}

export type SymbolKind = 'function' | 'struct' | 'type' | 'variable' | 'constant' | 'member';

export interface Completion {
  readonly label: string;
  readonly kind: SymbolKind | 'keyword' | 'enumerant' | 'module' | 'file';
  /** A type or a signature. */
  readonly detail?: string;
}

/** What may stand in a span, the likeliest first. The client narrows it by what has been typed. */
export interface Completions extends Span {
  readonly items: readonly Completion[];
}

export interface Signature {
  readonly label: string;
  /** Where each parameter stands in the label. */
  readonly parameters: readonly Span[];
}

export interface SignatureHelp {
  /** The one that best fits the arguments is first. */
  readonly signatures: readonly Signature[];
  /** The index of the argument that is being written. */
  readonly argument: number;
}

/** A declaration. Its span is all of its text. */
export interface DeclaredSymbol extends Place {
  readonly name: string;
  readonly kind: SymbolKind;
  readonly detail: string;
  readonly nameSpan: Span;
  readonly members: readonly DeclaredSymbol[];
}

export interface Hint {
  readonly kind: 'type' | 'divergence' | 'registers';
  readonly offset: number;
  readonly label: string;
  readonly tooltip?: string;
}
