import { type DominatorTree, dominatorTree } from '@lanewise/cfg';
import { intTable } from '@lanewise/tables';
import { type Global, isResource } from '../declarations.js';
import type { IrFunction } from '../function.js';
import type { IrModule } from '../module.js';
import { Op, Trait } from '../op.js';
import { constOperands } from '../ops/resolve.js';
import { opInfo, traits } from '../ops/table.js';
import type { IoAttributes, Override, PipelineExpr, Type } from '../terms.js';
import { innermost } from '../type-walks.js';
import { ABSTRACT_FLOAT, ABSTRACT_INT, I32, isHandle, U32, VOID } from '../types.js';
import { type Block, NONE, type Value } from '../value-table.js';
import { constructTree } from './constructs.js';
import { IrError } from './error.js';
import { Shapes } from './shapes.js';
import { verifyStructure } from './structure.js';
import { isDatumOf, operationFault, typeFault } from './types.js';

function isAbstract(type: Type): boolean {
  const { scalar } = innermost(type);
  return scalar === ABSTRACT_INT || scalar === ABSTRACT_FLOAT;
}

/** What the module has declared so far. Without a module, everything counts as declared. */
class Scope {
  readonly shapes = new Shapes();
  #checked: Set<PipelineExpr> | undefined;

  constructor(readonly declared: Set<Global | Override | IrFunction> | undefined) {}

  has(item: Global | Override | IrFunction): boolean {
    return this.declared?.has(item) ?? true;
  }

  expressionFault(root: PipelineExpr | undefined): string | undefined {
    if (root === undefined || (root.kind === 'constant' && isDatumOf(root.type, root.value)))
      return undefined;
    this.#checked ??= new Set();
    const stack = [root];
    for (let expr = stack.pop(); expr; expr = stack.pop()) {
      if (this.#checked.has(expr)) continue;
      this.#checked.add(expr);
      if (expr.kind === 'override' && !this.has(expr))
        return `override @${expr.name} is not declared before its use`;
      if (expr.kind === 'constant' && !isDatumOf(expr.type, expr.value))
        return `a constant does not hold a finite value of type ${expr.type.name}`;
      if (expr.kind !== 'operation') continue;
      const { op, type, args, immediate } = expr;
      const argTypes = args.map((arg) => arg.type);
      const fault =
        traits(op) & Trait.Foldable
          ? operationFault(op, type, argTypes, immediate)
          : 'it runs only in a function';
      if (fault) return `${opInfo(op).name} in an override-expression: ${fault}`;
      for (const arg of args) stack.push(arg);
    }
    return undefined;
  }
}

class BodyVerifier {
  /** Absent for a function of one block, which needs none. */
  readonly #dominators: DominatorTree | undefined;
  /** The block of each value that has passed its checks. One that sits in no block counts as the entry's. */
  readonly #homes: Block[];
  /** One array for each small number of operands, to hold their types. */
  readonly #scratch: Type[][] = [];

  constructor(
    readonly fn: IrFunction,
    readonly scope: Scope,
  ) {
    this.#dominators = fn.blockCount > 1 ? dominatorTree(fn) : undefined;
    this.#homes = intTable(fn.valueCount, NONE);
  }

  run(): void {
    const { fn } = this;
    for (let block = 0; block < fn.blockCount; block++) {
      if (fn.hasBlock(block) && this.#dominators?.isReachable(block) === false)
        throw new IrError('every block can be reached from the entry', fn, block);
    }
    for (const param of fn.params) this.#homes[param] = fn.entry;
    for (const block of this.#dominators?.order ?? [fn.entry]) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        const fault = this.#instructionFault(block, inst);
        if (fault !== undefined) throw new IrError(fault, fn, block, inst);
        this.#homes[inst] = block;
      }
    }
  }

