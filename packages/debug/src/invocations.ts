import { type ComputeOptions, PipelineValues } from '@lanewise/interpreter';
import type { IrFunction, IrModule } from '@lanewise/ir';

/** A `global_invocation_id`, or for a vertex or a fragment, its number alone. */
export type InvocationId = readonly number[];

const coordinatesIn = ([x, y]: readonly number[], index: number): number[] => [
  index % x,
  Math.floor(index / x) % y,
  Math.floor(index / x / y),
];
const indexIn = ([x, y]: readonly number[], at: readonly number[]): number => at[0] + x * (at[1] + y * at[2]);

/** Relates the ids of a run's invocations to the interpreter's numbers, which go one workgroup after another. */
export class Invocations {
  /** How many a workgroup has. */
  readonly width: number;
  readonly #size: readonly number[] | undefined;
  readonly #groups: readonly number[];

  constructor(module: IrModule, fn: IrFunction, options: ComputeOptions & { readonly invocations?: number }) {
    const isCompute = fn.entryPoint?.stage === 'compute';
    const [x = options.invocations ?? 1, y = 1, z = 1] = isCompute ? (options.dispatch ?? []) : [];
    this.#groups = [x, y, z];
    this.#size = isCompute ? new PipelineValues(module, options.constants).workgroupSize(fn) : undefined;
    this.width = this.#size?.reduce((a, b) => a * b) ?? 1;
  }

  /** How many there are along each axis. */
  get extent(): number[] {
    return this.#groups.map((count, axis) => count * (this.#size?.[axis] ?? 1));
  }

  idOf(number: number): InvocationId {
    const size = this.#size;
    if (!size) return [number];
    const local = coordinatesIn(size, number % this.width);
    return coordinatesIn(this.#groups, Math.floor(number / this.width)).map(
      (group, axis) => group * size[axis] + local[axis],
    );
  }

  /** `undefined` if the run has no such invocation. */
  numberOf([x = 0, y = 0, z = 0]: InvocationId): number | undefined {
    const id = [x, y, z];
    if (this.extent.some((count, axis) => !(Number.isInteger(id[axis]) && id[axis] >= 0 && id[axis] < count)))
      return undefined;
    const size = this.#size ?? [1, 1, 1];
    const group = indexIn(
      this.#groups,
      id.map((at, axis) => Math.floor(at / size[axis])),
    );
    return (
      group * this.width +
      indexIn(
        size,
        id.map((at, axis) => at % size[axis]),
      )
    );
  }
}
