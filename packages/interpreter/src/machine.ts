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
import { RegisterFile } from './columns/file.js';
import { LaneMemory, type Memory, SharedMemory } from './memory.js';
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

/** An instruction that may fault, with the problems that it has reported in the run numbered `run`. */
interface SiteRecord {
  readonly fn: IrFunction;
  readonly inst: Value;
  run: number;
  reported: string[];
}

/** The state that all functions share. It serves any number of runs with one number of lanes. */
export class Machine {
  readonly file: RegisterFile;
  readonly clocks = { workgroup: new Clock(), storage: new Clock(), handle: new Clock() };
  /** Which lanes have discarded. */
  readonly isHelper: boolean[];
  hasHelpers = false;
  runCount = 0;
  options: RunOptions = {};
  subgroupSize = 0;
  faults: Fault[] = [];
  textures: BufferBinding[] = [];
  /** The number within the whole run of the invocation in lane 0. */
  firstInvocation = 0;
  steps = 0;
  stoppedAt: Site | undefined = undefined;
  readonly #memories = new Map<Global, Memory>();
  readonly #privates = new Map<Global, LaneMemory>();
  readonly #texels = new Map<Global, Uint32Array>();
  readonly #sites: SiteRecord[] = [];
  #lines: LineMap | undefined;
  /** The bytes of registers and each lane's own variables, which stay, and those of this run alone. */
  #kept = 0;
  #borrowed = 0;

  constructor(
    /** How many lanes there are. */
    readonly width: number,
    public pipeline: PipelineValues,
  ) {
    this.isHelper = new Array(width).fill(false);
    this.file = new RegisterFile(width, (bytes) => {
      this.#checkRoom(bytes);
      this.#kept += bytes;
    });
  }

  /** Forgets all that the last run left. */
  startRun(pipeline: PipelineValues, options: RunOptions, subgroupSize: number): void {
    if (options.source !== this.options.source) this.#lines = undefined;
    this.runCount++;
    this.pipeline = pipeline;
    this.options = options;
    this.subgroupSize = subgroupSize;
    this.faults = [];
    this.textures = [];
    this.steps = this.#borrowed = 0;
    this.stoppedAt = undefined;
    this.#memories.clear();
    this.startBatch(0);
  }

  #checkRoom(bytes: number): void {
    if (this.#kept + this.#borrowed + bytes > MEMORY_LIMIT)
      throw new RunError(`the run needs more than ${MEMORY_LIMIT / 2 ** 20} MiB of memory`);
  }

