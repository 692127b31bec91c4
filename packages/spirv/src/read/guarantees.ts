import type { Guarantee } from '@lanewise/ir';
import { Decoration } from '../enums.js';
import type { Context } from './body.js';
import { Use, type Variable } from './variable.js';

/** The operands of one access can ask for what the decorations do, and in Vulkan's memory model have to. */
export function noteAccess(
  { variables }: Context,
  variable: Variable,
  isVolatile: boolean,
  isCoherent: boolean,
): void {
  if (isVolatile) variables.note(variable, Use.Volatile, (variable.usage.bits & Use.Volatile) !== 0);
  if (isCoherent) variables.note(variable, Use.Coherent, true);
}

const ASKED_OF_MEMORY: readonly (readonly [Use, Guarantee])[] = [
  [Use.Coherent, 'coherent'],
  [Use.Volatile, 'volatile'],
  [Use.Aliased, 'aliased'],
];

/** Notes the guarantees that the binary asks for, and warns of those that WGSL cannot give in full. */
export function readGuarantees({ declarations, variables }: Context): void {
  const { binary, module } = declarations;
  const warn = (message: string, at: number): void => {
    if (!binary.forVulkan) declarations.warn(message, at);
  };
  const precise = binary.firstDecoration[Decoration.NoContraction];
  if (precise) {
    module.guarantees.push('no_contraction');
    warn('WGSL has no NoContraction, so a driver may fuse these float operations', precise);
  }
  let asked = 0;
  for (const { usage, name, at, global } of variables.list) {
    if (!global || global.space === 'private') continue;
    asked |= usage.bits;
    const exchanges = Use.Coherent | Use.Read | Use.Written;
    if ((usage.bits & (exchanges | Use.Volatile)) !== exchanges || global.space === 'workgroup') continue;
    warn(
      `WGSL has no Coherent, so writes to '${name}' reach only the same workgroup, at a barrier; make them atomic if others must see them`,
      at,
    );
  }
  for (const [use, guarantee] of ASKED_OF_MEMORY) if (asked & use) module.guarantees.push(guarantee);
}
