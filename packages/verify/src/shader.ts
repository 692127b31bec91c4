import { type CompileOptions, compile, InternalError, readSource, type Source } from '@lanewise/compiler';
import { CompileError, type IrModule } from '@lanewise/ir';

/** A shader as it was given, with its unoptimised IR. */
export class Shader {
  readonly module: IrModule;

  /** Throws a `CompileError` for an invalid shader. */
  constructor(
    readonly source: Source,
    readonly format: CompileOptions['format'] = 'wgsl',
  ) {
    this.module = readSource(source, { format }).module;
  }

  /** The text of its first file, unless it is binary. */
  get text(): string | undefined {
    return ArrayBuffer.isView(this.source) ? undefined : this.module.sources.files[0]?.text;
  }

  /** What a device runs: the source itself, if it is plain WGSL. */
  get wgsl(): string {
    return (
      (this.format === 'wgsl' && typeof this.source === 'string' ? this.source : undefined) ??
      compile(this.source, { format: this.format, level: 0 }).code
    );
  }

  /** Compiles it and reads the output back, so that the writer is checked along with the passes. */
  compiled(options: CompileOptions): Shader {
    const { code } = compile(this.source, { ...options, format: this.format });
    try {
      return new Shader(code, options.target === 'ir' ? 'ir' : 'wgsl');
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      throw new InternalError('writing', `the compiler's output is invalid: ${error.message}`, error);
    }
  }
}
