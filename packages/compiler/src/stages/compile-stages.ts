import { CompileError, type Diagnostic, type IrFunction, isResource, overridesByKey } from '@lanewise/ir';
import { type ConvertedBinding, readSpirvStages, StageError } from '@lanewise/spirv';
import { check } from '../check.js';
import { optimizeWith, type Toolchain } from '../driver.js';
import { errorAtStart, InternalError, inStage, OptionError } from '../errors.js';
import { expectedCases } from '../expect/expectations.js';
import { type CompileOptions, checkList, checkOptions, type Source } from '../options.js';
import { shaderOfBinary, spirvOptions } from '../read-spirv.js';
import { clone, type Shader } from '../shader.js';
import type { CompileResult } from '../to-wgsl.js';
import { linkStages, type RemovedVarying, type Stage } from './link.js';

/** A source, with the options that differ between the stages of a pipeline. */
export interface StageSource extends Pick<CompileOptions, 'fileName' | 'format'> {
  readonly source: Source;
}

export type Stages = readonly (Source | StageSource)[];

export interface StagesOptions extends CompileOptions {
  /** The vertex and fragment entry points, where the sources have several. The others of those stages are dropped. */
  readonly entryPoints?: readonly string[] | undefined;
}

export interface StagesResult<Code = string> {
  /** One for each source, in order. */
  readonly stages: CompileResult<Code>[];
  /** Where the resources of SPIR-V sources are in WGSL, each once. */
  readonly bindings: ConvertedBinding[];
  readonly removedVaryings: RemovedVarying[];
}

type CompileOne = (
  toolchain: Toolchain,
  source: Source,
  options: CompileOptions,
) => CompileResult<string | Uint32Array>;

/** Says which source a fault is in. */
function inSource<Result>(index: number, run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    const isVerdict = error instanceof CompileError && !(error instanceof InternalError);
    throw isVerdict ? new StageError(index, error.diagnostics) : error;
  }
}

/** Binaries are read together, so that they agree on the type and binding of each resource. */
function readAll(toolchain: Toolchain, sources: readonly StageSource[], options: CompileOptions): Shader[] {
  const binaries = sources.flatMap(({ source }, index) =>
    ArrayBuffer.isView(source) ? [{ source, index }] : [],
  );
  let results: ReturnType<typeof readSpirvStages>;
  try {
    results = readSpirvStages(
      binaries.map(({ source }) => source),
      spirvOptions(options),
    );
  } catch (error) {
    throw error instanceof StageError
      ? new StageError(binaries[error.stage].index, error.diagnostics)
      : error;
  }
  return sources.map(({ source, ...own }, index) =>
    inSource(index, () => {
      const result = results[binaries.findIndex((binary) => binary.index === index)];
      return result
        ? shaderOfBinary(result, options.target ?? 'wgsl')
        : toolchain.read(source, { ...options, ...own });
    }),
  );
}

/** The one entry point of a stage, and the index of its source. */
function entryPointOf(
  shaders: readonly Shader[],
  stage: string,
  names: readonly string[] | undefined,
): [IrFunction, number] {
  const all = shaders.flatMap(({ module }, index) =>
    module.entryPoints
      .filter((fn) => fn.entryPoint?.stage === stage)
      .map((fn): [IrFunction, number] => [fn, index]),
  );
  const named = all.filter(([fn]) => names?.includes(fn.name));
  const chosen = named.length > 0 ? named : all;
  if (chosen.length !== 1) {
    const found = chosen.map(([fn]) => `'${fn.name}'`).join(', ');
    throw new OptionError(
      `a pipeline has one ${stage} stage, but these sources have ${found ? `${found}; choose among them with entryPoints` : 'none'}`,
    );
  }
  for (const [fn, index] of all) {
    const { module } = shaders[index];
    if (fn !== chosen[0][0]) module.functions = module.functions.filter((other) => other !== fn);
  }
  return chosen[0];
}

