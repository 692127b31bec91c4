import {
  type AddressSpace,
  type Datum,
  filledDatum,
  type Global,
  type IrFunction,
  Op,
  type SourceSet,
  sameDatum,
  type TextureType,
  Trait,
  type Type,
  traits,
  type Value,
} from '@lanewise/ir';
import { RegisterFile } from './columns/file.js';
import { type Fault, type FaultKind, type IncidentDetails, type Place, type Site, siteAt } from './faults.js';
import { LaneMemory, type Memory, SharedMemory } from './memory.js';
import { type BufferBinding, boundTo, RunError, type RunOptions } from './options.js';
import type { PipelineValues } from './pipeline.js';
import type { Observed } from './probe.js';
import { Clock, NO_RACE, Shadow, shadowFactor, Word } from './races.js';
import { initialTexels } from './texels.js';

/** The most bytes that one run allocates for variables, registers and race detection. */
export const MEMORY_LIMIT = 2 ** 30;

/** An instruction that may fault, with the problems that it has reported in the run numbered `run`. */
interface SiteRecord extends Place {
  run: number;
  reported: string[];
}

const NO_DETAILS: IncidentDetails = {};

const opAt = ({ fn, inst }: Place): Op => fn.op(inst);
const verbOf = (op: Op): 'write' | 'read' | 'update' =>
  traits(op) & Trait.Atomic && op !== Op.AtomicLoad && op !== Op.AtomicStore
    ? 'update'
    : op === Op.Store || op === Op.AtomicStore || op === Op.TextureStore
      ? 'write'
      : 'read';

/** The state that all functions share. It serves any number of runs with one number of lanes. */
export class Machine implements Observed {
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
  /** The bytes of registers and each lane's own variables, which stay, and those of this run alone. */
  #kept = 0;
  #borrowed = 0;

  constructor(
    /** How many lanes there are. */
    readonly width: number,
    public pipeline: PipelineValues,
    readonly sources: SourceSet,
  ) {
    this.isHelper = new Array(width).fill(false);
    this.file = new RegisterFile(width, (bytes) => {
      this.#checkRoom(bytes);
      this.#kept += bytes;
    });
  }

