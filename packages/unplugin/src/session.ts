import type { CompileOptions, DerivativeRequest } from '@lanewise/compiler';
import { createFilter } from '@rollup/pluginutils';
import { checkOptions, type Options } from './options.js';

/** The options of one use of the plugin, and what the bundler has said about the build. */
export class Session {
  isProduction: boolean = process.env.NODE_ENV === 'production';
  readonly denyWarnings: boolean;
  readonly #given: CompileOptions;
  readonly #filter: (id: string) => boolean;

  constructor(readonly options: Options) {
    checkOptions(options);
    const { include, exclude, denyWarnings = false, types: _, derivatives: __, ...given } = options;
    this.denyWarnings = denyWarnings;
    this.#given = given;
    this.#filter = createFilter(include, exclude);
  }

  /** The filter refuses every id with the `\0` that marks a virtual module, so it is asked without that. */
  wants(id: string): boolean {
    return this.#filter(id.replace('\0', ''));
  }

  derivativesOf(id: string): DerivativeRequest[] {
    return this.options.derivatives?.filter(({ include }) => createFilter(include)(id)) ?? [];
  }

  get compileOptions(): CompileOptions {
    return { ...this.#given, minify: this.#given.minify ?? this.isProduction };
  }
}
