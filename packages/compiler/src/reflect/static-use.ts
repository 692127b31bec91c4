import { rootOf } from '@lanewise/analysis';
import {
  type Global,
  type IrFunction,
  type IrModule,
  isHandle,
  Op,
  type PointerType,
  runtimeArrayLayout,
  Trait,
  traits,
  type Value,
} from '@lanewise/ir';

/** A global, or the position of the parameter that stands for one. */
type Handle = Global | number;

/** What a function names, with all that it calls. */
export interface StaticUse {
  readonly workgroupVariables: Set<Global>;
  /** For each texture that a builtin takes, the samplers that it takes it with. */
  readonly samplers: Map<Handle, Set<Handle>>;
  /** For each `buffer` that is viewed, the size of the largest type that it is viewed as. */
  readonly viewSizes: Map<Handle, number>;
  /** Whether the source has statements that the IR lacks. WebGPU counts their uses too. */
  readonly hasUnreachableCode: boolean;
}

/** The static use of each function. */
export function staticUses(module: IrModule, hasUnreachableCode: boolean): Map<IrFunction, StaticUse> {
  const uses = new Map<IrFunction, StaticUse>();
  for (const fn of module.functions) {
    const use: StaticUse = {
      workgroupVariables: new Set(),
      samplers: new Map(),
      viewSizes: new Map(),
      hasUnreachableCode,
    };
    uses.set(fn, use);
    for (let value = 0; value < fn.valueCount; value++) {
      const op = fn.op(value);
      const global = fn.globalOf(value);
      if (global?.space === 'workgroup') use.workgroupVariables.add(global);
      else if (op === Op.Call) addCall(use, fn, value, uses.get(fn.callee(value)) as StaticUse);
      else if (op === Op.BufferView || op === Op.BufferArrayView) {
        const { offset, stride } = runtimeArrayLayout((fn.type(value) as PointerType).element);
        addView(use, handleOf(fn, fn.arg(value, 0)), offset + stride);
      } else if (traits(op) & Trait.Texture) addTextureOperation(use, fn, value);
    }
  }
  return uses;
}

function handleOf(fn: IrFunction, value: Value): Handle {
  const root = rootOf(fn, value);
  return fn.globalOf(root) ?? fn.params.indexOf(root);
}

function addPairs({ samplers }: StaticUse, texture: Handle, partners: Iterable<Handle>): void {
  const known = samplers.get(texture) ?? new Set();
  for (const sampler of partners) known.add(sampler);
  samplers.set(texture, known);
}

function addView({ viewSizes }: StaticUse, buffer: Handle, size: number): void {
  viewSizes.set(buffer, Math.max(viewSizes.get(buffer) ?? 0, size));
}

function addTextureOperation(use: StaticUse, fn: IrFunction, inst: Value): void {
  const [texture, ...rest] = fn
    .args(inst)
    .filter((arg) => isHandle(fn.type(arg)))
    .map((arg) => handleOf(fn, arg));
  addPairs(use, texture, rest);
}

function addCall(use: StaticUse, fn: IrFunction, call: Value, callee: StaticUse): void {
  const passed = (handle: Handle): Handle =>
    typeof handle === 'number' ? handleOf(fn, fn.arg(call, handle)) : handle;
  for (const global of callee.workgroupVariables) use.workgroupVariables.add(global);
  for (const [buffer, size] of callee.viewSizes) addView(use, passed(buffer), size);
  for (const [texture, samplers] of callee.samplers)
    addPairs(use, passed(texture), [...samplers].map(passed));
}