  /** Forgets all that the last run left. */
  startRun(pipeline: PipelineValues, options: RunOptions, subgroupSize: number): void {
    this.runCount++;
    this.pipeline = pipeline;
    this.options = options;
    this.subgroupSize = subgroupSize;
    this.faults = [];
    this.textures = [];
    this.steps = this.#borrowed = 0;
    this.stoppedAt = undefined;
    this.#memories.clear();
    for (const clock of Object.values(this.clocks)) clock.reset();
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
  allocate(name: string, size: number, global?: Global): SharedMemory {
    this.#borrow(size);
    return new SharedMemory(name, global, new Uint8Array(size));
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
    const memory = this.#privates.get(global) ?? new LaneMemory(name, global, type, this.file);
    this.#privates.set(global, memory);
    memory.reset(type, initializer && this.pipeline.evaluate(initializer));
    return memory;
  }

  #shared(global: Global): SharedMemory {
    const { name, space, access, type } = global;
    const memory =
      space === 'workgroup'
        ? this.allocate(name, this.pipeline.sizeOf(type), global)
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
    const given = boundTo(this.options.images, global)?.data;
    if (!given && !this.#texels.has(global)) this.#texels.set(global, initialTexels(global));
    const { buffer, byteOffset, byteLength } = given ?? (this.#texels.get(global) as Uint32Array);
    this.#borrow(byteLength);
    const data = new Uint32Array(buffer.slice(byteOffset, byteOffset + byteLength));
    if ((type as TextureType).texture.access !== 'read') this.textures.push({ group, binding, data });
    return new SharedMemory(name, global, data);
  }

  #buffer(global: Global): SharedMemory {
    const { name, space, type, group = 0, binding = 0 } = global;
    const data =
      space === 'immediate' ? this.options.immediates : boundTo(this.options.buffers, global)?.data;
    const subject =
      space === 'immediate' ? `'${name}'` : `'${name}' at @group(${group}) @binding(${binding})`;
    if (!data) throw new RunError(`no data is bound to ${subject}`);
    if (data.byteLength < type.size)
      throw new RunError(`${subject} needs at least ${type.size} bytes, but has ${data.byteLength}`);
    return new SharedMemory(
      name,
      global,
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

  epochOf(space: AddressSpace): number {
    return this.clocks[space === 'workgroup' || space === 'handle' ? space : 'storage'].epoch;
  }

  /** A value for a result that WGSL leaves open. */
  unspecified(type: Type): Datum {
    return filledDatum(type, this.options.perturb ? 1 : 0);
  }

  /** A number for an instruction that may fault. */
  addSite(fn: IrFunction, inst: Value): number {
    return this.#sites.push({ fn, inst, run: 0, reported: [] }) - 1;
  }

  fault(kind: FaultKind, site: number, lane: number, describe: () => string, details = NO_DETAILS): void {
    const { sources, options } = this;
    const record = this.#sites[site];
    const { fn, inst } = record;
    options.onIncident?.({ kind, fn, inst, invocation: this.firstInvocation + lane, describe, ...details });
    const { rival } = details;
    if (!this.#isNew(record, rival ? verbOf(opAt(rival)) : kind)) return;
    this.faults.push({
      kind,
      message: describe(),
      ...siteAt(sources, record),
      other: rival && siteAt(sources, rival),
    });
  }

  stop(fn: IrFunction, inst: Value): void {
    this.stoppedAt = siteAt(this.sources, { fn, inst });
  }

  #isNew(record: SiteRecord, problem: string): boolean {
    if (record.run !== this.runCount) record.reported = [];
    record.run = this.runCount;
    return !record.reported.includes(problem) && record.reported.push(problem) > 0;
  }

  /** Checks one lane's read of shared memory. */
  trackRead(memory: SharedMemory, offset: number, size: number, lane: number, site: number): void {
    const rival = memory.shadow?.read(offset, size, this.firstInvocation + lane, site) ?? NO_RACE;
    if (rival !== NO_RACE) this.#race(memory, rival, lane, site, false);
  }

  /** Checks a write that one lane has made to shared memory, and says whether it races. */
  trackWrite(
    memory: SharedMemory,
    offset: number,
    size: number,
    lane: number,
    site: number,
    isUnchanged: boolean,
  ): boolean {
    const { shadow } = memory;
    if (!shadow) return false;
    const invocation = this.firstInvocation + lane;
    const read = shadow.rivalRead(offset, size, invocation);
    const write = shadow.rivalWrite(offset, size, invocation);
    if (read !== NO_RACE) this.#race(memory, read, lane, site, isUnchanged);
    if (write !== NO_RACE) this.#race(memory, write, lane, site, isUnchanged);
    shadow.write(offset, size, invocation, site);
    return read !== NO_RACE || write !== NO_RACE;
  }

  #race(memory: SharedMemory, at: number, lane: number, site: number, isUnchanged: boolean): void {
    const shadow = memory.shadow as Shadow;
    const { records } = shadow;
    const { fn, inst } = this.#sites[records[at + Word.Site]];
    const op = opAt(this.#sites[site]);
    const ours = verbOf(op);
    const theirs = verbOf(fn.op(inst));
    if (traits(op) & Trait.Atomic && (ours === 'update') === (theirs === 'update')) return;
    const offset = shadow.offsetOf(at);
    const invocation = records[at + Word.Invocation];
    const readEpoch = ours === 'read' ? shadow.clock.epoch : records[at + Word.Epoch];
    this.fault(
      'data-race',
      site,
      lane,
      () =>
        `this ${ours} ${ours === 'write' ? 'to' : 'of'} byte ${offset} of '${memory.name}' races with another invocation's ${theirs}`,
      { variable: memory, rival: { fn, inst, invocation, readEpoch, offset, isUnchanged } },
    );
  }

  /** Writes one lane's value. When perturbing, a write that races and changes the memory leaves junk. */
  store(memory: SharedMemory, offset: number, type: Type, value: Datum, lane: number, site: number): void {
    const isUnchanged = sameDatum(memory.read(offset, type), value);
    memory.write(offset, type, value);
    const isContested = this.trackWrite(memory, offset, type.size, lane, site, isUnchanged);
    if (isContested && !isUnchanged && this.options.perturb)
      for (let at = offset; at < offset + type.size; at++) memory.bytes[at] ^= 0x11;
  }
}
