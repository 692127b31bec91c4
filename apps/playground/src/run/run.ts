import { readSource } from '@lanewise/compiler';
import type { Stage } from '@lanewise/ir';
import { Shader, verify } from '@lanewise/verify';
import type { Source, Tuning } from '../state/state.js';
import { optionsOf } from '../worker/options.js';
import { compareBuffer, comparePicture, inputValues, lackOfEvidence } from './compare.js';
import { draw, isDrawnWhole } from './draw.js';
import { dispatch, interpret, type Outcome, storesAnything } from './execute.js';
import { onGpu, openGpu } from './gpu.js';
import { planOf } from './plan.js';
import type { RunInputs, RunReport } from './report.js';

export interface RunRequest {
  readonly entry: string;
  readonly job: string;
  readonly seed: number;
  readonly useGpu: boolean;
}

/** The entry points that can be run. */
export function entryPoints(source: Source): { name: string; stage: Stage }[] {
  return readSource(source).module.entryPoints.flatMap(({ name, entryPoint }) =>
    entryPoint && entryPoint.stage !== 'vertex' ? [{ name, stage: entryPoint.stage }] : [],
  );
}

interface Setting {
  readonly inputs: RunInputs;
  readonly hasExpectations: boolean | undefined;
  didStore(): boolean;
}

function reportOf(
  { inputs, hasExpectations, didStore }: Setting,
  ranOn: string,
  before: Outcome,
  after: Outcome,
  notes: string[],
): RunReport {
  const problems = before.problems ?? [];
  if (hasExpectations) notes.push('The job’s expected values were not checked. `lanewise run` checks them.');
  if (before.isUnfinished || after.isUnfinished) {
    notes.push(`The ${before.isUnfinished ? 'original' : 'output'} hit the step limit before it ended.`);
    return { ranOn, verdict: 'inconclusive', notes, inputs, buffers: [], pictures: [], problems };
  }
  const buffers = before.written.map((first) => {
    const second = after.written.find(({ name }) => name === first.name);
    return compareBuffer(
      first,
      first.contents,
      second?.contents ?? new ArrayBuffer(first.contents.byteLength),
    );
  });
  const pictures = (before.pictures ?? []).map((first, at) =>
    comparePicture(first, after.pictures?.[at] ?? first),
  );
  let verdict: RunReport['verdict'] = 'same';
  if ([...buffers, ...pictures].some(({ differing }) => differing)) {
    verdict = problems.length > 0 ? 'inconclusive' : 'different';
    if (problems.length > 0) notes.push('The results differ, but WGSL leaves those of the original open.');
    else if (before.measure !== 'steps')
      notes.push('A data race, the order of atomics or a GPU’s rounding can cause this too.');
  } else {
    const lack = lackOfEvidence({ buffers, pictures, problems }, didStore);
    if (lack) {
      verdict = 'inconclusive';
      notes.push(lack);
    }
  }
  const cost = { before: before.cost, after: after.cost, measure: before.measure };
  return { ranOn, verdict, notes, inputs, cost, buffers, pictures, problems };
}

/** Runs an entry point as written and as compiled, on the same inputs. */
export async function run(source: Source, tuning: Tuning, request: RunRequest): Promise<RunReport> {
  const before = new Shader(source);
  const after = before.compiled(optionsOf(tuning));
  const fn = before.module.entryPoints.find(({ name }) => name === request.entry);
  if (!fn) throw new Error(`The shader has no entry point '${request.entry}'.`);
  const isCompute = fn.entryPoint?.stage === 'compute';
  const plan = planOf(before.module, fn, isCompute ? request.job : '', request.seed);

  const setting: Setting = {
    inputs: {
      dispatch: isCompute ? plan.dispatch : undefined,
      constants: plan.constants,
      buffers: plan.buffers.filter(({ isWritable }) => !isWritable).map(inputValues),
    },
    hasExpectations: plan.hasExpectations,
    didStore: () => isCompute && storesAnything(before.module, plan),
  };
  const interpretBoth = (notes: string[]): RunReport => {
    const [first, second] = [before, after].map(({ module }) => interpret(module, plan));
    return reportOf(setting, 'the interpreter', first, second, notes);
  };
  if (isCompute && !request.useGpu) return interpretBoth([]);

  const gpu = plan.immediates
    ? 'The playground gives WebGPU no immediate data'
    : await openGpu([before, after].flatMap(({ module }) => module.declared.enables));
  if (typeof gpu === 'string') {
    if (isCompute) return interpretBoth([`${gpu}, so the interpreter ran it.`]);
    throw new Error(`${gpu}, so this fragment shader cannot be drawn.`);
  }
  const { device, name } = gpu;
  const execute = ({ wgsl }: Shader): Promise<Outcome> =>
    isCompute ? dispatch(device, wgsl, plan) : draw(device, wgsl, fn, plan);
  return onGpu(device, async () => {
    const report = reportOf(
      setting,
      name ? `WebGPU (${name})` : 'WebGPU',
      await execute(before),
      await execute(after),
      [],
    );
    if (report.verdict !== 'same' || isDrawnWhole(fn)) return report;
    const { verdict } = verify(before, after, { entryPoint: fn.name, seed: request.seed });
    return {
      ...report,
      verdict,
      notes: ['A picture cannot hold all of its output, so the interpreter compared that too.'],
    };
  });
}
