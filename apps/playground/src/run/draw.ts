import { F16, I32, type IoAttributes, type IrFunction, isFloat, type Type } from '@lanewise/ir';
import { Bindings, formatSuffix } from './bindings.js';
import type { Picture } from './compare.js';
import { type Outcome, readWritten } from './execute.js';
import { checked, readTexture, submit, wallTime } from './gpu.js';
import type { Plan } from './plan.js';

const SIZE = 256;

interface Port extends IoAttributes {
  readonly type: Type;
}

const portsOf = (type: Type, io: IoAttributes | undefined): Port[] =>
  type.kind === 'struct' ? type.members.map(({ type, io }) => ({ ...io, type })) : [{ ...io, type }];

/** Covers the target with one triangle, and gives each float input of `fn` the components of `(u, v, 0.5, 1)`. */
function vertexShaderFor(fn: IrFunction): string {
  const inputs = fn.params
    .flatMap((param, at) => portsOf(fn.type(param), fn.paramIo[at]))
    .filter(({ location }) => location !== undefined);
  const members = inputs.map(({ location, interpolation, sampling, type }) => {
    const interpolate = interpolation ? `@interpolate(${interpolation}, ${sampling ?? ''})` : '';
    return `@location(${location}) ${interpolate} input${location}: ${type.name},`;
  });
  const values = inputs.map(({ type }) =>
    isFloat(type.scalar) ? `${type.name}(ramp.${'xyzw'.slice(0, type.count || 1)}),` : `${type.name}(),`,
  );
  return `${inputs.some(({ type }) => type.scalar === F16) ? 'enable f16;' : ''}
    struct Varyings { @builtin(position) position: vec4f, ${members.join('')} }
    @vertex fn main(@builtin(vertex_index) index: u32) -> Varyings {
      let ramp = vec4f(f32(index & 1) * 2, f32(index & 2), 0.5, 1);
      return Varyings(vec4f(ramp.x * 2 - 1, 1 - ramp.y * 2, 0.5, 1), ${values.join('')});
    }`;
}

/** Draws the fragment shader `fn` once for each of its outputs, at full precision. */
export function draw(device: GPUDevice, code: string, fn: IrFunction, plan: Plan): Promise<Outcome> {
  const outputs = portsOf(fn.returnType, fn.returnIo);
  const colours = outputs.filter(({ location, blendSrc }) => location !== undefined && !blendSrc);
  const attachment = (format: GPUTextureFormat): GPUTexture =>
    device.createTexture({
      size: [SIZE, SIZE],
      format,
      usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
    });

  return checked(device, async () => {
    const { entryPoint, constants } = plan;
    const vertex = { module: device.createShaderModule({ code: vertexShaderFor(fn) }) };
    const module = device.createShaderModule({ code });
    const bindings = new Bindings(device, plan);
    const depth = attachment('depth32float');

    const recorder = (targets: (GPUTexture | null)[]): ((encoder: GPUCommandEncoder) => void) => {
      const pipeline = device.createRenderPipeline({
        layout: 'auto',
        vertex,
        fragment: {
          module,
          entryPoint,
          constants,
          targets: targets.map((it) => it && { format: it.format }),
        },
        depthStencil: { format: depth.format, depthWriteEnabled: true, depthCompare: 'always' },
      });
      return (encoder) => {
        const pass = encoder.beginRenderPass({
          colorAttachments: targets.map(
            (it) => it && { view: it.createView(), loadOp: 'clear', storeOp: 'store' },
          ),
          depthStencilAttachment: {
            view: depth.createView(),
            depthClearValue: 0,
            depthLoadOp: 'clear',
            depthStoreOp: 'store',
          },
        });
        pass.setPipeline(pipeline);
        bindings.bind(pass, pipeline);
        pass.draw(3);
        pass.end();
      };
    };

    const pictures: Picture[] = [];
    let record = colours.length === 0 ? recorder([]) : undefined;
    if (record) submit(device, record);
    for (const { location = 0, type } of colours) {
      // A target may not have more channels than the output has components, and none has three.
      const channels = type.count === 4 ? 'rgba' : type.count > 1 ? 'rg' : 'r';
      const target = attachment(`${channels}32${formatSuffix(type.scalar, 'float')}` as GPUTextureFormat);
      record = recorder([...new Array<null>(location).fill(null), target]);
      submit(device, record);
      const Values = isFloat(type.scalar) ? Float32Array : type.scalar === I32 ? Int32Array : Uint32Array;
      const values = new Values(await readTexture(device, target));
      pictures.push({ name: `@location(${location})`, size: SIZE, channels: channels.length, values });
    }
    if (outputs.some(({ builtin }) => builtin === 'frag_depth')) {
      const values = new Float32Array(await readTexture(device, depth));
      pictures.push({ name: '@builtin(frag_depth)', size: SIZE, channels: 1, values });
    }
    const written = await readWritten(bindings);
    return { written, pictures, cost: record ? await wallTime(device, record) : 0, measure: 'wall' };
  });
}
