import { outline, rootOf } from '@lanewise/analysis';
import {
  Builder,
  Flag,
  type Global,
  IrFunction,
  type IrModule,
  NONE,
  Op,
  type PointerType,
  runtimeArrayLayout,
  type Type,
  U32,
  type Value,
} from '@lanewise/ir';
import { definePass, type ModulePass, type PassContext } from '@lanewise/pass-manager';
import { callsIn, MAX_PARAMETERS, removeUncalled } from '../calls/call-sites.js';
import { Cloner } from '../edit/clone.js';
import { isPartial } from './rules.js';

interface Options {
  /** The most instructions that all the copies may hold. Their number can be exponential in the depth of calls. */
  readonly budget: number;
}

/** One link of an access chain. Its operands after the pointer become parameters of the callee. */
interface Step {
  readonly op: Op;
  readonly type: Type;
  readonly immediate: number;
  readonly flags: number;
  readonly operands: readonly Value[];
}

/** Where a pointer argument leads. */
interface Path {
  readonly global: Global;
  readonly steps: readonly Step[];
  /** A buffer that is passed as a smaller one ends where that does. `Infinity` if it is whole. */
  readonly bytes: number;
}

export const bindPointers: ModulePass<Options> = definePass({
  name: 'bind-pointers',
  summary:
    'Copy a function for each module-scope variable that it is given a pointer into, and pass indices.',
  options: { budget: 500_000 },
  runModule: (module, context) => !module.isLibrary && new Binder(module, context).run(),
});

class Binder {
  readonly #copies = new Map<IrFunction, Map<string, IrFunction>>();
  /** For a call in a copy, the `Path.bytes` of each argument. */
  readonly #limits = new Map<IrFunction, Map<Value, number[]>>();
  readonly #stillCalled = new Set<IrFunction>();
  readonly #globalIds: ReadonlyMap<Global, number>;
  readonly #typeIds = new Map<Type, number>();
  readonly #bindsPrivates: boolean;
  #budget: number;

