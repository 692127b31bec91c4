import type { CheckOptions, Diagnostic, ProjectSource } from '@lanewise/compiler';
import type { SourceSet } from '@lanewise/ir';

/** A shader in a script. `EmbeddedShader` in `@lanewise/scripts` is one, and says what each part means. */
export interface Literal {
  readonly sources: SourceSet;
  readonly kind: 'whole' | 'alone' | 'fragment' | 'patched';
  readonly isFinal: boolean;
}

export interface Script {
  literals(): readonly Literal[];
  /** Checks the literals, each in the surroundings that `sourceOf` gives it. */
  check(sourceOf: (literal: SourceSet) => SourceSet | ProjectSource): readonly Diagnostic[];
}

/** What the service cannot know by itself. With none of it, each open text is plain WGSL and stands alone. */
export interface Host {
  /** The saved text of a file, or `undefined` if there is no such file. */
  readFile?(file: string): string | undefined;
  /** The files that may hold shaders. They are searched for references, and for what includes an open file. */
  listFiles?(): readonly string[];
  /** The names in a folder. That of a folder ends in `/`. */
  listFolder?(folder: string): readonly string[];
  /** Gives a text its surroundings, so that it may use imports and directives. */
  sourceOf?(file: string, text: SourceSet, variant: string | undefined): SourceSet | ProjectSource;
  variantsOf?(file: string): readonly string[];
  /** How to check a file. `lint` adds the warnings of `lint`. */
  optionsOf?(file: string): Pick<CheckOptions, 'limits'> & { readonly lint?: boolean | undefined };
  /** What is in a script or a page. For a shader's own file it gives `undefined`. */
  scriptOf?(file: string, text: string): Script | undefined;
}
