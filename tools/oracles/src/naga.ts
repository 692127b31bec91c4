import type { Module, ModuleInfo } from 'naga-wasm';
import * as naga from 'naga-wasm';

/** A page must wait for this before it uses naga. Node loads the binary on import. */
export async function loadNaga(): Promise<void> {
  await naga.init();
}

function withModule<T>(source: string | Uint32Array, use: (module: Module, info: ModuleInfo) => T): T {
  const module = typeof source === 'string' ? naga.parseWgsl(source) : naga.parseSpirv(source);
  try {
    const info = naga.validate(module);
    try {
      return use(module, info);
    } finally {
      info.free();
    }
  } finally {
    module.free();
  }
}

/** Why naga refuses a WGSL or SPIR-V module, or `undefined` when it accepts it. */
export function nagaError(source: string | Uint32Array): string | undefined {
  try {
    return withModule(source, () => undefined);
  } catch (error) {
    return error instanceof naga.NagaError ? error.formatted : String(error);
  }
}

/** Parses, validates and writes WGSL: naga's round trip, or its SPIR-V reader. Throws when naga refuses. */
export function nagaToWgsl(source: string | Uint32Array): string {
  return withModule(source, naga.writeWgsl);
}

/** Throws when naga refuses. */
export function nagaToSpirv(source: string): Uint32Array {
  return withModule(source, naga.writeSpirv);
}

/** Drops the directives that engines write without need and naga does not know. */
export function stripForNaga(source: string): string {
  return source.replace(/^[ \t]*(?:enable\s+subgroups|requires\s[^;]*)\s*;/gm, '');
}
