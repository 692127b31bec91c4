import type { Block, Datum, Global, IoAttributes, IrFunction, Type, Value } from '@lanewise/ir';
import type { Fault, Incident, Site } from './faults.js';

/** The contents of a uniform or storage buffer. A run changes `data` in place. */
export interface BufferBinding {
  readonly group: number;
  readonly binding: number;
  readonly data: ArrayBufferView;
}

/** The contents of a texture, which has one mip level. A run does not change them: see `Run.textures`. */
export interface ImageBinding extends BufferBinding {
  /** Width, height, and depth or layers. */
  readonly size: readonly [number, number, number];
  /** Each texel as a shader loads it: four 32-bit components. */
  readonly data: ArrayBufferView;
}

/** How an image is sampled. The defaults are `nearest` and `clamp-to-edge`. */
export interface SamplerBinding {
  readonly group: number;
  readonly binding: number;
  readonly filter?: 'nearest' | 'linear' | undefined;
  readonly addressMode?: 'clamp-to-edge' | 'repeat' | 'mirror-repeat' | undefined;
  readonly compare?:
    | 'never'
    | 'less'
    | 'equal'
    | 'less-equal'
    | 'greater'
    | 'not-equal'
    | 'greater-equal'
    | 'always'
    | undefined;
}

/** Lanes are the invocations that run side by side, numbered from 0: a workgroup, or a batch of a draw. */
export type Lanes = readonly number[];

/** Gives an invocation the stage input that has these attributes. */
export type StageInput = (invocation: number, io: IoAttributes, type: Type) => Datum;

export interface RunOptions {
  /** @deprecated It is ignored, since faults take their lines from the module. */
  readonly source?: string;
  readonly buffers?: readonly BufferBinding[];
  /** A texture that has none of these has made-up texels. */
  readonly images?: readonly ImageBinding[];
  readonly samplers?: readonly SamplerBinding[];
  /** The contents of the `immediate` address space. */
  readonly immediates?: ArrayBufferView;
  /** Override values by name or by `@id`, as in a WebGPU pipeline. */
  readonly constants?: Readonly<Record<string, number | boolean>>;
  /** A power of two from 4 to 128. The default is the entry point's `@subgroup_size`, or 32. */
  readonly subgroupSize?: number;
  /** The most instructions to run, summed over invocations. By default each workgroup may take 50 million. */
  readonly stepLimit?: number;
  /** The default is true. */
  readonly detectRaces?: boolean;
  /**
   * Also counts it as a race when an atomic in workgroup memory is loaded or stored while other invocations
   * update it. WGSL allows that, but the result depends on their order, so a barrier is usually missing.
   */
  readonly orderAtomics?: boolean;
  /**
   * Makes other choices where WGSL leaves a result open: a write out of bounds is dropped, and junk comes of
   * racing writes, a read out of bounds or a read from an absent invocation. Whatever this changes depends
   * on such a choice.
   */
  readonly perturb?: boolean;
  /**
   * Clamps the coordinates, level and sample of a `textureLoad` from a sampled texture, as Chrome does.
   * Otherwise such a texture goes on for ever, so that any change to them shows.
   */
  readonly clampTexels?: boolean | undefined;
  /** What each texel of a sampled texture is multiplied by. Floats lie between 0 and this, which is 1 by default. */
  readonly texelScale?: number;
  /** Called each time that an invocation faults, where `faults` has only the first time for each instruction. */
  readonly onIncident?: (incident: Incident) => void;
  /** Called when converged lanes enter a block. */
  readonly onBlock?: (fn: IrFunction, block: Block, lanes: Lanes) => void;
  /**
   * Called when converged lanes have computed a value: an instruction's result, a phi or a parameter.
   * `values` is indexed by lane. A pointer is its byte offset.
   */
  readonly onValue?: (fn: IrFunction, value: Value, lanes: Lanes, values: readonly Datum[]) => void;
}

export interface Run {
  /** False if the step limit stopped it, and then its results are partial. */
  readonly finished: boolean;
  /** Where it was then. */
  readonly stoppedAt: Site | undefined;
  readonly steps: number;
  readonly faults: readonly Fault[];
  /** The texels of each writable storage texture that was used, as four 32-bit components each. */
  readonly textures: readonly BufferBinding[];
}

/** The item that has the group and binding of a variable. */
export const boundTo = <T extends Omit<BufferBinding, 'data'>>(
  items: readonly T[] | undefined,
  { group = 0, binding = 0 }: Partial<Pick<Global, 'group' | 'binding'>>,
): T | undefined => items?.find((item) => item.group === group && item.binding === binding);

/** Thrown when a run cannot start or go on: a missing buffer or override, a pipeline-creation error, a size limit. */
export class RunError extends Error {
  override readonly name = 'RunError';
}
