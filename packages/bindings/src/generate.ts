import {
  type CompileOptions,
  type CompileResult,
  compile,
  readSource,
  reflect,
  type Shader,
  type Source,
  write,
} from '@lanewise/compiler';
import { isResource, structsWithin } from '@lanewise/ir';
import { constantsOf } from './constants.js';
import { ModuleText, record, type Typed, toJavaScript } from './module-text.js';
import { Packers } from './packers.js';
import { PipelineParts } from './pipeline-parts.js';

export type BindingsOptions = Omit<CompileOptions, 'target'>;

/** One module in three forms. */
export interface Bindings {
  readonly javascript: string;
  /** The `.d.ts` file for `javascript`. */
  readonly declarations: string;
  readonly typescript: string;
  /** What `compile` gave, which is the module's default export. */
  readonly compiled: CompileResult;
}

const MAP_TYPE =
  '{ version: 3; sources: string[]; sourcesContent: string[]; names: string[]; mappings: string } | undefined';

/** The shader as its author named things. Other formats get their names, and SPIR-V its layouts, when they become WGSL. */
function authorsShader(source: Source, options: BindingsOptions): Shader {
  const shader = readSource(source, { ...options, target: 'wgsl' });
  if (shader.format === 'wgsl') return shader;
  return readSource(write(shader, { allowContraction: options.allowContraction }).code);
}

/**
 * Compiles a shader, and writes a module that exports its text and describes its interface. The module imports
 * nothing. It reaches bindings and members by number and offset, so it holds whatever minifying renames.
 * Throws as `compile` does.
 */
export function generateBindings(source: Source, options: BindingsOptions = {}): Bindings {
  const compiled = compile(source, { ...options, target: 'wgsl' });
  const shader = authorsShader(source, options);
  const { declared, globals } = shader.module;
  const text = new ModuleText();
  const packers = new Packers(text);

  const buffers = globals.filter((global) => isResource(global) && packers.canPack(global.type));
  const structs = new Map(
    structsWithin(declared.structs)
      .filter((type) => packers.canPack(type))
      .map((type) => [type.name, text.constant(`${type.name}$`, packers.packer(type.name, type))]),
  );
  const exports: Record<string, Typed> = {
    default: { value: toJavaScript(compiled.code), type: 'string' },
    names: { value: toJavaScript(compiled.names ?? {}), type: 'Readonly<Record<string, string>>' },
    map: { value: toJavaScript(compiled.map), type: MAP_TYPE },
    ...new PipelineParts(text, reflect(shader, { constants: options.constants })).exports(),
    constants: constantsOf(declared.constants),
    structs: record([...structs]),
    buffers: record(
      buffers.map(({ name, type }) => [name, structs.get(type.name) ?? packers.packer(name, type)]),
    ),
  };
  for (const [name, typed] of Object.entries(exports))
    text.export(name, text.constant(`$$${name}`, typed).value);
  for (const [name, { value }] of structs) text.export(name, value);

  const { javascript, declarations, typescript } = text;
  return { javascript, declarations, typescript, compiled };
}
