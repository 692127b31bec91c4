/**
 * Gives a binding to each resource that shared one in SPIR-V. The default depends only on the set and binding that
 * it came from, so stages that are converted one at a time agree.
 */
import { type Global, SAMPLER_COMPARISON } from '@lanewise/ir';
import { Storage } from '../enums.js';
import type { Context } from './body.js';
import type { Writable } from './declarations.js';
import { DRAW_OFFSETS } from './draw-offsets.js';
import type { Findings } from './findings.js';
import type { BindingPlace, ConversionOptions, ConvertedBinding } from './options.js';
import { Kind } from './shape.js';
import { Use, type Variable } from './variable.js';

/** A default device has the bindings below this. */
const BINDING_LIMIT = 1000;
const SAMPLER_OFFSET = 500;
/** Sixteen elements, this far apart, fit below the samplers. */
const ELEMENT_STEP = 30;
const PUSH_CONSTANTS = 'push_constants';

interface Request {
  readonly stage: Context;
  readonly global: Writable<Global>;
  readonly variable: Variable;
  readonly key: string;
  /** How far above the variable's own binding it goes by default. */
  readonly offset: number;
}

const placeKey = ({ group, binding }: Pick<Global, 'group' | 'binding'>): string => `${group}.${binding}`;

/** HLSL gives the halves of a combined sampler one binding. Once a pipeline uses such a pair, all of them part. */
function bindingsOfPairedImages(stages: readonly Context[]): Set<string> {
  const images = (globals: readonly Global[]): Set<string> =>
    new Set(globals.filter(({ type }) => type.kind === 'texture').map(placeKey));
  const uses = stages.flatMap(({ declarations, variables }) =>
    declarations.module.entryPoints.map(({ entryPoint }) =>
      (entryPoint?.resources ?? []).filter(
        (global) => variables.resources.sources.get(global)?.shape.kind !== Kind.SampledImage,
      ),
    ),
  );
  const hasPair = (used: readonly Global[]): boolean => {
    const taken = images(used);
    return used.some((global) => global.type.kind === 'sampler' && taken.has(placeKey(global)));
  };
  if (!(stages.length > 1 ? [uses.flat()] : uses).some(hasPair)) return new Set();
  return images(stages.flatMap(({ declarations }) => declarations.module.globals));
}

function requestsOf(stages: readonly Context[], findings: Findings, samplerOffset: number): Request[] {
  const paired = bindingsOfPairedImages(stages);
  return stages.flatMap((stage) =>
    [...stage.variables.resources.sources].flatMap(([global, variable]): Request[] => {
      if (global.space === 'immediate') return [];
      const request = {
        stage,
        global,
        variable,
        key: variable.slot,
        offset: ELEMENT_STEP * (variable.array?.index ?? 0),
      };
      if (variable.storage === Storage.PushConstant)
        return [{ ...request, key: PUSH_CONSTANTS, offset: BINDING_LIMIT - 1 }];
      if (variable.storage === Storage.Input)
        return [{ ...request, key: DRAW_OFFSETS, offset: BINDING_LIMIT - 2 }];
      if (global.type.kind !== 'sampler') return [request];
      const { key, offset } = request;
      if (global.type === SAMPLER_COMPARISON && findings.uses(variable) & Use.Sampled)
        return [{ ...request, key: `${key}:comparison`, offset: offset + Math.ceil(1.5 * samplerOffset) }];
      const isShared = variable.shape.kind === Kind.SampledImage || paired.has(placeKey(variable));
      return [isShared ? { ...request, key: `${key}:sampler`, offset: offset + samplerOffset } : request];
    }),
  );
}

/** The default place, or with a warning the highest that is free. */
function freePlace({ stage, global, variable, offset }: Request, taken: ReadonlySet<string>): BindingPlace {
  const { group } = variable;
  let binding = variable.binding + offset;
  const isFree = (): boolean => binding < BINDING_LIMIT && !taken.has(placeKey({ group, binding }));
  if (isFree()) return { group, binding };
  const wanted = binding;
  binding = BINDING_LIMIT - 2;
  while (binding > 0 && !isFree()) binding--;
  stage.declarations.warn(
    `'${global.name}' is at @group(${group}) @binding(${binding}), since ${wanted} is not free; convert a pipeline's stages together, or choose its place with --bind`,
    variable.at,
  );
  return { group, binding };
}

/** WGSL lets an entry point use one variable at each binding. */
export function checkDistinct({ declarations, variables }: Context): void {
  for (const { entryPoint } of declarations.module.entryPoints) {
    const used = new Map<string, Global>();
    for (const global of entryPoint?.resources ?? []) {
      const place =
        global.space === 'immediate'
          ? 'the push constants'
          : `set ${global.group}, binding ${global.binding}`;
      const rival = used.get(place);
      if (rival)
        declarations.binary.inexpressible(
          `a second use of ${place}, beside '${rival.name}',`,
          'give each a binding of its own',
          variables.resources.sources.get(global)?.at,
        );
      used.set(place, global);
    }
  }
}

/** Moves the resources of a pipeline's stages to their places in WGSL, and lists those of each stage. */
export function placeBindings(
  stages: readonly Context[],
  findings: Findings,
  { bindings = {}, samplerOffset = SAMPLER_OFFSET }: ConversionOptions,
): ConvertedBinding[][] {
  const requests = requestsOf(stages, findings, samplerOffset);
  const places = new Map<string, BindingPlace>();
  for (const { key, global } of requests) {
    const given = [key, global.name].find((each) => Object.hasOwn(bindings, each));
    if (given !== undefined) places.set(key, bindings[given]);
  }
  for (const { key, variable, offset } of requests)
    if (offset === 0 && !places.has(key)) places.set(key, variable);
  const taken = new Set([...places.values()].map(placeKey));
  const lists = stages.map((): ConvertedBinding[] => []);
  for (const request of requests) {
    const { stage, global, variable, key } = request;
    const { group, binding } = places.get(key) ?? freePlace(request, taken);
    places.set(key, { group, binding });
    taken.add(placeKey({ group, binding }));
    Object.assign(global, { group, binding });
    const { name, space, type } = global;
    const kind = (space === 'handle' ? type.kind : space) as ConvertedBinding['kind'];
    lists[stages.indexOf(stage)].push({ key, name, kind, group, binding });
    if (key === PUSH_CONSTANTS)
      stage.declarations.warn(
        `the push constants '${name}' are a uniform buffer of ${type.size} bytes at @group(${group}) @binding(${binding})`,
        variable.at,
      );
    if (key === DRAW_OFFSETS)
      stage.declarations.warn(
        `WGSL has no BaseVertex or BaseInstance, so '${name}' is a uniform buffer at @group(${group}) @binding(${binding}) for each draw's first or base vertex and first instance; if both are always 0, use --draw-offsets zero`,
        variable.at,
      );
  }
  return lists;
}
