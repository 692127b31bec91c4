import type { IrModule } from './module.js';
import { MAX_F16, MAX_F32, truncateF16 } from './ops/float-bits.js';
import type { Override, Type } from './terms.js';
import { BOOL, F16, I32, isInteger } from './types.js';

/** A module's overrides under each key that `constants` may have for them: the name and any `@id`. */
export function overridesByKey(module: IrModule): Map<string, Override> {
  const overrides = new Map<string, Override>();
  for (const override of module.overrides) {
    overrides.set(override.name, override);
    if (override.id !== undefined) overrides.set(String(override.id), override);
  }
  return overrides;
}

/** WebGPU's conversion of a pipeline constant to an override's type, or `undefined` if it is out of range. */
export function convertOverride(given: number, type: Type): number | undefined {
  if (type === BOOL) return given ? 1 : 0;
  if (isInteger(type)) {
    const wrapped = type === I32 ? given | 0 : given >>> 0;
    return wrapped === Math.trunc(given) ? wrapped : undefined;
  }
  if (!(Math.abs(given) <= (type === F16 ? MAX_F16 : MAX_F32))) return undefined;
  return type === F16 ? truncateF16(given) : Math.fround(given);
}