  constructor(
    readonly module: IrModule,
    readonly context: PassContext<Options>,
  ) {
    this.#budget = context.options.budget;
    this.#globalIds = new Map(module.globals.map((global, id) => [global, id]));
    // A whole private variable can be passed anywhere, but a pointer to a part of one may be made from that.
    this.#bindsPrivates = module.functions.some((fn) =>
      callsIn(fn).some((call) => fn.args(call).some((arg) => isPartial(fn, arg, 'private'))),
    );
  }

  run(): boolean {
    const { module } = this;
    const copiesOf = (fn: IrFunction): IrFunction[] => [...(this.#copies.get(fn)?.values() ?? [])];
    // Callers go first, so each function's copies are all made by the time that it is reached.
    for (const fn of module.functions.toReversed()) {
      const isLive = this.#stillCalled.has(fn) || !this.#hasBound(fn);
      for (const caller of isLive ? [fn, ...copiesOf(fn)] : copiesOf(fn))
        for (const call of callsIn(caller)) this.#redirect(caller, call);
    }
    if (this.#copies.size === 0) return false;
    module.functions = module.functions.flatMap((fn) => [fn, ...copiesOf(fn)]);
    removeUncalled(module);
    return true;
  }

  #isBound(type: Type): boolean {
    return (
      type.kind === 'pointer' &&
      type.space !== 'function' &&
      (type.space !== 'private' || this.#bindsPrivates)
    );
  }

  #hasBound(fn: IrFunction): boolean {
    return fn.params.some((param) => this.#isBound(fn.type(param)));
  }

  #redirect(caller: IrFunction, call: Value): void {
    const callee = caller.callee(call);
    if (!this.#hasBound(callee)) return;
    const given = caller.args(call);
    const limits = this.#limits.get(caller)?.get(call);
    const types = callee.params.map((param) => callee.type(param));
    const paths = given.map((arg, i) =>
      this.#isBound(types[i]) ? pathOf(caller, arg, types[i] as PointerType, limits?.[i]) : undefined,
    );
    const args = given.flatMap((arg, i) => paths[i]?.steps.flatMap((step) => step.operands) ?? [arg]);
    const canBind =
      args.length <= MAX_PARAMETERS && types.every((type, i) => paths[i] || !this.#isBound(type));
    const copy = canBind ? this.#copyFor(callee, caller, paths) : undefined;
    if (copy) caller.rewrite(call, Op.Call, args, caller.immediateFor(copy));
    else this.#stillCalled.add(callee);
  }

  #copyFor(
    callee: IrFunction,
    caller: IrFunction,
    paths: readonly (Path | undefined)[],
  ): IrFunction | undefined {
    const key = paths.map((path) => (path ? this.#keyOf(caller, path) : '')).join('|');
    const copies = this.#copies.get(callee) ?? new Map<string, IrFunction>();
    if (copies.has(key) || this.#budget < callee.valueCount) return copies.get(key);
    this.#budget -= callee.valueCount;
    this.#copies.set(callee, copies.set(key, this.#copy(callee, caller, paths)));
    return copies.get(key);
  }

  #keyOf(caller: IrFunction, { global, steps, bytes }: Path): string {
    const idOf = (type: Type): number | undefined =>
      this.#typeIds.get(type) ?? this.#typeIds.set(type, this.#typeIds.size).get(type);
    const links = steps.map(({ op, type, immediate, flags, operands }) =>
      [op, idOf(type), immediate, flags, ...operands.map((operand) => caller.type(operand).name)].join(),
    );
    return [this.#globalIds.get(global), bytes, ...links].join(' ');
  }

  #copy(callee: IrFunction, caller: IrFunction, paths: readonly (Path | undefined)[]): IrFunction {
    const roots = paths.flatMap((path) => (path ? [path.global.name] : []));
    const copy = new IrFunction([callee.name, ...roots].join('_'), callee.returnType);
    const cloner = new Cloner(callee, copy);
    const builder = new Builder(copy);
    callee.params.forEach((param, i) => {
      const name = callee.nameOf(param);
      const path = paths[i];
      let value = path ? copy.global(path.global) : copy.addParam(name, callee.type(param));
      for (const { op, type, immediate, flags, operands } of path?.steps ?? []) {
        const params = operands.map((operand) => copy.addParam(`${name}_index`, caller.type(operand)));
        value = builder.emit(op, type, [value, ...params], immediate);
        copy.setFlags(value, flags);
      }
      cloner.map(param, value);
    });
    cloner.cloneBlocks(this.context.analyses.get(outline, callee).order);
    builder.jump(cloner.block(callee.entry));
    this.#keepBufferSizes(cloner, paths);
    return copy;
  }

  /** The copy names the whole buffer, so what depended on the size of a parameter must now say that size. */
  #keepBufferSizes(cloner: Cloner, paths: readonly (Path | undefined)[]): void {
    const { source, target } = cloner;
    const bytesOf = (value: Value): number =>
      isBuffer(source.type(value))
        ? (paths[source.params.indexOf(rootOf(source, value))]?.bytes ?? Infinity)
        : Infinity;
    const limits = new Map<Value, number[]>();
    this.#limits.set(target, limits);
    const builder = new Builder(target);
    for (const inst of source.insts()) {
      if (!source.args(inst).some((arg) => isBuffer(source.type(arg)))) continue;
      const op = source.op(inst);
      const copy = cloner.value(inst);
      const bytes = bytesOf(source.arg(inst, 0));
      if (op === Op.Call) limits.set(copy, source.args(inst).map(bytesOf));
      else if (op === Op.Copy) target.replace(copy, target.arg(copy, 0));
      else if (bytes === Infinity) continue;
      else if (op === Op.BufferLength) target.replace(copy, builder.constant(U32, bytes));
      else if (op === Op.BufferView) endViewAt(builder.before(copy), copy, bytes);
    }
  }
}

const isBuffer = (type: Type): boolean => type.kind === 'pointer' && type.element.kind === 'buffer';

function endViewAt(builder: Builder, view: Value, bytes: number): void {
  const { fn } = builder;
  const { element } = fn.type(view) as PointerType;
  if (runtimeArrayLayout(element).stride === 0) return;
  const [buffer, given] = fn.args(view);
  const offset = fn.type(given) === U32 ? given : builder.unary(Op.Convert, U32, given);
  const aligned = builder.binary(Op.And, U32, offset, builder.constant(U32, -element.align >>> 0));
  const size = builder.binary(Op.Subtract, U32, builder.constant(U32, bytes), aligned);
  fn.rewrite(view, Op.BufferArrayView, [buffer, given, size]);
}

/** `undefined` if the pointer comes from a parameter, which it does only where the budget ran out. */
function pathOf(fn: IrFunction, pointer: Value, param: PointerType, limit = Infinity): Path | undefined {
  const root = rootOf(fn, pointer);
  const global = fn.globalOf(root);
  if (!global) return undefined;
  const steps: Step[] = [];
  for (let at = pointer; at !== root; at = fn.arg(at, 0)) {
    const op = fn.op(at);
    if (op === Op.Copy) continue;
    const type = fn.type(at);
    const flags = fn.flags(at) & Flag.Unguarded;
    const isElement = op === Op.Field && (fn.type(fn.arg(at, 0)) as PointerType).element.kind !== 'struct';
    // A constant index is passed too, so that all the elements of an array share one copy.
    const index = isElement ? new Builder(fn).constant(U32, fn.immediate(at)) : NONE;
    if (isElement) steps.push({ op: Op.Index, type, immediate: 0, flags, operands: [index] });
    else steps.push({ op, type, immediate: fn.immediate(at), flags, operands: fn.args(at).slice(1) });
  }
  const bytes = isBuffer(param) ? Math.min(limit, param.element.count || Infinity) : Infinity;
  return { global, steps: steps.reverse(), bytes: bytes === global.type.count ? Infinity : bytes };
}
