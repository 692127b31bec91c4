import {
  type Datum,
  filledDatum,
  type Global,
  type IrFunction,
  LineMap,
  sameDatum,
  type TextureType,
  type Type,
  type Value,
  VOID,
} from '@lanewise/ir';
import { readDatum, writeDatum } from './codec.js';
import {
  type BufferBinding,
  type Fault,
  type FaultKind,
  RunError,
  type RunOptions,
  type Site,
} from './options.js';
import type { PipelineValues } from './pipeline.js';
import { Clock, NO_RACE, Shadow, shadowFactor } from './races.js';
import { initialTexels } from './texels.js';

/** The most bytes that one run allocates for variables, registers and race detection. */
export const MEMORY_LIMIT = 2 ** 30;

/** The bytes of one variable. */
export class Memory {
  shadow: Shadow | undefined = undefined;
  readonly bytes: Uint8Array;

  constructor(
    readonly name: string,
    readonly view: DataView,
    /** The size of one instance. */
    readonly size: number,
    /** The distance between the instances of two lanes; 0 if they share one. */
    readonly stride: number,
  ) {
    this.bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  }
}

const viewOf = (data: ArrayBufferView): DataView =>
  new DataView(data.buffer, data.byteOffset, data.byteLength);

/** The state that all functions of a run share. */
export class Machine {
  readonly faults: Fault[] = [];
  readonly textures: BufferBinding[] = [];
  readonly clocks = { workgroup: new Clock(), storage: new Clock(), handle: new Clock() };
  /** Which lanes have discarded. */
  readonly isHelper: boolean[];
  /** The number within the whole run of the invocation in lane 0. */
  firstInvocation = 0;
  steps = 0;
  stoppedAt: Site | undefined = undefined;
  readonly #memories = new Map<Global, Memory>();
  readonly #sites: { readonly fn: IrFunction; readonly inst: Value; reported: string[] }[] = [];
  readonly #lines: LineMap | undefined;
  #allocated = 0;

  constructor(
    readonly pipeline: PipelineValues,
    readonly options: RunOptions,
    /** How many lanes there are. */
    readonly width: number,
    readonly subgroupSize: number,
  ) {
    this.isHelper = new Array(width).fill(false);
    this.#lines = options.source === undefined ? undefined : new LineMap(options.source);
  }

  /** Counts `bytes` towards the limit. */
  reserve(bytes: number): void {
    this.#allocated += bytes;
    if (this.#allocated > MEMORY_LIMIT)
      throw new RunError(`the run needs more than ${MEMORY_LIMIT / 2 ** 20} MiB of memory`);
  }

  allocate(name: string, size: number, isPerLane: boolean): Memory {
    const total = isPerLane ? size * this.width : size;
    this.reserve(total);
    return new Memory(name, new DataView(new ArrayBuffer(total)), size, isPerLane ? size : 0);
  }

  /** The memory of a variable, or of a storage texture. */
  memoryOf(global: Global): Memory {
    let memory = this.#memories.get(global);
    if (!memory) {
      memory = this.#create(global);
      this.#memories.set(global, memory);
      const { space, access, type } = global;
      const isShared =
        space === 'workgroup' || space === 'handle' || (space === 'storage' && access !== 'read');
      if (isShared && this.options.detectRaces !== false) {
        this.reserve(memory.size * shadowFactor(type));
        memory.shadow = new Shadow(type, memory.size, this.clocks[space]);
      }
      this.#initialize(global, memory);
    }
    return memory;
  }

  #create(global: Global): Memory {
    const { name, space, type, group = 0, binding = 0 } = global;
    if (space === 'private' || space === 'workgroup')
      return this.allocate(name, this.pipeline.sizeOf(type), space === 'private');
    if (space === 'handle') {
      const data = initialTexels(global);
      this.reserve(data.byteLength);
      if ((type as TextureType).texture.access !== 'read') this.textures.push({ group, binding, data });
      return new Memory(name, viewOf(data), data.byteLength, 0);
    }
    const data =
      space === 'immediate'
        ? this.options.immediates
        : this.options.buffers?.find((buffer) => buffer.group === group && buffer.binding === binding)?.data;
    const subject =
      space === 'immediate' ? `'${name}'` : `'${name}' at @group(${group}) @binding(${binding})`;
    if (!data) throw new RunError(`no data is bound to ${subject}`);
    if (data.byteLength < type.size)
      throw new RunError(`${subject} needs at least ${type.size} bytes, but has ${data.byteLength}`);
    return new Memory(
      name,
      viewOf(data),
      type.kind === 'buffer' && type.count > 0 ? type.count : data.byteLength,
      0,
    );
  }

