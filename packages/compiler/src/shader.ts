import type { Diagnostic, IrModule } from '@lanewise/ir';
import type { ConvertedBinding } from '@lanewise/spirv';

/** What passes from one stage of the compiler to the next. */
export interface Shader {
  readonly module: IrModule;
  /** What it was read from. */
  readonly format: 'wgsl' | 'spirv' | 'ir';
  /** The source, if that was text. */
  readonly text: string;
  /** Where the resources of SPIR-V are in WGSL. */
  readonly bindings?: ConvertedBinding[];
  /** The warnings of the stages so far. */
  diagnostics: Diagnostic[];
}

/** A copy that can be optimised or edited without changing `shader`. */
export const clone = (shader: Shader): Shader => ({
  ...shader,
  module: shader.module.clone(),
  diagnostics: [...shader.diagnostics],
});
