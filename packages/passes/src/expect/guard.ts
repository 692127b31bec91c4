import { type AnalysisCache, effects, workgroupExtents } from '@lanewise/analysis';
import {
  BOOL,
  type Builder,
  type EntryPoint,
  F32,
  type IrFunction,
  NONE,
  Op,
  Trait,
  U32,
  type Value,
} from '@lanewise/ir';
import { type BuiltinInput, findInput, readInput } from '../edit/builtin-inputs.js';
import { exponentOf } from '../edit/constants.js';
import { type ExpectedWords, pathTo } from './words.js';

/**
 * Kernels convert their ids to `i32`, and only a bound on the dispatch shows that those are not negative. WGSL
 * gives none, so a case tests for this one, which is just past WebGPU's default limit.
 */
export const MAX_WORKGROUPS = 2 ** 16;

/** A built-in input that tells which workgroup is running. */
export interface DispatchInput extends BuiltinInput {
  /** What each component is divided by to give the workgroup's id. */
  readonly scale: readonly number[];
}

/** The input by which `entry` can test the bound, without making its control flow non-uniform where that matters. */
export function dispatchInput(entry: IrFunction, analyses: AnalysisCache): DispatchInput | undefined {
  const direct = findInput(entry, 'workgroup_id');
  // A struct varies as a whole if any member does.
  if (direct?.member === NONE) return { ...direct, scale: [1, 1, 1] };
  if (analyses.getModule(effects).of(entry).traits & Trait.Convergent) return undefined;
  const scale = workgroupExtents(entry.entryPoint as EntryPoint);
  if (scale.some((extent) => extent >= MAX_WORKGROUPS)) return undefined;
  const input = findInput(entry, 'global_invocation_id');
  return input && { ...input, scale };
}

/** Whether the uniforms hold `words` and, given an `input`, the workgroup's id is below `MAX_WORKGROUPS`. */
export function emitGuard(builder: Builder, words: ExpectedWords, input: DispatchInput | undefined): Value {
  const { fn } = builder;
  const word = (bits: number): Value => builder.constant(U32, bits);
  // One comparison at the end is cheaper than one for each word: a difference is zero only where they match.
  const differences: Value[] = [];
  for (const [global, byOffset] of words) {
    for (const [offset, bits] of [...byOffset].sort(([a], [b]) => a - b)) {
      const { path, scalar } = pathTo(global.type, offset);
      const loaded = builder.load(
        path.reduce((pointer, index) => builder.field(pointer, index), fn.global(global)),
      );
      const actual =
        scalar === U32 ? loaded : builder.unary(scalar === F32 ? Op.Bitcast : Op.Convert, U32, loaded);
      differences.push(bits === 0 ? actual : builder.binary(Op.Xor, U32, actual, word(bits)));
    }
  }
  const union = (values: readonly Value[]): Value =>
    values.reduce((a, b) => builder.binary(Op.Or, U32, a, b));
  if (input) {
    const id = readInput(builder, input);
    const groups = input.scale.map((extent, axis) => {
      const component = builder.extract(id, axis);
      const shift = exponentOf(extent);
      if (shift === undefined) return builder.binary(Op.Divide, U32, component, word(extent));
      return shift === 0 ? component : builder.binary(Op.ShiftRight, U32, component, word(shift));
    });
    differences.push(builder.binary(Op.ShiftRight, U32, union(groups), word(Math.log2(MAX_WORKGROUPS))));
  }
  return builder.binary(Op.Equal, BOOL, union(differences), word(0));
}
