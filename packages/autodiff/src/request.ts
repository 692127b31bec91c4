/** Turns the names in a request into the functions, parameters and buffers that they stand for. */
import { type AnalysisCache, effects } from '@lanewise/analysis';
import { type EntryPoint, type Global, type IrFunction, Trait, type Value } from '@lanewise/ir';
import { isCopied } from './canonical/prepare.js';
import { hasFloats } from './code.js';
import type { Mode } from './formulas.js';
import { RequestError } from './refusal.js';
import { floatParams, valueType } from './signatures.js';

export interface Request {
  /** The name of a function, or of a compute entry point. */
  readonly function: string;
  /** The default is 'reverse'. A kernel has no forward mode. */
  readonly mode?: Mode | undefined;
  /**
   * What to differentiate with respect to. For a function, parameters; the default is all that hold floats. For a kernel,
   * buffers; the default is each storage buffer of floats that it only reads.
   */
  readonly inputs?: readonly string[] | undefined;
  /**
   * For a function, the pointer parameters whose final values are results too; the default is those that it stores
   * through if it returns no floats, and else none. For a kernel, buffers; the default is each of floats that it stores to.
   */
  readonly outputs?: readonly string[] | undefined;
  /** The name of the derivative. The default is the function's, with `_backward` or `_forward`. */
  readonly name?: string | undefined;
}

export interface Roles<Item> {
  readonly inputs: readonly Item[];
  readonly outputs: readonly Item[];
}

/** The items that `names` pick from `candidates`, in the order of the names. `what` describes a candidate. */
function pick<Item>(
  names: readonly string[],
  candidates: readonly Item[],
  nameOf: (item: Item) => string,
  what: string,
): Item[] {
  return [...new Set(names)].map((name) => {
    const item = candidates.find((candidate) => nameOf(candidate) === name);
    if (item !== undefined) return item;
    const others =
      candidates.length === 0 ? 'there is none' : `choose from ${candidates.map(nameOf).join(', ')}`;
    throw new RequestError(`'${name}' is not ${what}; ${others}`);
  });
}

export const functionNamed = (functions: readonly IrFunction[], name: string): IrFunction =>
  pick([name], functions, (fn) => fn.name, 'a function of the shader')[0];

export function parameterRoles(fn: IrFunction, request: Request, analyses: AnalysisCache): Roles<Value> {
  const nameOf = (param: Value): string => fn.nameOf(param);
  const isOwn = (param: Value): boolean => {
    const type = fn.type(param);
    return type.kind !== 'pointer' || isCopied(type);
  };
  const floats = floatParams(fn).filter((param) => valueType(fn, param).constructible);
  const { params } = analyses.getModule(effects).of(fn);
  const written = floats.filter((param) => isOwn(param) && params[fn.params.indexOf(param)] & Trait.Writes);
  const inputs = request.inputs
    ? pick(request.inputs, floats, nameOf, `a parameter of '${fn.name}' that holds floats`)
    : floats.filter(isOwn);
  const outputs = request.outputs
    ? pick(request.outputs, written, nameOf, `a pointer to floats that '${fn.name}' stores through`)
    : hasFloats(fn.returnType)
      ? []
      : written;
  if (inputs.length === 0)
    throw new RequestError(`'${fn.name}' has no parameter of floats to differentiate with respect to`);
  if (outputs.length === 0 && !hasFloats(fn.returnType))
    throw new RequestError(`'${fn.name}' gives no floats to differentiate`);
  return { inputs, outputs };
}

export function bufferRoles(fn: IrFunction, request: Request, analyses: AnalysisCache): Roles<Global> {
  const { stage, resources } = fn.entryPoint as EntryPoint;
  if (stage !== 'compute')
    throw new RequestError(
      `'${fn.name}' is a ${stage} entry point: move its work into a function, and differentiate that`,
    );
  if (request.mode === 'forward')
    throw new RequestError(`'${fn.name}' is a kernel, and so has only a reverse mode`);
  const known = analyses.getModule(effects);
  const isWritten = (global: Global): boolean => known.of(fn).writes.has(known.globalIndex(global));
  const nameOf = ({ name }: Global): string => name;
  const floats = analyses.module.globals.filter(
    (global) => resources.includes(global) && hasFloats(global.type),
  );
  const inputs = request.inputs
    ? pick(request.inputs, floats, nameOf, `a buffer of floats that '${fn.name}' uses`)
    : floats.filter((global) => global.space === 'storage' && !isWritten(global));
  const written = floats.filter(isWritten);
  const outputs = request.outputs
    ? pick(request.outputs, written, nameOf, `a buffer of floats that '${fn.name}' stores to`)
    : written;
  if (outputs.length === 0) throw new RequestError(`'${fn.name}' stores to no buffer of floats`);
  if (inputs.length > 0) return { inputs, outputs };
  // A kernel that works in place is refused later, at its store.
  const updated = written.filter((global) => known.of(fn).reads.has(known.globalIndex(global)));
  if (updated.length > 0) return { inputs: updated, outputs };
  throw new RequestError(`'${fn.name}' reads no storage buffer of floats: name its inputs`);
}
