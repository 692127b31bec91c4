import {
  type CompileOptions,
  compile,
  InternalError,
  type ReadOptions,
  readSource,
  type Source,
  write,
} from '@lanewise/compiler';
import { CompileError, type Diagnostic, type IrModule } from '@lanewise/ir';

/** This WGSL is only run and compared, never shipped. */
const FOR_RUNNING = { allowContraction: true } as const;

/** The options that decide where the resources of SPIR-V go. */
const conversionOf = ({
  bindings,
  samplerOffset,
  pushConstants,
  drawOffsets,
  imageFormats,
}: ReadOptions): ReadOptions => ({
  bindings,
  samplerOffset,
  pushConstants,
  drawOffsets,
  imageFormats,
});

/** Those of the options of `compile` that decide what its input is, before any pass runs. */
export function readOptionsOf(options: CompileOptions): ReadOptions {
  const { format, constants, roots, derivatives, fixUniformity } = options;
  return { format, constants, roots, derivatives, fixUniformity, ...conversionOf(options) };
}

/** A shader as it was given, with its unoptimised IR. */
export class Shader {
  readonly module: IrModule;
  readonly format: CompileOptions['format'];
  /** What reading it had to say. */
  readonly diagnostics: readonly Diagnostic[];
  readonly #options: ReadOptions;

  /** `options` may be just the format. Throws a `CompileError` for an invalid shader. */
  constructor(
    readonly source: Source,
    options: ReadOptions | ReadOptions['format'] = {},
  ) {
    this.#options = typeof options === 'string' ? { format: options } : options;
    this.format = this.#options.format ?? 'wgsl';
    ({ module: this.module, diagnostics: this.diagnostics } = readSource(source, this.#options));
  }

  /** The text of its first file, unless it is binary. */
  get text(): string | undefined {
    return ArrayBuffer.isView(this.source) ? undefined : this.module.sources.files[0]?.text;
  }

  /** What a device runs: the source itself, if it is plain WGSL that reading has not changed. */
  get wgsl(): string {
    const { source } = this;
    const { derivatives = [], fixUniformity } = this.#options;
    if (this.format === 'wgsl' && typeof source === 'string' && derivatives.length === 0 && !fixUniformity)
      return source;
    // Unlike `compile`, these stages leave the overrides for the pipeline to set.
    return write(readSource(source, { ...this.#options, target: 'wgsl' }), { ...FOR_RUNNING, level: 0 }).code;
  }

  /** Compiles it and reads the output back, so that the writer is checked along with the passes. */
  compiled(options: CompileOptions): Shader {
    const { code } = compile(this.source, {
      ...this.#options,
      constants: undefined,
      ...FOR_RUNNING,
      ...options,
      format: this.format,
    });
    try {
      // SPIR-V that is written from SPIR-V declares its resources as the input did.
      const conversion = ArrayBuffer.isView(this.source) ? conversionOf(this.#options) : {};
      return new Shader(code, { ...conversion, format: options.target === 'ir' ? 'ir' : 'wgsl' });
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      throw new InternalError('writing', `the compiler's output is invalid: ${error.message}`, error);
    }
  }
}