/** The options for one stage, without the constants and bindings that only others have. */
function optionsFor({ module }: Shader, shaders: readonly Shader[], options: CompileOptions): CompileOptions {
  const hasOverride = (module: Shader['module'], key: string): boolean => overridesByKey(module).has(key);
  const hasBinding = ({ globals }: Shader['module'], key: string): boolean =>
    globals.some((global) => isResource(global) && global.name === key);
  // A name that no stage has stays, to be refused.
  const isOwn = (has: typeof hasOverride, key: string): boolean =>
    has(module, key) || !shaders.some((other) => has(other.module, key));
  const own = <Value>(has: typeof hasOverride, all: Readonly<Record<string, Value>>): Record<string, Value> =>
    Object.fromEntries(Object.entries(all).filter(([key]) => isOwn(has, key)));
  return {
    ...options,
    constants: own(hasOverride, options.constants ?? {}),
    expect: options.expect && expectedCases(options.expect).map((each) => own(hasBinding, each)),
    scratch: options.scratch?.filter((key) => isOwn(hasBinding, key)),
  };
}

/** Vulkan's devices allow more than WebGPU's default one. The places are in our text, so they are left out. */
const limitsPassed = (code: string): Diagnostic[] =>
  check(code)
    .diagnostics.filter((found) => found.code === 'device-limit')
    .map(({ code, message }) => ({ ...errorAtStart(code, message), severity: 'warning' }));

/** Compiles the sources of one render pipeline, each with `compileOne`, after fitting its stages to each other. */
export function compileStages(
  toolchain: Toolchain,
  compileOne: CompileOne,
  given: Stages,
  options: StagesOptions,
): StagesResult<string | Uint32Array> {
  const { entryPoints, level = 2, target = 'wgsl' } = options;
  checkOptions(options);
  checkList('entryPoints', entryPoints);
  const sources = given.map((each) =>
    typeof each === 'object' && each !== null && 'source' in each ? each : { source: each },
  );
  const shaders = inStage('the front end', () => readAll(toolchain, sources, options));
  const stray = entryPoints?.find(
    (name) => !shaders.some(({ module }) => module.entryPoints.some((fn) => fn.name === name)),
  );
  if (stray !== undefined) throw new OptionError(`no source has an entry point '${stray}'`);
  const settings = shaders.map((shader) => optionsFor(shader, shaders, options));

  const [vertex, fragment] = ['vertex', 'fragment'].map((kind): Stage => {
    const [fn, index] = entryPointOf(shaders, kind, entryPoints);
    const shader = shaders[index];
    const { constants } = settings[index];
    return {
      shader,
      fn,
      preview: () => {
        const { module } = inSource(index, () =>
          optimizeWith(toolchain, clone(shader), { target, constants }),
        ).shader;
        return module.entryPoints.find(({ name }) => name === fn.name) as IrFunction;
      },
      refuse: (code, message) => {
        const place: Partial<Diagnostic> = fn.span
          ? shader.module.sources.locate(fn.span.start, fn.span.end)
          : {};
        throw new StageError(index, [{ ...errorAtStart(code, message), ...place }]);
      },
    };
  });
  const removedVaryings = inStage('linking', () =>
    linkStages(vertex, fragment, target === 'spirv', level !== 0),
  );

  const stages = sources.map(({ source, ...own }, index) => {
    if (shaders[index].module.isLibrary)
      throw new OptionError(`source ${index + 1} has no entry point of this pipeline`);
    const linked: Toolchain = { ...toolchain, read: () => clone(shaders[index]) };
    const result = inSource(index, () => compileOne(linked, source, { ...settings[index], ...own }));
    if (target === 'wgsl' && shaders[index].format === 'spirv')
      result.diagnostics.push(...limitsPassed(result.code as string));
    return result;
  });
  const bindings = new Map(
    stages.flatMap((stage) => stage.bindings ?? []).map((binding) => [binding.key, binding]),
  );
  return { stages, bindings: [...bindings.values()], removedVaryings };
}
