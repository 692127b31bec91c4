import { basename } from 'node:path';
import { generateBindings, toJavaScript } from '@lanewise/bindings';
import { CompileError, type CompileOptions, compile, OptionError, type Source } from '@lanewise/compiler';
import type { Diagnostic, SourceSet } from '@lanewise/ir';
import { findShaders } from '@lanewise/scripts';
import MagicString, { type SourceMap } from 'magic-string';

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

/** A script with each `wgsl:module` literal replaced by a string of its optimised shader. */
export function rewriteScript(
  script: string,
  file: string,
  options: CompileOptions,
  sourceOf: (literal: SourceSet) => Source = (literal) => literal,
): Transformed {
  const output = new MagicString(script);
  const { shaders, obstacles } = findShaders(script, file);
  const diagnostics = shaders.flatMap(({ sources, replaceable }) => {
    if (!replaceable) return [];
    // A literal has nowhere to put a map or a table of new names.
    const own = { minify: Boolean(options.minify), sourceMap: false, target: 'wgsl' } as const;
    const { result, refusal = [] } = attempt(() => compile(sourceOf(sources), { ...options, ...own }));
    output.overwrite(replaceable.start, replaceable.end, toJavaScript(result?.code ?? ''));
    return result?.diagnostics ?? refusal;
  });
  const map = output.generateMap({ source: file, includeContent: true, hires: 'boundary' });
  return { code: output.toString(), map, diagnostics: [...obstacles, ...diagnostics] };
}
