import { type Global, isResource } from './declarations.js';
import { IrFunction } from './function.js';
import { SourceSet, type Span } from './sources.js';
import type { Constant, Override, StructType, Type } from './terms.js';
import { TypeTable, VOID } from './types.js';

/** What the source declared besides code. Only a module with no entry point has to keep all of it. */
export interface SourceDeclarations {
  readonly structs: StructType[];
  readonly aliases: { readonly name: string; readonly type: Type; readonly span?: Span | undefined }[];
  /** Module-scope `const`s by their names. These alone may have abstract types. */
  readonly constants: Constant[];
  /** The names in `enable` and `requires` directives. */
  readonly enables: string[];
  readonly requires: string[];
  /** Where each name in an `enable` directive first stands. */
  readonly enableSpans: Map<string, Span>;
  /** Module-wide `diagnostic` directives. */
  readonly filters: { readonly severity: string; readonly rule: string }[];
}

/**
 * What SPIR-V can ask of a driver and WGSL cannot: no fused float operations, writes that other workgroups see,
 * memory that may change between two loads, bindings that may be the same memory, and accesses that stay on their
 * side of a `fence`. One that is asked of anything is kept for the whole module.
 */
export const GUARANTEES = ['no_contraction', 'coherent', 'volatile', 'aliased', 'ordered'] as const;
export type Guarantee = (typeof GUARANTEES)[number];

/** A shader module. */
export class IrModule {
  /** Callees come before their callers. */
  functions: IrFunction[] = [];
  globals: Global[] = [];
  /** An override comes after those that its initializer uses. */
  overrides: Override[] = [];
  readonly guarantees: Guarantee[] = [];
  /** How a SPIR-V input declared its interface, for the SPIR-V writer alone. It never changes, and has no text form. */
  origin: object | undefined = undefined;
  /** The text that every span in the module refers to. It is empty if the module was not read from text. */
  sources: SourceSet = new SourceSet();
  readonly declared: SourceDeclarations = {
    structs: [],
    aliases: [],
    constants: [],
    enables: [],
    requires: [],
    enableSpans: new Map(),
    filters: [],
  };

  constructor(readonly types: TypeTable = new TypeTable()) {}

  /** A copy that shares only what never changes: types, constants, overrides and source text. */
  clone(): IrModule {
    const { declared } = this;
    const copy: IrModule = Object.assign(new IrModule(this.types), this, {
      functions: this.functions.map((fn) => new IrFunction(fn.name, fn.returnType)),
      globals: this.globals.map((global) => ({ ...global })),
      overrides: [...this.overrides],
      guarantees: [...this.guarantees],
      declared: {
        structs: [...declared.structs],
        aliases: [...declared.aliases],
        constants: [...declared.constants],
        enables: [...declared.enables],
        requires: [...declared.requires],
        enableSpans: new Map(declared.enableSpans),
        filters: [...declared.filters],
      } satisfies SourceDeclarations,
    });
    const renamed = new Map<unknown, object>();
    for (const [index, global] of this.globals.entries()) renamed.set(global, copy.globals[index]);
    for (const [index, fn] of this.functions.entries()) renamed.set(fn, copy.functions[index]);
    for (const [index, fn] of this.functions.entries()) copy.functions[index].copyFrom(fn, renamed);
    return copy;
  }

  /** Adds a function that has an empty entry block and no parameters yet. */
  addFunction(name: string, returnType: Type = VOID): IrFunction {
    const fn = new IrFunction(name, returnType);
    this.functions.push(fn);
    return fn;
  }

  get entryPoints(): IrFunction[] {
    return this.functions.filter((fn) => fn.entryPoint !== undefined);
  }

  /** The declarations whose names a host, or code that is joined to the module, may look up. */
  interfaceDeclarations(withBindings = true): { readonly name: string }[] {
    const { functions, globals, overrides, declared } = this;
    if (this.isLibrary)
      return [
        ...functions,
        ...globals,
        ...overrides,
        ...declared.structs,
        ...declared.aliases,
        ...declared.constants,
      ];
    return [...this.entryPoints, ...overrides, ...(withBindings ? globals.filter(isResource) : [])];
  }

  /** With no entry point, or with a root, other code will use the module, so every declaration is its interface. */
  get isLibrary(): boolean {
    let hasEntryPoint = false;
    for (const fn of this.functions) {
      if (fn.isRoot) return true;
      hasEntryPoint ||= fn.entryPoint !== undefined;
    }
    return !hasEntryPoint;
  }
}
