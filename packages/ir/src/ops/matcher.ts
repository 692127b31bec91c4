import type { PointerType, ScalarType, TextureType, Type } from '../terms.js';
import { BOOL, F32, I32, matrixType, pointerType, U32, VOID, vectorType } from '../types.js';
import {
  commonType,
  compareExchangeResultType,
  conversionRank,
  frexpResultType,
  modfResultType,
} from './conversion.js';
import { isAbstractScalar, type Overload, type Pattern } from './overloads.js';

const FIXED = new Map<string, Type>([BOOL, I32, U32, F32, VOID].map((type) => [type.name, type]));

/** Fits argument types to one overload, binding its variables on the way. */
export class Matcher {
  readonly #types = new Map<string, Type>();
  readonly #sizes = new Map<string, number>();

  constructor(readonly overload: Overload) {}

  accepts({ name, args }: Pattern, type: Type): boolean {
    if (name.startsWith('vec'))
      return type.kind === 'vector' && this.#size(name[3], type.count) && this.accepts(args[0], type.scalar);
    if (name.startsWith('mat')) {
      if (type.kind !== 'matrix') return false;
      return (
        this.#size(name[3], type.count) &&
        this.#size(name[5], type.element.count) &&
        this.accepts(args[0], type.scalar)
      );
    }
    if (name.startsWith('texture')) return type.kind === 'texture' && this.#texture(name, args, type);
    if (this.overload.bounds.has(name)) return type.kind === 'scalar' && this.#bind(name, type);
    switch (name) {
      case 'ptr':
        if (type.kind !== 'pointer' || !args[0].name.includes(type.space)) return false;
        return (args.length < 3 || args[2].name === type.access) && this.accepts(args[1], type.element);
      case 'atomic':
        return type.kind === 'atomic' && this.accepts(args[0], type.element);
      case 'array':
        return type.kind === 'array' && type.count === 0 && type.countExpr === undefined;
      case 'buffer':
        return type.kind === 'buffer';
      case 'E':
        return type.constructible && this.#bind(name, type);
      case 'sampler':
      case 'sampler_comparison':
        return type.kind === 'sampler' && type.name === name;
      default:
        return conversionRank(type, FIXED.get(name) as Type) !== Infinity;
    }
  }

  #texture(name: string, args: readonly Pattern[], type: TextureType): boolean {
    if (args.length === 0) return type.name === name;
    if (!type.name.startsWith(`${name}<`)) return false;
    const { sampled, access } = type.texture;
    if (args.length === 1) return this.accepts(args[0], sampled);
    if (args[1].name === 'readable' ? access === 'write' : args[1].name === 'writable' && access === 'read')
      return false;
    return this.#bind('T', sampled);
  }

  #size(name: string, count: number): boolean {
    if (name <= '9') return Number(name) === count;
    if (!this.#sizes.has(name)) this.#sizes.set(name, count);
    return this.#sizes.get(name) === count;
  }

  #bind(name: string, type: Type): boolean {
    const common = commonType(this.#types.get(name) ?? type, type);
    if (common) this.#types.set(name, common);
    return common !== undefined;
  }

  /** Gives each variable the first scalar of its bound that the arguments convert to. */
  settle(allowsAbstract: boolean): boolean {
    for (const [name, type] of this.#types) {
      const bound = this.overload.bounds.get(name);
      if (!bound) continue;
      const scalar = bound.find(
        (to) => (allowsAbstract || !isAbstractScalar(to)) && conversionRank(type, to) !== Infinity,
      );
      if (!scalar) return false;
      this.#types.set(name, scalar);
    }
    return true;
  }

  /** The type that a pattern for values now stands for. Handles and pointers are taken as given. */
  instantiate({ name, args }: Pattern, given: Type, template: Type | undefined): Type {
    const inner = (): Type => this.instantiate(args[0], given, template);
    const size = (at: number): number => this.#sizes.get(name[at]) ?? Number(name[at]);
    if (name.startsWith('vec')) return vectorType(inner() as ScalarType, size(3));
    if (name.startsWith('mat')) return matrixType(inner() as ScalarType, size(3), size(5));
    switch (name) {
      case '__frexp_result':
        return frexpResultType(inner());
      case '__modf_result':
        return modfResultType(inner());
      case '__atomic_compare_exchange_result':
        return compareExchangeResultType(inner());
      case 'view':
        return pointerType((given as PointerType).space, template as Type, (given as PointerType).access);
      default:
        return this.#types.get(name) ?? FIXED.get(name) ?? given;
    }
  }
}
