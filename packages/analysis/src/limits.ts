import {
  type Constant,
  type Global,
  type IrFunction,
  type IrModule,
  isZeroDatum,
  type Limits,
  Op,
  type PointerType,
  TARGET,
  type Type,
  type Value,
} from '@lanewise/ir';
import { globalsUsedFrom } from './call-graph.js';

/** The bytes of `var` that `value` needs. Phis of scalars, vectors and matrices count none, since they share freely. */
export function bytesDeclaredBy(fn: IrFunction, value: Value): number {
  const op = fn.op(value);
  if (op === Op.Variable) return (fn.type(value) as PointerType).element.size;
  const startsVariable = op === Op.Phi || (op === Op.Insert && fn.op(fn.arg(value, 0)) !== Op.Insert);
  return startsVariable && !fn.type(value).scalar ? fn.type(value).size : 0;
}

/** The bytes of the variables of `fn`. This is exact for what was just read, and an estimate once it has phis. */
export function variableBytes(fn: IrFunction): number {
  let bytes = 0;
  for (let value = 0; value < fn.valueCount; value++) bytes += bytesDeclaredBy(fn, value);
  return bytes;
}

/** One of WGSL's guaranteed limits that a module passes. */
export interface Excess {
  readonly message: string;
  /** An offset in the source near the cause. */
  readonly offset: number;
}

const UNITS = {
  parameters: 'parameters',
  functionBytes: 'bytes of variables',
  privateBytes: 'bytes of private variables',
  workgroupBytes: 'bytes of workgroup variables',
  immediateBytes: 'bytes of immediate data',
  structMembers: 'members in a struct',
  typeDepth: 'levels of nesting in a type',
  caseSelectors: 'selectors in a switch',
  arrayElements: 'elements in an array constructor',
} satisfies Partial<Record<keyof Limits, string>>;

const LIMIT_FOR_SPACE = [
  ['private', 'privateBytes'],
  ['workgroup', 'workgroupBytes'],
  ['immediate', 'immediateBytes'],
] as const;

/**
 * The first of WGSL's guaranteed limits that `module` passes, if any. Only the writer knows how deeply statements
 * nest, and exactly which variables it declares: it may give those as `bytesOf`.
 */
export function findExcess(
  module: IrModule,
  bytesOf: (fn: IrFunction) => number = variableBytes,
): Excess | undefined {
  return new Survey(module, bytesOf).excess;
}

class Survey {
  excess: Excess | undefined;
  /** What is being looked at. */
  #subject: IrFunction | Global | undefined;
  readonly #depths = new Map<Type, number>();
  /** Those whose variables would pass the limit if one entry point used them all. */
  readonly #fullSpaces: readonly (typeof LIMIT_FOR_SPACE)[number][];

  constructor(module: IrModule, bytesOf: (fn: IrFunction) => number) {
    this.#fullSpaces = LIMIT_FOR_SPACE.filter(
      ([space, limit]) => bytesIn(space, module.globals) > TARGET.limits[limit],
    );
    for (const global of module.globals) {
      this.#subject = global;
      this.#depthOf(global.type);
      if (global.initializer?.kind === 'constant') this.#checkConstant(global.initializer);
    }
    for (const fn of module.functions) {
      this.#subject = fn;
      this.#check('parameters', fn.params.length);
      this.#check('functionBytes', bytesOf(fn));
      for (let value = 0; value < fn.valueCount; value++) this.#checkValue(fn, value);
      if (fn.entryPoint) this.#checkMemory(fn);
    }
  }

  #check(limit: keyof typeof UNITS, count: number): void {
    if (count <= TARGET.limits[limit] || this.excess) return;
    this.excess = {
      message: `'${this.#subject?.name}' has ${count} ${UNITS[limit]}, and WGSL guarantees only ${TARGET.limits[limit]}`,
      offset: this.#subject?.span?.start ?? 0,
    };
  }

  #checkValue(fn: IrFunction, value: Value): void {
    const op = fn.op(value);
    if (op === Op.Switch) this.#check('caseSelectors', fn.cases(value).selectors.flat().length + 1);
    else if (op === Op.Variable) this.#depthOf((fn.type(value) as PointerType).element);
    else if ((op === Op.Construct || op === Op.Const) && !fn.type(value).scalar) {
      this.#depthOf(fn.type(value));
      if (op === Op.Const) this.#checkConstant(fn.constantOf(value) as Constant);
      else this.#check('arrayElements', fn.argCount(value));
    }
  }

  #checkConstant({ type, value }: Constant): void {
    if (type.count > TARGET.limits.arrayElements && !isZeroDatum(value))
      this.#check('arrayElements', type.count);
  }

  #depthOf(type: Type): number {
    if (type.kind !== 'struct' && type.kind !== 'array')
      return type.kind === 'matrix' ? 2 : Number(type.kind === 'vector');
    let depth = this.#depths.get(type);
    if (depth !== undefined) return depth;
    const parts = type.kind === 'array' ? [type.element] : type.members.map((member) => member.type);
    depth = 1 + parts.reduce((deepest, part) => Math.max(deepest, this.#depthOf(part)), 0);
    this.#depths.set(type, depth);
    this.#check('structMembers', parts.length);
    this.#check('typeDepth', depth);
    return depth;
  }

  #checkMemory(entry: IrFunction): void {
    const used = this.#fullSpaces.length > 0 ? [...globalsUsedFrom(entry)] : [];
    for (const [space, limit] of this.#fullSpaces) this.#check(limit, bytesIn(space, used));
  }
}

const bytesIn = (space: string, globals: readonly Global[]): number =>
  globals.reduce((sum, global) => (global.space === space ? sum + global.type.size : sum), 0);
