import { intercept } from './intercept.js';
import type { BoundGroup, UniformMirrors } from './uniforms.js';

/** A pipeline that may have variants. */
export interface Chooser {
  /** The pipeline to run for a dispatch with these bind groups set. */
  choose(groups: readonly (BoundGroup | undefined)[]): GPUComputePipeline;
}

type ChooserOf = (pipeline: GPUComputePipeline) => Chooser | undefined;

/** Makes each compute pass of `device` dispatch the variant that suits its uniforms. */
export function watchPasses(device: GPUDevice, mirrors: UniformMirrors, chooserOf: ChooserOf): void {
  intercept(device, 'createCommandEncoder', (encoder) => {
    intercept(encoder, 'beginComputePass', (pass) => watchPass(pass, mirrors, chooserOf));
    // The destination is second or third, by which of its two forms is called.
    intercept(encoder, 'copyBufferToBuffer', (_, _source, second: unknown, third: unknown) =>
      mirrors.forget((typeof second === 'number' ? third : second) as GPUBuffer),
    );
  });
}

function watchPass(pass: GPUComputePassEncoder, mirrors: UniformMirrors, chooserOf: ChooserOf): void {
  const { setPipeline, setBindGroup, dispatchWorkgroups, dispatchWorkgroupsIndirect } = pass;
  const groups: (BoundGroup | undefined)[] = [];
  let chooser: Chooser | undefined;
  let current: GPUComputePipeline | undefined;

  // Which variant to set is known only at the dispatch. Bind groups outlast a change of pipeline.
  pass.setPipeline = (pipeline) => {
    chooser = chooserOf(pipeline);
    if (chooser) return;
    current = pipeline;
    setPipeline.call(pass, pipeline);
  };
  pass.setBindGroup = (...args: [number, GPUBindGroup | null, Iterable<number>?, number?, number?]) => {
    Reflect.apply(setBindGroup, pass, args);
    const [index, group, offsets, start = 0, count = Infinity] = args;
    const used = offsets instanceof Uint32Array ? offsets.subarray(start, start + count) : offsets;
    groups[index] = mirrors.bind(group, used ? [...used] : undefined);
  };
  const setChosen = (): void => {
    const chosen = chooser?.choose(groups);
    if (!chosen || chosen === current) return;
    current = chosen;
    setPipeline.call(pass, chosen);
  };
  pass.dispatchWorkgroups = (...args) => {
    setChosen();
    dispatchWorkgroups.apply(pass, args);
  };
  pass.dispatchWorkgroupsIndirect = (...args) => {
    setChosen();
    dispatchWorkgroupsIndirect.apply(pass, args);
  };
}
