import type { Span } from './sources.js';
import type { Access, AddressSpace, PipelineExpr, Type } from './terms.js';

export type Stage = 'vertex' | 'fragment' | 'compute';

/** A module-scope variable. */
export interface Global {
  readonly name: string;
  readonly space: AddressSpace;
  readonly access: Access;
  /** The store type. */
  readonly type: Type;
  readonly group: number | undefined;
  readonly binding: number | undefined;
  /** Only a private variable has one. Without it, private and workgroup variables start at zero. */
  initializer: PipelineExpr | undefined;
  /** A workgroup variable whose source, unlike WGSL, does not promise that it starts at zero. */
  uninitialized?: boolean;
  /** Where its name is declared. */
  readonly span?: Span | undefined;
}

export interface EntryPoint {
  readonly stage: Stage;
  /** One to three sizes for a compute shader, else none. */
  workgroupSize: readonly PipelineExpr[];
  subgroupSize: PipelineExpr | undefined;
  /** Each component of the workgroup's id is below this. Only a copy that will be put behind a test of it has one. */
  readonly maxWorkgroups?: number | undefined;
  /**
   * The resources that it statically uses, through calls too. They make up its automatic layout,
   * so writers keep each in use even after the code that touched it has gone.
   */
  resources: Global[];
}

/** Whether the host supplies the variable, which makes it part of the module's interface. */
export const isResource = (global: Global): boolean =>
  global.space !== 'private' && global.space !== 'workgroup';
