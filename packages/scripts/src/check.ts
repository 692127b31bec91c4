import { type CheckOptions, check, type Diagnostic, lint, type ProjectSource } from '@lanewise/compiler';
import type { SourceSet } from '@lanewise/ir';
import { hasPlaceholders, isDialect, needsPreprocessor } from './dialects.js';
import { type EmbeddedShader, findShaders } from './find.js';

export interface ScriptCheckOptions extends Omit<CheckOptions, 'fragment'> {
  /** Its extension says what the text is. */
  readonly fileName: string;
  /** Adds `lint`'s warnings about each whole shader. */
  readonly lint?: boolean | undefined;
  /**
   * The texts of the project's other shaders. A literal may be joined to one of them in another file, so one that
   * lacks only what those with no entry point declare is a fragment. It is called only when a name is missing.
   */
  readonly neighbours?: (() => readonly string[]) | undefined;
  /** Gives a literal its surroundings, so that it may use imports and directives. By default it is plain WGSL. */
  readonly sourceOf?: ((literal: SourceSet) => SourceSet | ProjectSource) | undefined;
}

export interface ScriptVerdict {
  readonly ok: boolean;
  readonly diagnostics: Diagnostic[];
  /** How many whole shaders were checked, and how many fragments. */
  readonly shaders: number;
  readonly fragments: number;
}

const ENTRY_POINT = /@\s*(?:vertex|fragment|compute)\b/;
const DECLARATION = /\b(?:fn|struct|alias|const|override|var\s*(?:<[^<>]*>)?)\s*(?<!\w)(\p{XID_Continue}+)/gu;
/** Whether every fault of a shader is a name that other WGSL declares. */
function lacksOnlyNeighbours(
  { sources }: EmbeddedShader,
  diagnostics: readonly Diagnostic[],
  neighbours: () => readonly string[],
): boolean {
  const [script] = sources.files;
  const missing = diagnostics
    .filter(({ code, file }) => code === 'unknown-name' && file === script.name)
    .map(({ line, column, length }) => {
      const start = script.lines.lineStart(line) + column - 1;
      return script.text.slice(start, start + length);
    });
  if (missing.length === 0) return false;
  const declared = new Set(
    neighbours().flatMap((text) => [...text.matchAll(DECLARATION)].map(([, name]) => name)),
  );
  return missing.every((name) => declared.has(name));
}

function checkFragment(shader: EmbeddedShader, options: CheckOptions): Diagnostic[] {
  if (isDialect(shader.text)) return [];
  const { diagnostics } = check(shader.sources, { ...options, fragment: true });
  if (
    needsPreprocessor(shader.text, diagnostics) ||
    (shader.kind === 'patched' && hasPlaceholders(diagnostics))
  )
    return [];
  // An engine may number the bindings itself.
  return diagnostics.filter(({ code }) => code !== 'missing-attribute');
}

/** Checks each shader of a script or a page. Every place is one in the file itself. Bad input never makes it throw. */
export function checkScript(
  text: string,
  { fileName, neighbours = () => [], sourceOf = (literal) => literal, ...options }: ScriptCheckOptions,
): ScriptVerdict {
  const { shaders, obstacles } = findShaders(text, fileName);
  // A literal that two shaders include has its faults once.
  const found = new Map<string, Diagnostic>();
  const libraries = (): string[] =>
    [...shaders.map((shader) => shader.text), ...neighbours()].filter((other) => !ENTRY_POINT.test(other));
  let wholes = 0;
  for (const shader of shaders) {
    const mayBeWhole =
      shader.kind === 'whole' ||
      (shader.kind === 'alone' && ENTRY_POINT.test(shader.text) && !isDialect(shader.text));
    const asWhole = mayBeWhole
      ? (options.lint ? lint : check)(shader.isFinal ? shader.sources : sourceOf(shader.sources), options)
          .diagnostics
      : undefined;
    const isWhole =
      asWhole &&
      (shader.kind === 'whole' ||
        !(needsPreprocessor(shader.text, asWhole) || lacksOnlyNeighbours(shader, asWhole, libraries)));
    if (isWhole) wholes++;
    for (const diagnostic of isWhole ? asWhole : checkFragment(shader, options))
      found.set(
        `${diagnostic.file}:${diagnostic.line}:${diagnostic.column}:${diagnostic.message}`,
        diagnostic,
      );
  }
  const diagnostics = [...obstacles, ...found.values()];
  const ok = diagnostics.every(({ severity }) => severity !== 'error');
  return { ok, diagnostics, shaders: wholes, fragments: shaders.length - wholes };
}