  #instructionFault(block: Block, inst: Value): string | undefined {
    const { fn } = this;
    const op = fn.op(inst);
    const count = fn.argCount(inst);
    let types = this.#scratch[count];
    if (types === undefined) {
      types = new Array<Type>(count);
      if (count < 8) this.#scratch[count] = types;
    }
    for (let i = 0; i < count; i++) {
      const arg = fn.arg(inst, i);
      const home = this.#homes[arg];
      if (op === Op.Phi || (home !== block && home !== fn.entry)) {
        const fault = this.#operandFault(
          arg,
          op === Op.Phi ? fn.predecessors(block)[i] : block,
          op === Op.Phi,
        );
        if (fault) return `operand ${i + 1}: ${fault}`;
      }
      const type = fn.type(arg);
      if (type === VOID) return `operand ${i + 1} has no value`;
      types[i] = type;
    }
    // Any other operation gets its type from its operands.
    const namesItsType = op === Op.Construct || op === Op.Convert || op === Op.Bitcast;
    if (namesItsType && isAbstract(fn.type(inst))) return 'a value never has an abstract type';
    if (op === Op.Call && (fn.callee(inst) === fn || !this.scope.has(fn.callee(inst))))
      return 'a callee comes before its callers in the module, so there is no recursion';
    const fault = this.scope.shapes.faultIn(fn.type(inst)) ?? typeFault(fn, inst, op, types);
    if (fault !== undefined) return fault;
    for (let mask = constOperands(op, types), i = 0; mask !== 0; mask >>= 1, i++) {
      if (mask & 1 && fn.op(fn.arg(inst, i)) !== Op.Const) return `operand ${i + 1} must be a constant`;
    }
    return undefined;
  }

  /** A phi uses its operand at the end of the predecessor. */
  #operandFault(value: Value, usedIn: Block, atEnd: boolean): string | undefined {
    const { fn, scope } = this;
    if (!(value >= 0 && value < fn.valueCount)) return 'it was never set';
    if (fn.op(value) === Op.Removed) return 'it was removed';
    const isChecked = this.#homes[value] !== NONE;
    if (fn.isInstruction(value)) {
      if (fn.blockOf(value) === NONE) return 'it is in no block';
      const dominates = (atEnd || isChecked) && this.#dominators?.dominates(fn.blockOf(value), usedIn);
      return dominates ? undefined : 'its definition does not dominate this use';
    }
    if (isChecked) return undefined;
    this.#homes[value] = fn.entry;
    const global = fn.globalOf(value);
    if (global) return scope.has(global) ? undefined : `@${global.name} is not among the module's globals`;
    const expr = fn.pipelineOf(value);
    if (!expr) return 'it is no longer a parameter';
    return isAbstract(expr.type) ? 'a value never has an abstract type' : scope.expressionFault(expr);
  }
}

function signatureFault(fn: IrFunction, scope: Scope): string | undefined {
  const { params, returnType, entryPoint } = fn;
  const hasRepeats = params.length > 1 && new Set(params).size !== params.length;
  if (hasRepeats || params.some((param) => fn.op(param) !== Op.Param))
    return 'its parameters are distinct `Op.Param` values';
  if (fn.paramIo.length !== params.length) return '`paramIo` has one entry for each parameter';
  if (returnType !== VOID && (!returnType.constructible || isAbstract(returnType)))
    return `it cannot return ${returnType.name}`;
  for (const type of [returnType, ...params.map((param) => fn.type(param))]) {
    const fault = scope.shapes.faultIn(type);
    if (fault) return fault;
  }
  if (params.some((param) => fn.type(param) === VOID)) return 'a parameter has a value';
  if (!entryPoint) return undefined;
  const isPlaced = (type: Type, io: IoAttributes | undefined): boolean =>
    (type.kind === 'struct' ? type.members.map((member) => member.io) : [io]).every(
      (own) => (own?.builtin ?? own?.location) !== undefined,
    );
  if (
    params.some((param, i) => !isPlaced(fn.type(param), fn.paramIo[i])) ||
    (returnType !== VOID && !isPlaced(returnType, fn.returnIo))
  )
    return 'each input and output of an entry point has a builtin or a location';
  const { stage, workgroupSize, subgroupSize, resources } = entryPoint;
  if (stage === 'compute' ? workgroupSize.length < 1 || workgroupSize.length > 3 : workgroupSize.length > 0)
    return 'a compute shader has one to three workgroup sizes, and other stages have none';
  for (const size of subgroupSize ? [...workgroupSize, subgroupSize] : workgroupSize) {
    const fault =
      size.type === I32 || size.type === U32 ? scope.expressionFault(size) : 'a size is an i32 or a u32';
    if (fault) return fault;
    if (size.kind === 'constant' && Number(size.value) < 1) return 'a size is at least 1';
  }
  const stray = resources.find((global) => !scope.has(global) || !isResource(global));
  return stray && `@${stray.name} is not among the module's resources`;
}

