import type { Type } from '../terms.js';
import { F32, I32, isFloat, isInteger, U32, VOID, vectorType } from '../types.js';

const isPart = ({ kind, scalar }: Type): boolean =>
  scalar !== undefined || kind === 'atomic' || kind === 'array' || kind === 'struct';

/** The rule that a type breaks, taking those inside it on trust. */
function ownFault(type: Type): string | undefined {
  if ('countExpr' in type && type.countExpr && !isInteger(type.countExpr.type))
    return 'a count is an integer';
  switch (type.kind) {
    case 'matrix':
      return isFloat(type.scalar) ? undefined : 'a matrix holds floats';
    case 'atomic':
      return [I32, U32, vectorType(U32, 2)].includes(type.element)
        ? undefined
        : 'an atomic holds an i32, a u32 or a vec2<u32>';
    case 'texture':
      return [F32, I32, U32].includes(type.texture.sampled) ? undefined : 'a texel is f32, i32 or u32';
    case 'pointer':
      return type.element === VOID ? 'a pointer points to something' : undefined;
    case 'array':
      if (type.element.kind === 'array' && type.element.count === 0) return 'an element has a fixed size';
      return isPart(type.element) ? undefined : `an array cannot hold ${type.element.name}`;
    case 'struct':
      for (const { name, type: part, explicitAlign: align = 1, explicitSize: size = 1 } of type.members) {
        if (!isPart(part)) return `a struct cannot hold ${part.name}`;
        if (!Number.isInteger(Math.log2(align))) return `the alignment of '${name}' is a power of two`;
        if (size < 1) return `the size of '${name}' is at least 1`;
      }
      return undefined;
    default:
      return undefined;
  }
}

/** Finds types that no target has, which the constructors and the text form can both make. */
export class Shapes {
  #sound: Set<Type> | undefined;

  faultIn(root: Type): string | undefined {
    if (root.kind === 'scalar' || root.kind === 'vector' || root === VOID) return undefined;
    this.#sound ??= new Set();
    if (this.#sound.has(root)) return undefined;
    const pending: Type[] = [root];
    for (let type = pending.pop(); type; type = pending.pop()) {
      if (this.#sound.has(type)) continue;
      const fault = ownFault(type);
      if (fault) return `${type.name} is not a type: ${fault}`;
      this.#sound.add(type);
      if (type.kind === 'struct') for (const member of type.members) pending.push(member.type);
      else if ('element' in type && type.element) pending.push(type.element);
    }
    return undefined;
  }
}