  #initialize({ initializer, type }: Global, memory: Memory): void {
    if (initializer) this.fill(memory, type, this.pipeline.evaluate(initializer));
  }

  /** Gives every lane's instance the same value. */
  fill(memory: Memory, type: Type, value: Datum): void {
    for (let lane = 0; lane < this.width; lane++) writeDatum(memory.view, lane * memory.stride, type, value);
  }

  /** Makes the lanes into new invocations, which no barrier links to the earlier ones. */
  startBatch(firstInvocation: number): void {
    this.firstInvocation = firstInvocation;
    this.isHelper.fill(false);
    this.clocks.storage.startWorkgroup();
    this.clocks.handle.startWorkgroup();
    // Each workgroup has its own workgroup memory, so this is as good as a barrier.
    this.clocks.workgroup.epoch++;
    for (const [global, memory] of this.#memories) {
      if (global.space !== 'private' && global.space !== 'workgroup') continue;
      memory.bytes.fill(0);
      this.#initialize(global, memory);
    }
  }

  /** A value for a result that WGSL leaves open. */
  unspecified(type: Type): Datum {
    return filledDatum(type, this.options.perturb ? 1 : 0);
  }

  /** A number for an instruction that may fault. */
  addSite(fn: IrFunction, inst: Value): number {
    return this.#sites.push({ fn, inst, reported: [] }) - 1;
  }

  #locate(site: number): Site {
    const { fn, inst } = this.#sites[site];
    const end = fn.spanEnd(inst);
    return { fn, inst, location: end === 0 ? undefined : this.#lines?.locate(fn.spanStart(inst), end) };
  }

  fault(kind: FaultKind, site: number, describe: () => string): void {
    if (this.#isNew(site, kind))
      this.faults.push({ kind, message: describe(), ...this.#locate(site), other: undefined });
  }

  stop(fn: IrFunction, inst: Value): void {
    this.stoppedAt = this.#locate(this.addSite(fn, inst));
  }

  #isNew(site: number, problem: string): boolean {
    const { reported } = this.#sites[site];
    return !reported.includes(problem) && reported.push(problem) > 0;
  }

  /** Checks one lane's access to shared memory, and says whether it races. */
  track(memory: Memory, offset: number, size: number, isWrite: boolean, lane: number, site: number): boolean {
    const rival = memory.shadow?.access(offset, size, isWrite, this.firstInvocation + lane, site) ?? NO_RACE;
    if (rival === NO_RACE) return false;
    const { fn, inst } = this.#sites[rival];
    const theirs = fn.type(inst) === VOID ? 'write' : 'read';
    if (this.#isNew(site, theirs)) {
      const message = `this ${isWrite ? 'write to' : 'read of'} byte ${offset} of '${memory.name}' races with another invocation's ${theirs}`;
      this.faults.push({ kind: 'data-race', message, ...this.#locate(site), other: this.#locate(rival) });
    }
    return true;
  }

  /** Writes one lane's value. When perturbing, a write that races and changes the memory leaves junk. */
  store(memory: Memory, offset: number, type: Type, value: Datum, lane: number, site: number): void {
    const isContested = this.track(memory, offset, type.size, true, lane, site) && this.options.perturb;
    const isSpoilt = isContested && !sameDatum(readDatum(memory.view, offset, type), value);
    writeDatum(memory.view, offset, type, value);
    if (isSpoilt) for (let at = offset; at < offset + type.size; at++) memory.bytes[at] ^= 0x11;
  }
}
