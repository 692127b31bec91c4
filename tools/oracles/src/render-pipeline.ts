interface StageVariable {
  readonly location?: number;
  /** As WGSL spells it. */
  readonly type: string;
}

export interface ReflectedStage {
  readonly code: string;
  readonly inputs: readonly StageVariable[];
  readonly outputs: readonly StageVariable[];
}

const kindOf = ({ type }: StageVariable): 'uint' | 'sint' | 'float' =>
  /u32|vec.u/.test(type) ? 'uint' : /i32|vec.i/.test(type) ? 'sint' : 'float';

/** Why a device refuses to make a pipeline with an automatic layout of two stages, or `undefined` if it makes one. */
export async function renderPipelineError(
  device: GPUDevice,
  vertex: ReflectedStage,
  fragment: ReflectedStage,
): Promise<string | undefined> {
  const attributes = vertex.inputs.flatMap((input): GPUVertexAttribute[] =>
    input.location === undefined
      ? []
      : [{ shaderLocation: input.location, offset: 0, format: `${kindOf(input)}32` }],
  );
  const targets: (GPUColorTargetState | null)[] = [];
  for (const output of fragment.outputs) {
    const kind = kindOf(output);
    if (output.location !== undefined)
      targets[output.location] = { format: `r8${kind === 'float' ? 'unorm' : kind}` };
  }
  device.pushErrorScope('validation');
  device.createRenderPipeline({
    layout: 'auto',
    vertex: {
      module: device.createShaderModule({ code: vertex.code }),
      buffers: [{ arrayStride: 4, attributes }],
    },
    fragment: {
      module: device.createShaderModule({ code: fragment.code }),
      targets: Array.from(targets, (target) => target ?? null),
    },
    depthStencil: { format: 'depth32float', depthWriteEnabled: true, depthCompare: 'less' },
  });
  return (await device.popErrorScope())?.message;
}
