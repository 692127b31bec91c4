// The exports that a host needs to make pipelines and bind groups.
import type {
  BindGroupLayout,
  BindingInfo,
  EntryPointInfo,
  LayoutEntry,
  Reflection,
} from '@lanewise/compiler';
import { block, list, literal, type ModuleText, record, type Typed, toJavaScript } from './module-text.js';
import { runtimeFunction, runtimeType } from './runtime.js';

function resourceType({ buffer, sampler, externalTexture }: LayoutEntry): string {
  if (buffer) return 'GPUBuffer | GPUBufferBinding';
  if (sampler) return 'GPUSampler';
  return externalTexture ? 'GPUExternalTexture | GPUTextureView' : 'GPUTextureView';
}

export class PipelineParts {
  readonly #module: ModuleText;
  readonly #reflection: Reflection;
  readonly #bindings: ReadonlyMap<string, BindingInfo>;
  /** Entry points mostly use the same groups, which are then declared once. */
  readonly #groups = new Map<string, Typed>();

  constructor(module: ModuleText, reflection: Reflection) {
    this.#module = module;
    this.#reflection = reflection;
    this.#bindings = new Map(reflection.bindings.map((binding) => [binding.name, binding]));
  }

  /** Each export, by its name. Those for all entry points at once are left out if two of them disagree on a slot. */
  exports(): Record<string, Typed> {
    const { entryPoints, bindings, overrides, bindGroupLayouts } = this.#reflection;
    const keyed = overrides.map(({ name, id, ...rest }) => [name, { key: String(id ?? name), ...rest }]);
    const fields = overrides.map(
      ({ name, type }) => `readonly ${name}?: ${type === 'bool' ? 'boolean' : 'number'};`,
    );
    return {
      entryPoints: record(entryPoints.map((entry) => [entry.name, this.#entryPoint(entry)])),
      bindings: record(bindings.map(({ name, group, binding }) => [name, literal({ group, binding })])),
      overrides: literal(Object.fromEntries(keyed)),
      pipelineConstants: {
        value: `(values) => ${runtimeFunction(this.#module, '$pipelineConstants')}($$overrides, values)`,
        type: `(values: ${fields.length > 0 ? block(fields) : 'Record<string, never>'}) => Record<string, number>`,
      },
      ...(bindGroupLayouts && {
        bindGroupLayouts: list(
          bindGroupLayouts.map((layout) => ({
            value: toJavaScript(layout),
            type: 'GPUBindGroupLayoutDescriptor',
          })),
        ),
        bindGroups: this.#bindGroups(bindGroupLayouts, entryPoints),
      }),
    };
  }

  #entryPoint(entry: EntryPointInfo): Typed {
    const { name, stage, workgroupSize, bindGroupLayouts } = entry;
    return record([
      ['name', literal(name)],
      ['stage', literal(stage)],
      ...(workgroupSize ? [['workgroupSize', literal(workgroupSize)] as const] : []),
      ['bindGroups', this.#bindGroups(bindGroupLayouts, [entry])],
    ]);
  }

  #bindGroups(layouts: readonly BindGroupLayout[], users: readonly EntryPointInfo[]): Typed {
    const names = new Map<string, string>();
    for (const { name } of users.flatMap(({ bindings }) => bindings)) {
      const { group, binding } = this.#bindings.get(name) as BindingInfo;
      if (!names.has(`${group} ${binding}`)) names.set(`${group} ${binding}`, name);
    }
    const namesIn = ({ entries }: BindGroupLayout, group: number): string[] =>
      entries.map(({ binding }) => names.get(`${group} ${binding}`) as string);
    return list(layouts.map((layout, group) => this.#bindGroup(layout, namesIn(layout, group))));
  }

  #bindGroup(layout: BindGroupLayout, names: readonly string[]): Typed {
    const module = this.#module;
    const value = `/* @__PURE__ */ ${runtimeFunction(module, '$bindGroup')}(${toJavaScript(layout)}, ${toJavaScript(names)})`;
    const known = this.#groups.get(value);
    if (known) return known;
    const resources = layout.entries.map(
      (entry, index) => `readonly ${names[index]}: ${resourceType(entry)};`,
    );
    const type = `${runtimeType(module, '$BindGroup')}<${block(resources)}>`;
    const group = module.constant(`$group${this.#groups.size}`, { value, type });
    this.#groups.set(value, group);
    return group;
  }
}
