import {
  type EntryPoint,
  evaluatePipeline,
  type Global,
  type PipelineExpr,
  roundUp,
  TARGET,
} from '@lanewise/ir';

const FILE = TARGET.registerFile;

/** How many waves of a shader run at once, which is how a GPU hides the latency of memory. */
export interface Occupancy {
  readonly waves: number;
  readonly maxWaves: number;
  readonly limitedBy: 'registers' | 'workgroup-memory' | 'nothing';
  /** The most divergent registers with which it keeps that many waves. */
  readonly registerLimit: number;
  /** The registers that do not fit even so, and go to memory. */
  readonly spilledRegisters: number;
  readonly workgroupBytes: number;
}

const wholeSteps = (waves: number): number =>
  Math.min(FILE.waves, Math.max(1, Math.floor(waves / FILE.waveStep)) * FILE.waveStep);

/** The most registers that each of `waves` waves can have. */
export const registersFor = (waves: number): number =>
  Math.min(FILE.registersPerWave, Math.floor(FILE.registers / waves / FILE.granule) * FILE.granule);

/** An override counts as its default, or as 1 if it has none. */
function sizeOf(expr: PipelineExpr): number {
  const constant = evaluatePipeline(expr, new Map());
  return typeof constant === 'string' ? 1 : Number(constant.value);
}

/** The occupancy of a shader that needs this many divergent registers, and uses these globals. */
export function occupancyOf(
  registers: number,
  entry: EntryPoint | undefined,
  globals: Iterable<Global>,
): Occupancy {
  let workgroupBytes = 0;
  for (const { space, type } of globals) {
    const copies = type.kind === 'array' && type.countExpr ? sizeOf(type.countExpr) : 1;
    if (space === 'workgroup') workgroupBytes += roundUp(16, copies * type.size);
  }
  const invocations = (entry?.workgroupSize ?? []).reduce((product, size) => product * sizeOf(size), 1);
  const byMemory = wholeSteps((FILE.workgroupBytes / workgroupBytes) * Math.ceil(invocations / FILE.lanes));
  const held = Math.min(roundUp(FILE.granule, Math.max(registers, 1)), FILE.registersPerWave);
  const byRegisters = wholeSteps(FILE.registers / held);
  const waves = Math.min(byMemory, byRegisters);
  return {
    waves,
    maxWaves: FILE.waves,
    limitedBy: waves === FILE.waves ? 'nothing' : byRegisters <= byMemory ? 'registers' : 'workgroup-memory',
    registerLimit: registersFor(waves),
    spilledRegisters: Math.max(0, registers - FILE.registersPerWave),
    workgroupBytes,
  };
}
