import type { Diagnostic, Guarantee, IrModule } from '@lanewise/ir';
import { Decoration } from '../enums.js';
import { type Binary, diagnosticAt } from './binary.js';

/** Each with what a WGSL shader loses. Within a workgroup, WGSL's barriers already do what `Coherent` does. */
const DECORATIONS: readonly (readonly [Decoration, Guarantee, string])[] = [
  [
    Decoration.NoContraction,
    'no_contraction',
    'WGSL has no NoContraction, so a driver may fuse these float operations',
  ],
  [Decoration.Coherent, 'coherent', ''],
  [
    Decoration.Volatile,
    'volatile',
    'WGSL has no Volatile, so a driver may merge accesses to this memory; use atomics',
  ],
];

/** The operands of one access can ask for what the decorations do, and in Vulkan's memory model have to. */
export function noteAccess(binary: Binary, isVolatile: boolean, isCoherent: boolean): void {
  if (isVolatile) binary.firstDecoration[Decoration.Volatile] ??= binary.at;
  if (isCoherent) binary.firstDecoration[Decoration.Coherent] ??= binary.at;
}

/** Notes the guarantees that the binary asks for, and returns the warnings that writing it as WGSL deserves. */
export function readGuarantees(binary: Binary, module: IrModule): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  for (const [decoration, guarantee, loss] of DECORATIONS) {
    const at = binary.firstDecoration[decoration];
    if (at === undefined) continue;
    module.guarantees.push(guarantee);
    if (loss) warnings.push(diagnosticAt('warning', 'lossy-conversion', loss, at));
  }
  return warnings;
}
