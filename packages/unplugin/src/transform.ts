import { basename } from 'node:path';
import { generateBindings, toJavaScript } from '@lanewise/bindings';
import { CompileError, type CompileOptions, compile, OptionError, type Source } from '@lanewise/compiler';
import { type Diagnostic, type DiagnosticNote, LineMap } from '@lanewise/ir';
import MagicString, { type SourceMap } from 'magic-string';
import { findMarks, type MarkedLiteral, type StrayMark } from './literals.js';

/** JavaScript for the bundler, and what to tell the user. Places are in the file that was given. */
export interface Transformed {
  readonly code: string;
  readonly map?: SourceMap;
  readonly diagnostics: readonly Diagnostic[];
}

/** What `work` gives. If the shader is refused, that is nothing, and the diagnostics say why. */
function attempt<Result>(work: () => Result): { result?: Result; refusal?: readonly Diagnostic[] } {
  try {
    return { result: work() };
  } catch (error) {
    if (error instanceof CompileError) return { refusal: error.diagnostics };
    if (!(error instanceof OptionError)) throw error;
    const { message } = error;
    return {
      refusal: [
        { severity: 'error', code: 'invalid-source', message, line: 1, column: 1, length: 0, notes: [] },
      ],
    };
  }
}

/** The module that importing a shader gives, and its types. */
export function shaderModule(
  source: Source,
  file: string,
  options: CompileOptions,
): Transformed & { readonly declarations?: string } {
  // A whole path would put the build machine's folders into the bundle.
  const { result, refusal = [] } = attempt(() =>
    generateBindings(source, { ...options, fileName: basename(file) }),
  );
  if (!result) return { code: 'export default "";', diagnostics: refusal };
  return {
    code: result.javascript,
    declarations: result.declarations,
    diagnostics: result.compiled.diagnostics,
  };
}

/** A script with each marked literal replaced by a string of its optimised shader. */
export function rewriteScript(script: string, file: string, options: CompileOptions): Transformed {
  const lines = new LineMap(script);
  const output = new MagicString(script);
  const diagnostics = marksOf(script, file).flatMap((mark): Diagnostic[] => {
    if ('problem' in mark) {
      const message = `${mark.problem}; it is left as it is`;
      return [
        {
          severity: 'warning',
          code: 'skipped-literal',
          message,
          ...lines.locate(mark.start, mark.end),
          notes: [],
        },
      ];
    }
    // A literal has nowhere to put a map or a table of new names.
    const { result, refusal = [] } = attempt(() =>
      compile(mark.text, { ...options, minify: Boolean(options.minify), sourceMap: false, target: 'wgsl' }),
    );
    output.overwrite(mark.start, mark.end, toJavaScript(result?.code ?? ''));
    const move = mover(mark, lines);
    return (result?.diagnostics ?? refusal).map((diagnostic) => ({
      ...move(diagnostic),
      notes: diagnostic.notes.map(move),
    }));
  });
  const map = output.generateMap({ source: file, includeContent: true, hires: 'boundary' });
  return { code: output.toString(), map, diagnostics };
}

/** A script that cannot be parsed may be in a dialect that a later plugin knows, so that is no error here. */
function marksOf(script: string, file: string): (MarkedLiteral | StrayMark)[] {
  try {
    return findMarks(script, file);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { pos = 0 } = error as { pos?: number };
    return [
      { start: pos, end: pos, problem: `this script cannot be searched for shaders: ${error.message}` },
    ];
  }
}

/** Moves a place in a literal's text to the same place in its script. */
function mover(
  literal: MarkedLiteral,
  script: LineMap,
): <Placed extends DiagnosticNote>(placed: Placed) => Placed {
  const shader = new LineMap(literal.text);
  return (placed) => {
    const { line, column = 1, length = 0 } = placed;
    if (line === undefined) return placed;
    const offset = shader.lineStart(line) + column - 1;
    return { ...placed, ...script.locate(literal.offsetOf(offset), literal.offsetOf(offset + length)) };
  };
}
