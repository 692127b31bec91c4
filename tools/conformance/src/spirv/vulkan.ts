/** Builds Vulkan pipelines on lavapipe, under the validation layers, with layouts that suit the original stages. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  findDriver,
  MissingOracle,
  parseListing,
  type SpirvListing,
  spirvDisassemble,
} from '@lanewise/oracles';

/** Values of Vulkan's enumerations. */
const STAGE_BITS: Record<string, number> = { Vertex: 1, Fragment: 16, GLCompute: 32 };
const DESCRIPTOR = {
  sampler: 0,
  combined: 1,
  sampled: 2,
  storageImage: 3,
  uniform: 6,
  storage: 7,
  input: 10,
};
const FORMAT = { uint: 107, sint: 108, float: 109 };
const TOPOLOGY = { points: 0, triangles: 3 };
const SETS = [0, 1, 2, 3];

const decoration = ({ decorations }: SpirvListing, target: string, name: string): number | undefined => {
  const found = decorations.get(target)?.find((each) => each.split(' ')[0] === name);
  return found === undefined ? undefined : Number(found.split(' ')[1]);
};

/** Each variable's id, storage class and type. */
const variablesOf = ({ definitions }: SpirvListing): [string, string, string][] =>
  [...definitions].flatMap(([id, [opcode, pointer, storage]]) =>
    opcode === 'OpVariable' ? [[id, storage, definitions.get(pointer)?.[2] ?? '']] : [],
  );

/** The type of a descriptor, and how many there are. */
function descriptorOf(listing: SpirvListing, storage: string, id: string): [number, number] {
  const [opcode, ...operands] = listing.definitions.get(id) ?? [];
  if (opcode === 'OpTypeArray')
    return [
      descriptorOf(listing, storage, operands[0])[0],
      Number(listing.definitions.get(operands[1])?.[2]),
    ];
  if (opcode === 'OpTypeSampler') return [DESCRIPTOR.sampler, 1];
  if (opcode === 'OpTypeSampledImage') return [DESCRIPTOR.combined, 1];
  if (opcode === 'OpTypeImage')
    return [
      operands[1] === 'SubpassData'
        ? DESCRIPTOR.input
        : operands[5] === '2'
          ? DESCRIPTOR.storageImage
          : DESCRIPTOR.sampled,
      1,
    ];
  const isStorage = storage === 'StorageBuffer' || decoration(listing, id, 'BufferBlock') !== undefined;
  return [isStorage ? DESCRIPTOR.storage : DESCRIPTOR.uniform, 1];
}

/** The format at each location that a vertex input of this type takes. */
function formatsOf({ definitions }: SpirvListing, id: string): number[] {
  const [opcode, part, last] = definitions.get(id) ?? [];
  if (opcode === 'OpTypeMatrix') return new Array(Number(last)).fill(FORMAT.float);
  const [kind, , isSigned] = definitions.get(opcode === 'OpTypeVector' ? part : id) ?? [];
  return [kind === 'OpTypeInt' ? (isSigned === '1' ? FORMAT.sint : FORMAT.uint) : FORMAT.float];
}

const counted = (items: readonly (readonly number[])[]): number[] => [items.length, ...items.flat()];

/** The layout and fixed state that the original stages need, and how to write any version of those stages beside it. */
export function describePipeline(
  originals: readonly Uint32Array[],
): (modules: readonly Uint32Array[]) => string {
  const texts = originals.map(spirvDisassemble);
  const sets = SETS.map(() => new Map<number, number[]>());
  const ranges: number[][] = [];
  const attributes: number[][] = [];
  const entries = texts.map(parseListing).map((listing) => {
    const [, model, , name] = listing.statements.find(([opcode]) => opcode === 'OpEntryPoint') ?? [];
    const stage = STAGE_BITS[model];
    for (const [id, storage, type] of variablesOf(listing)) {
      const binding = decoration(listing, id, 'Binding');
      const location = decoration(listing, id, 'Location');
      if (storage === 'PushConstant') ranges.push([stage, decoration(listing, `${type} 0`, 'Offset') ?? 0]);
      else if (model === 'Vertex' && storage === 'Input' && location !== undefined)
        attributes.push(...formatsOf(listing, type).map((format, i) => [location + i, format]));
      if (binding === undefined) continue;
      const set = sets[decoration(listing, id, 'DescriptorSet') ?? 0];
      const [kind, count] = descriptorOf(listing, storage, type);
      const [, earlier = kind, , stages = 0] = set.get(binding) ?? [];
      // HLSL declares a combined image sampler as an image and a sampler with one binding.
      set.set(binding, [
        binding,
        earlier !== kind && Math.max(earlier, kind) <= DESCRIPTOR.sampled ? DESCRIPTOR.combined : kind,
        count,
        stages | stage,
      ]);
    }
    return `${stage} ${name.replaceAll('"', '')}`;
  });
  // Points are valid only if the shader writes their size, so they are drawn wherever it does.
  const topology = writesPointSize(texts[0]) ? TOPOLOGY.points : TOPOLOGY.triangles;
  const state = [
    ...sets.flatMap((set) => counted([...set.values()])),
    ...counted(ranges),
    ...counted(attributes),
    topology,
  ];
  return (modules) =>
    [
      modules.length,
      ...modules.map((words, i) => `${entries[i]} ${words.length} ${words.join(' ')}`),
      ...state,
    ].join(' ');
}

function writesPointSize(text: string): boolean {
  const variable = /OpDecorate (\S+) BuiltIn PointSize/.exec(text)?.[1];
  return variable
    ? text.includes(`OpStore ${variable} `)
    : /OpAccessChain %_ptr_Output_float %_ %int_1\n/.test(text);
}

/** For each description, what the layers and the driver object to; empty if the pipeline was built. */
export function buildPipelines(descriptions: readonly string[]): string[] {
  const driver = findDriver('lavapipe');
  if (!driver) throw new MissingOracle('lavapipe');
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-vulkan-'));
  try {
    const program = join(folder, 'pipelines');
    execFileSync('cc', [
      fileURLToPath(new URL('../../vulkan/pipelines.c', import.meta.url)),
      '-lvulkan',
      '-o',
      program,
    ]);
    // The layers would otherwise report each kind of error only ten times.
    const env = {
      ...process.env,
      VK_ICD_FILENAMES: driver,
      NODEVICE_SELECT: '1',
      VK_LAYER_ENABLE_MESSAGE_LIMIT: 'false',
      VK_LAYER_DEBUG_ACTION: 'VK_DBG_LAYER_ACTION_IGNORE',
    };
    const lines = execFileSync(program, { input: descriptions.join('\n'), env, maxBuffer: 2 ** 30 })
      .toString()
      .split('\n');
    if (lines.length !== descriptions.length + 1)
      throw new Error('the Vulkan program did not answer for each pipeline');
    return lines.map((line) => line.trim());
  } finally {
    rmSync(folder, { recursive: true });
  }
}