function globalFault(global: Global, scope: Scope): string | undefined {
  const { space, type, initializer, group, binding } = global;
  if ((space === 'handle') !== isHandle(type))
    return 'textures and samplers, and nothing else, are in the handle space';
  if (space === 'function' || type.kind === 'pointer' || type === VOID || isAbstract(type))
    return `a global cannot be ${type.name} in ${space} memory`;
  const isBound = isResource(global) && space !== 'immediate';
  if ((group !== undefined) !== isBound || (binding !== undefined) !== isBound)
    return 'buffers, textures and samplers, and nothing else, have a group and a binding';
  if (initializer && (space !== 'private' || initializer.type !== type))
    return 'only a private variable has an initializer, of its own type';
  return (
    scope.shapes.faultIn(type) ??
    scope.expressionFault(initializer ?? ('countExpr' in type ? type.countExpr : undefined))
  );
}

function overrideFault({ type, initializer }: Override, scope: Scope): string | undefined {
  if (type.kind !== 'scalar' || isAbstract(type)) return 'an override is a concrete scalar';
  return initializer && initializer.type !== type
    ? 'its initializer has another type'
    : scope.expressionFault(initializer);
}

function verifyIn(fn: IrFunction, scope: Scope): void {
  verifyStructure(fn);
  const rule = signatureFault(fn, scope);
  if (rule) throw new IrError(rule, fn);
  new BodyVerifier(fn, scope).run();
  const isTrivial = fn.blockCount === 1 && !fn.loop(fn.entry) && fn.merge(fn.entry) === NONE;
  const fault = fn.structured && !isTrivial ? constructTree(fn).fault : undefined;
  if (fault) throw new IrError(fault.rule, fn, fault.block, fn.last(fault.block));
}

/**
 * Checks one function: its structure, then dominance and types, then its merge marks. With `module`, it also
 * checks that what the function names is declared there.
 * @throws IrError for the first broken rule.
 */
export function verifyFunction(fn: IrFunction, module?: IrModule): void {
  const position = module?.functions.indexOf(fn) ?? 0;
  if (position < 0) throw new IrError('it is not in the module', fn);
  const declared =
    module && new Set([...module.globals, ...module.overrides, ...module.functions.slice(0, position)]);
  verifyIn(fn, new Scope(declared));
}

/**
 * Checks every declaration and function of a module.
 * @throws IrError for the first broken rule.
 */
export function verifyModule(module: IrModule): void {
  const declared = new Set<Global | Override | IrFunction>();
  const scope = new Scope(declared);
  const declare = (item: Global | Override | IrFunction, fault?: string): void => {
    if (fault || declared.has(item))
      throw new IrError(`in @${item.name}: ${fault ?? 'it is declared twice'}`);
    declared.add(item);
  };
  for (const override of module.overrides) declare(override, overrideFault(override, scope));
  for (const global of module.globals) declare(global, globalFault(global, scope));
  for (const fn of module.functions) {
    verifyIn(fn, scope);
    declare(fn);
  }
}
