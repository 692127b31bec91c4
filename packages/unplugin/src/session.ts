import type { CompileOptions, DerivativeRequest } from '@lanewise/compiler';
import { Project, type SourceConfig, sourceConfigOf } from '@lanewise/project';
import { createFilter } from '@rollup/pluginutils';
import { checkOptions, compileOptionsOf, type Options } from './options.js';

/** The options of one use of the plugin, and what the bundler has said about the build. */
export class Session {
  isProduction: boolean = process.env.NODE_ENV === 'production';
  isVite = false;
  /** The bundler's root folder. */
  root: string = process.cwd();
  readonly denyWarnings: boolean;
  readonly #sources: SourceConfig;
  #project: Promise<Project> | undefined = undefined;
  readonly #given: CompileOptions;
  readonly #filter: (id: string) => boolean;

  constructor(readonly options: Options) {
    checkOptions(options);
    const { include, exclude, denyWarnings = false } = options;
    this.denyWarnings = denyWarnings;
    this.#given = compileOptionsOf(options);
    this.#sources = sourceConfigOf(options, 'the options of @lanewise/unplugin');
    this.#filter = createFilter(include, exclude);
  }

  /** The filter refuses every id with the `\0` that marks a virtual module, so it is asked without that. */
  wants(id: string): boolean {
    return this.#filter(id.replace('\0', ''));
  }

  get project(): Promise<Project> {
    this.#project ??= Project.open({ folder: this.root, config: this.options.config, given: this.#sources });
    return this.#project;
  }

  /** Makes the next shader read the config file, `wesl.toml` and libraries again. */
  forgetProject(): void {
    this.#project = undefined;
  }

  derivativesOf(id: string): DerivativeRequest[] | undefined {
    return this.options.derivatives?.filter(({ include }) => createFilter(include)(id));
  }

  get compileOptions(): CompileOptions {
    return { ...this.#given, minify: this.#given.minify ?? this.isProduction };
  }
}
