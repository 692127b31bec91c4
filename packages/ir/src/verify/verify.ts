import { type DominatorTree, dominatorTree } from '@lanewise/cfg';
import { type Global, isResource } from '../declarations.js';
import type { IrFunction } from '../function.js';
import type { IrModule } from '../module.js';
import { Op, Trait } from '../op.js';
import { constOperands } from '../ops/resolve.js';
import { opInfo, traits } from '../ops/table.js';
import { ABSTRACT_FLOAT, ABSTRACT_INT, I32, isHandle, type Type, U32, VOID } from '../types.js';
import { type Block, NONE, type Value } from '../value-table.js';
import type { Override, PipelineExpr } from '../values.js';
import { constructTree } from './constructs.js';
import { IrError } from './error.js';
import { verifyStructure } from './structure.js';
import { isDatumOf, operationFault, typeFault } from './types.js';

function isAbstract(type: Type): boolean {
  let inner = type;
  while (inner.kind === 'array') inner = inner.element;
  return inner.scalar === ABSTRACT_INT || inner.scalar === ABSTRACT_FLOAT;
}

/** What the module has declared so far. Without a module, everything counts as declared. */
class Scope {
  readonly #checked = new Set<PipelineExpr>();

  constructor(readonly declared: Set<Global | Override | IrFunction> | undefined) {}

  has(item: Global | Override | IrFunction): boolean {
    return this.declared?.has(item) ?? true;
  }

  expressionFault(root: PipelineExpr | undefined): string | undefined {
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
  readonly #dominators: DominatorTree;
  /** The instructions met so far, walking each block after its dominators. */
  readonly #seen: Uint8Array;

  constructor(
    readonly fn: IrFunction,
    readonly scope: Scope,
  ) {
    this.#dominators = dominatorTree(fn);
    this.#seen = new Uint8Array(fn.valueCount);
  }

  run(): void {
    const { fn } = this;
    for (let block = 0; block < fn.blockCount; block++) {
      if (fn.hasBlock(block) && !this.#dominators.isReachable(block))
        throw new IrError('every block can be reached from the entry', fn, block);
    }
    for (const param of fn.params) this.#seen[param] = 1;
    for (const block of this.#dominators.order) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        const fault = this.#instructionFault(block, inst);
        if (fault) throw new IrError(fault, fn, block, inst);
        this.#seen[inst] = 1;
      }
    }
  }

  #instructionFault(block: Block, inst: Value): string | undefined {
    const { fn } = this;
    const op = fn.op(inst);
    const args = fn.args(inst);
    for (let i = 0; i < args.length; i++) {
      const fault = this.#operandFault(
        args[i],
        op === Op.Phi ? fn.predecessors(block)[i] : block,
        op === Op.Phi,
      );
      if (fault) return `operand ${i + 1}: ${fault}`;
    }
    if (isAbstract(fn.type(inst))) return 'a value never has an abstract type';
    if (op === Op.Call && (fn.callee(inst) === fn || !this.scope.has(fn.callee(inst))))
      return 'a callee comes before its callers in the module, so there is no recursion';
    const fault = typeFault(fn, inst);
    if (fault || op < Op.Negate) return fault;
    const mask = constOperands(
      op,
      args.map((arg) => fn.type(arg)),
    );
    const index = args.findIndex((arg, i) => (mask >> i) & 1 && fn.op(arg) !== Op.Const);
    return index < 0 ? undefined : `operand ${index + 1} must be a constant`;
  }

  /** A phi uses its operand at the end of the predecessor. */
  #operandFault(value: Value, usedIn: Block, atEnd: boolean): string | undefined {
    const { fn, scope } = this;
    if (!(value >= 0 && value < fn.valueCount)) return 'it was never set';
    if (fn.op(value) === Op.Removed) return 'it was removed';
    if (fn.op(value) === Op.Param) return this.#seen[value] ? undefined : 'it is no longer a parameter';
    const global = fn.globalOf(value);
    if (global) return scope.has(global) ? undefined : `@${global.name} is not among the module's globals`;
    const expr = fn.pipelineOf(value);
    if (expr)
      return isAbstract(expr.type) ? 'a value never has an abstract type' : scope.expressionFault(expr);
    if (fn.blockOf(value) === NONE) return 'it is in no block';
    const dominates =
      this.#dominators.dominates(fn.blockOf(value), usedIn) && (atEnd || this.#seen[value] === 1);
    return dominates ? undefined : 'its definition does not dominate this use';
  }
}

function signatureFault(fn: IrFunction, scope: Scope): string | undefined {
  const { params, returnType, entryPoint } = fn;
  if (params.some((param) => fn.op(param) !== Op.Param) || new Set(params).size !== params.length)
    return 'its parameters are distinct `Op.Param` values';
  if (fn.paramIo.length !== params.length) return '`paramIo` has one entry for each parameter';
  if (returnType !== VOID && (!returnType.constructible || isAbstract(returnType)))
    return `it cannot return ${returnType.name}`;
  if (!entryPoint) return undefined;
  const { stage, workgroupSize, subgroupSize, resources } = entryPoint;
  if (stage === 'compute' ? workgroupSize.length < 1 || workgroupSize.length > 3 : workgroupSize.length > 0)
    return 'a compute shader has one to three workgroup sizes, and other stages have none';
  for (const size of subgroupSize ? [...workgroupSize, subgroupSize] : workgroupSize) {
    const fault =
      size.type === I32 || size.type === U32 ? scope.expressionFault(size) : 'a size is an i32 or a u32';
    if (fault) return fault;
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
  return scope.expressionFault(initializer ?? ('countExpr' in type ? type.countExpr : undefined));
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
  const fault = fn.structured ? constructTree(fn).fault : undefined;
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
