import {
  type ComputeOptions,
  findEntryPoint,
  Interpreter,
  inGroups,
  type Lanes,
  offsetOf,
  PipelineValues,
  type Place,
  type Probe,
  type Run,
} from '@lanewise/interpreter';
import {
  type Block,
  hasTrait,
  type IrFunction,
  type IrModule,
  Op,
  type PointerType,
  Trait,
} from '@lanewise/ir';
import { Coverage } from '../coverage.js';
import { linesOf } from './lines.js';
import { BANKS, contentionOf, passesOf, SECTOR_BYTES, sectorsOf, WORD_BYTES } from './model.js';
import type { AccessProfile, KernelProfile } from './result.js';

/** Sums over the requests of one instruction to one variable. */
export interface AccessCounts extends Place, Pick<AccessProfile, 'variable' | 'space' | 'kind'> {
  readonly size: number;
  requests: number;
  /** Sectors or passes over the banks, and the fewest that there could have been. */
  actual: number;
  least: number;
  contention: number;
  /** For an atomic, the updates of each address. */
  readonly updates: Map<number, number>;
  /** The bytes between the first two lanes of the first request that cost more than it had to. */
  stride: number | undefined;
}

/** How often subgroups ran a block, with how many lanes active and how many in all. */
export interface BlockCounts {
  subgroups: number;
  lanes: number;
  members: number;
}

export interface Counts {
  readonly accesses: readonly AccessCounts[];
  readonly blocks: ReadonlyMap<IrFunction, readonly (BlockCounts | undefined)[]>;
}

const MAX_SUBGROUP_SIZE = 128;

function kindOf(op: Op): AccessProfile['kind'] | undefined {
  if (op === Op.Load || op === Op.WorkgroupUniformLoad || op === Op.AtomicLoad) return 'read';
  return op === Op.Store || op === Op.AtomicStore
    ? 'write'
    : hasTrait(op, Trait.Atomic)
      ? 'atomic'
      : undefined;
}

/** Dispatches a kernel as an `Interpreter` does, and counts what each line costs. */
export class Profiler {
  readonly #interpreter: Interpreter;
  readonly #accesses: AccessCounts[] = [];
  readonly #blocks = new Map<IrFunction, (BlockCounts | undefined)[]>();
  readonly #reached = new Coverage();
  readonly #offsets = new Int32Array(MAX_SUBGROUP_SIZE);
  readonly #banks = new Int32Array(BANKS);
  #last: (Omit<KernelProfile, 'lines' | 'unreached'> & { readonly fn: IrFunction }) | undefined;

  constructor(readonly module: IrModule) {
    this.#interpreter = new Interpreter(module, this.#probe);
  }

  readonly #probe: Probe = ({ fn, inst, machine, args: [pointer] }) => {
    const kind = kindOf(fn.op(inst));
    const { space, element } = (kind ? pointer.type : {}) as Partial<PointerType>;
    if (!kind || !element || (space !== 'storage' && space !== 'uniform' && space !== 'workgroup'))
      return undefined;
    const byVariable = new Map<string, AccessCounts>();
    return (lanes) => {
      const variable = pointer.memory?.name ?? '';
      let counts = byVariable.get(variable);
      if (!counts) {
        const zeros = { requests: 0, actual: 0, least: 0, contention: 0, stride: undefined };
        counts = { fn, inst, variable, space, kind, size: element.size, updates: new Map(), ...zeros };
        byVariable.set(variable, counts);
        this.#accesses.push(counts);
      }
      const access = counts;
      // Each workgroup has workgroup memory of its own.
      const owner = space === 'workgroup' ? machine.firstInvocation * (pointer.memory?.size ?? 0) : 0;
      inGroups(lanes, machine.subgroupSize, (subgroup) => {
        const offsets = this.#offsets.subarray(0, subgroup.length);
        for (let k = 0; k < subgroup.length; k++) offsets[k] = offsetOf(pointer.number(subgroup[k]));
        this.#count(access, offsets, owner);
      });
    };
  };

  #count(access: AccessCounts, offsets: Int32Array, owner: number): void {
    const stride = offsets.length > 1 ? Math.abs(offsets[1] - offsets[0]) : 0;
    const request = { offsets: offsets.sort(), size: access.size };
    const [actual, least] =
      access.space === 'workgroup' ? passesOf(request, this.#banks) : sectorsOf(request);
    access.requests++;
    access.actual += actual;
    access.least += least;
    if (actual > least) access.stride ??= stride;
    if (access.kind !== 'atomic') return;
    access.contention += contentionOf(request);
    for (const offset of offsets)
      access.updates.set(owner + offset, (access.updates.get(owner + offset) ?? 0) + 1);
  }

  #countBlock(fn: IrFunction, block: Block, lanes: Lanes, size: number, width: number): void {
    const blocks = this.#blocks.get(fn) ?? [];
    this.#blocks.set(fn, blocks);
    const counts = blocks[block] ?? { subgroups: 0, lanes: 0, members: 0 };
    blocks[block] = counts;
    this.#reached.add(fn, block);
    counts.lanes += lanes.length;
    inGroups(lanes, size, ([first]) => {
      counts.subgroups++;
      counts.members += Math.min(size, width - (first - (first % size)));
    });
  }

  /** The counts of each run add to those of the earlier ones. */
  runCompute(options: ComputeOptions = {}): Run {
    const fn = findEntryPoint(this.module, ['compute'], options.entryPoint);
    const pipeline = new PipelineValues(this.module, options.constants);
    const workgroupSize = pipeline.workgroupSize(fn);
    const width = workgroupSize.reduce((a, b) => a * b);
    const required = fn.entryPoint?.subgroupSize;
    const subgroupSize = required ? Number(pipeline.evaluate(required)) : (options.subgroupSize ?? 32);
    const run = this.#interpreter.runCompute({
      ...options,
      detectRaces: false,
      onBlock: (owner, block, lanes) => {
        this.#countBlock(owner, block, lanes, subgroupSize, width);
        options.onBlock?.(owner, block, lanes);
      },
    });
    const [x = 1, y = 1, z = 1] = options.dispatch ?? [];
    const isInBounds = run.faults.every(({ kind }) => kind !== 'out-of-bounds');
    const model = { subgroupSize, sectorBytes: SECTOR_BYTES, banks: BANKS, bankBytes: WORD_BYTES };
    this.#last = {
      fn,
      name: fn.name,
      workgroupSize,
      dispatch: [x, y, z],
      finished: run.finished,
      isInBounds,
      model,
    };
    return run;
  }

  /** The profile of the runs so far, under the name and sizes of the last. */
  get profile(): KernelProfile {
    if (!this.#last) throw new Error('nothing has been run');
    const { fn, ...head } = this.#last;
    const lines = linesOf(this.module, fn, head, { accesses: this.#accesses, blocks: this.#blocks });
    return { ...head, lines, unreached: this.#reached.missedLines([fn], this.module.sources) };
  }
}
