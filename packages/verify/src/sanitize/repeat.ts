/** Writes the inputs of a run as a job file. */
import { readDatum } from '@lanewise/interpreter';
import {
  datumText,
  F16,
  F32,
  type Global,
  isHandle,
  runtimeArrayLayout,
  type ScalarType,
  U32,
} from '@lanewise/ir';
import { atSlot } from '../bindings.js';
import type { Dependence } from '../inputs/dependence.js';
import { visitScalars } from '../layout.js';
import type { JobFile } from './finding.js';
import type { Sample } from './judge.js';

/** The one type of all the scalars in a buffer, or else words. */
function scalarOf({ type }: Global): ScalarType {
  const scalars = new Set<ScalarType>();
  visitScalars(type, type.size, (_, scalar) => scalars.add(scalar).size > 1);
  const [only] = scalars;
  return scalars.size === 1 &&
    !(only === F16 && type.size < U32.size && runtimeArrayLayout(type).stride === 0)
    ? only
    : U32;
}

/** The bytes of a buffer that a run needs. An array whose length it never asks for is cut where its indices stop. */
export function neededBytes({ inputs, watched }: Sample, global: Global, dependence: Dependence): number {
  const { byteLength } = atSlot(inputs.buffers, global)?.data ?? { byteLength: 0 };
  const { offset, stride } = runtimeArrayLayout(global.type);
  if (stride === 0 || dependence.readsLengthOf(global)) return byteLength;
  const { high = 0, low = 0 } = watched.extents.get(global) ?? {};
  // An index below zero is clamped to the last element, which must not be one that is in use.
  const count = Math.max(high, 0) + (low < 0 ? 2 : 1);
  return Math.min(
    Math.ceil(Math.max(offset + count * stride, global.type.size) / U32.size) * U32.size,
    byteLength,
  );
}

export function jobOf(sample: Sample, dependence: Dependence): JobFile | undefined {
  const { inputs } = sample;
  const { stage, resources = [] } = dependence.root.entryPoint ?? {};
  if (stage !== 'compute' || resources.some(({ type, space }) => isHandle(type) || space === 'immediate'))
    return undefined;
  const buffers = resources.map((global) => {
    const { group, binding, space } = global;
    const view = atSlot(inputs.buffers, global)?.data as DataView;
    const scalar = scalarOf(global);
    const length = neededBytes(sample, global, dependence) / scalar.size;
    const fill = Array.from({ length }, (_, i) => {
      const value = Number(readDatum(view, i * scalar.size, scalar));
      return scalar === F32 ? Number(datumText(F32, value)) : value;
    });
    return { group, binding, usage: space, type: scalar.name, length, fill };
  });
  return { entry: inputs.entryPoint, dispatch: inputs.dispatch, constants: inputs.constants, buffers };
}