  #borrow(bytes: number): void {
    this.#checkRoom(bytes);
    this.#borrowed += bytes;
  }

  /** Shared memory for this run alone. */
  allocate(name: string, size: number): SharedMemory {
    this.#borrow(size);
    return new SharedMemory(name, new Uint8Array(size));
  }

  /** The memory of a variable, or of a storage texture. */
  memoryOf(global: Global): Memory {
    let memory = this.#memories.get(global);
    if (!memory) {
      memory = global.space === 'private' ? this.#private(global) : this.#shared(global);
      this.#memories.set(global, memory);
    }
    return memory;
  }

  #private(global: Global): LaneMemory {
    const { name, type, initializer } = global;
    const memory = this.#privates.get(global) ?? new LaneMemory(name, type.size, this.file);
    this.#privates.set(global, memory);
    memory.reset(type, initializer && this.pipeline.evaluate(initializer));
    return memory;
  }

  #shared(global: Global): SharedMemory {
    const { name, space, access, type } = global;
    const memory =
      space === 'workgroup'
        ? this.allocate(name, this.pipeline.sizeOf(type))
        : space === 'handle'
          ? this.#texture(global)
          : this.#buffer(global);
    const isWritable =
      space === 'workgroup' || space === 'handle' || (space === 'storage' && access !== 'read');
    if (isWritable && this.options.detectRaces !== false) {
      this.#borrow(memory.size * shadowFactor(type));
      memory.shadow = new Shadow(type, memory.size, this.clocks[space]);
    }
    return memory;
  }

  #texture(global: Global): SharedMemory {
    const { name, type, group = 0, binding = 0 } = global;
    const initial = this.#texels.get(global) ?? initialTexels(global);
    this.#texels.set(global, initial);
    this.#borrow(initial.byteLength);
    const data = initial.slice();
    if ((type as TextureType).texture.access !== 'read') this.textures.push({ group, binding, data });
    return new SharedMemory(name, data);
  }

  #buffer({ name, space, type, group = 0, binding = 0 }: Global): SharedMemory {
    const data =
      space === 'immediate'
        ? this.options.immediates
        : this.options.buffers?.find((buffer) => buffer.group === group && buffer.binding === binding)?.data;
    const subject =
      space === 'immediate' ? `'${name}'` : `'${name}' at @group(${group}) @binding(${binding})`;
    if (!data) throw new RunError(`no data is bound to ${subject}`);
    if (data.byteLength < type.size)
      throw new RunError(`${subject} needs at least ${type.size} bytes, but has ${data.byteLength}`);
    return new SharedMemory(
      name,
      data,
      type.kind === 'buffer' && type.count > 0 ? type.count : data.byteLength,
    );
  }

  /** Makes the lanes into new invocations, which no barrier links to the earlier ones. */
  startBatch(firstInvocation: number): void {
    this.firstInvocation = firstInvocation;
    if (this.hasHelpers) this.isHelper.fill(false);
    this.hasHelpers = false;
    this.clocks.storage.startWorkgroup();
    this.clocks.handle.startWorkgroup();
    // Each workgroup has its own workgroup memory, so this is as good as a barrier.
    this.clocks.workgroup.epoch++;
    for (const [global, memory] of this.#memories) {
      if (global.space === 'private') this.#private(global);
      else if (global.space === 'workgroup') (memory as SharedMemory).bytes.fill(0);
    }
  }

  /** A value for a result that WGSL leaves open. */
  unspecified(type: Type): Datum {
    return filledDatum(type, this.options.perturb ? 1 : 0);
  }

  /** A number for an instruction that may fault. */
  addSite(fn: IrFunction, inst: Value): number {
    return this.#sites.push({ fn, inst, run: 0, reported: [] }) - 1;
  }

  #locate({ fn, inst }: Pick<Site, 'fn' | 'inst'>): Site {
    const { source } = this.options;
    const end = fn.spanEnd(inst);
    if (source === undefined || end === 0) return { fn, inst, location: undefined };
    this.#lines ??= new LineMap(source);
    return { fn, inst, location: this.#lines.locate(fn.spanStart(inst), end) };
  }

  fault(kind: FaultKind, site: number, describe: () => string): void {
    if (this.#isNew(site, kind))
      this.faults.push({ kind, message: describe(), ...this.#locate(this.#sites[site]), other: undefined });
  }

  stop(fn: IrFunction, inst: Value): void {
    this.stoppedAt = this.#locate({ fn, inst });
  }

  #isNew(site: number, problem: string): boolean {
    const record = this.#sites[site];
    if (record.run !== this.runCount) record.reported = [];
    record.run = this.runCount;
    return !record.reported.includes(problem) && record.reported.push(problem) > 0;
  }

  /** Checks one lane's access to shared memory, and says whether it races. */
  track(
    memory: SharedMemory,
    offset: number,
    size: number,
    isWrite: boolean,
    lane: number,
    site: number,
  ): boolean {
    const rival = memory.shadow?.access(offset, size, isWrite, this.firstInvocation + lane, site) ?? NO_RACE;
    if (rival === NO_RACE) return false;
    const { fn, inst } = this.#sites[rival];
    const theirs = fn.type(inst) === VOID ? 'write' : 'read';
    if (this.#isNew(site, theirs)) {
      const message = `this ${isWrite ? 'write to' : 'read of'} byte ${offset} of '${memory.name}' races with another invocation's ${theirs}`;
      this.faults.push({
        kind: 'data-race',
        message,
        ...this.#locate(this.#sites[site]),
        other: this.#locate({ fn, inst }),
      });
    }
    return true;
  }

  /** Writes one lane's value. When perturbing, a write that races and changes the memory leaves junk. */
  store(memory: SharedMemory, offset: number, type: Type, value: Datum, lane: number, site: number): void {
    const isContested = this.track(memory, offset, type.size, true, lane, site) && this.options.perturb;
    const isSpoilt = isContested && !sameDatum(memory.read(offset, type), value);
    memory.write(offset, type, value);
    if (isSpoilt) for (let at = offset; at < offset + type.size; at++) memory.bytes[at] ^= 0x11;
  }
}
