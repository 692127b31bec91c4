import { type Diagnostic, IrModule, NONE, type PipelineExpr, VOID } from '@lanewise/ir';
import { structure } from '@lanewise/structure';
import { Spv } from '../opcodes.js';
import { Origin } from '../origin.js';
import { Binary } from './binary.js';
import { Body, type Context, Instance } from './body.js';
import { CallGraph } from './calls.js';
import { Declarations } from './declarations.js';
import { finishEntryPoint, stageOf } from './entry-points.js';
import { settleFences } from './fences.js';
import { FunctionReader } from './function.js';
import { readGuarantees } from './guarantees.js';
import { mendMarks } from './marks.js';
import { claimName } from './names.js';
import { readOperation } from './operations.js';
import { opcodeName } from './spellings.js';
import { filterViolations } from './uniformity.js';
import { checkTypes } from './validate.js';
import type { Usage } from './variable.js';
import { Variables } from './variables.js';

export interface ReadOptions {
  /**
   * The module will be written as SPIR-V again. It then remembers how its interface was declared, and may hold
   * built-in values and fences that WGSL lacks.
   */
  readonly forVulkan?: boolean;
}

export interface ReadResult {
  readonly module: IrModule;
  /** Warnings only: an error is thrown. */
  readonly diagnostics: Diagnostic[];
  /**
   * An error for each barrier that WGSL's rules cannot prove uniform. The module can be run, optimised and written
   * as SPIR-V, but is valid WGSL only once passes have made the proof possible.
   */
  readonly deferred: Diagnostic[];
}

class ModuleReader implements Context {
  readonly module = new IrModule();
  readonly declarations: Declarations;
  readonly variables: Variables;
  readonly items: Context['items'];
  readonly shapes: Context['shapes'];
  readonly owners: Context['owners'];
  readonly homes: Context['homes'];
  readonly #graph: CallGraph;
  readonly #entries: Instance[];
  #scratch: Instance | undefined;

  constructor(
    readonly binary: Binary,
    usages: Map<number, Usage>,
  ) {
    if (binary.forVulkan) {
      const extensions = binary.extensions.map((at) => binary.string(at, 1)[0]);
      this.module.origin = new Origin(binary.words[1], binary.capabilities, extensions);
    }
    this.items = binary.table();
    this.shapes = binary.table();
    this.owners = binary.table();
    this.homes = binary.table();
    const declarations = new Declarations(binary, this.module, (at) => this.#computeConstant(at));
    this.declarations = declarations;
    this.#graph = new CallGraph(declarations);
    this.#entries = binary.entryPoints.map((at) => {
      binary.at = at;
      const stage = stageOf(declarations, at);
      const [name] = binary.string(at, 3);
      const entry = this.#graph.add(
        binary.word(at, 2),
        [],
        claimName(declarations.interfaceNames, name || stage),
      );
      if (entry.fn.returnType !== VOID) binary.invalid('the function of an entry point returns a value');
      entry.entryAt = at;
      return entry;
    });
    this.variables = new Variables(declarations, usages);
  }

  /** Reads a composite or computed constant as an instruction of a scratch function, and lifts the result. */
  #computeConstant(at: number): PipelineExpr {
    const { binary } = this;
    this.#scratch ??= new Instance(0, '', VOID, []);
    const body = new Body(this, this.#scratch);
    const isComputed = binary.opcode(at) === Spv.SpecConstantOp;
    const opcode = isComputed ? binary.word(at, 3) : Spv.CompositeConstruct;
    body.at = at;
    body.first = isComputed ? 4 : 3;
    const { fn } = body;
    const first = fn.valueCount;
    const result = opcode < Spv.DPdx ? readOperation(body, opcode) : NONE;
    if (result === NONE)
      binary.inexpressible(`${opcodeName(opcode)} in an OpSpecConstantOp`, 'compute the value in a function');
    checkTypes(binary, fn, first);
    return body.lift(result) ?? binary.invalid('a constant is not computed from constants');
  }

  readFunctions(): void {
    const { binary } = this;
    const graph = this.#graph;
    for (const at of binary.specConstants) {
      binary.at = at;
      this.declarations.constant(binary.word(at, 2));
    }
    this.variables.declareAll();
    for (const instance of graph.instances) new FunctionReader(this, instance, graph).read();
  }

  link(): void {
    const graph = this.#graph;
    this.variables.declareIdleSamplers();
    for (const instance of graph.sorted(this.#entries)) {
      graph.connect(instance);
      if (instance.entryAt) finishEntryPoint(this, instance, instance.entryAt);
      graph.finishKills(instance);
      this.module.functions.push(instance.fn);
    }
    this.binary.checkAllKnown();
    if (!this.binary.forVulkan) this.variables.bindSplitSamplers();
    this.declarations.warnOfMissingDefaults();
    readGuarantees(this);
    settleFences(this, graph.instances);
  }
}

/**
 * Reads a Vulkan SPIR-V module, in either byte order, into IR that WGSL can express. Spans are word offsets.
 * @throws CompileError if the binary is damaged or needs something that WGSL lacks.
 */
export function readSpirv(source: Uint8Array | Uint32Array, options: ReadOptions = {}): ReadResult {
  const binary = new Binary(source, options.forVulkan ?? false);
  const usages = new Map<number, Usage>();
  const readOnce = (): ModuleReader => {
    const reader = new ModuleReader(binary, usages);
    reader.readFunctions();
    return reader;
  };
  // Only the code shows which integers are atomic and how images are used. One reading finds all of that.
  const first = readOnce();
  const reader = first.variables.stale ? readOnce() : first;
  reader.link();
  const { module } = reader;
  for (const fn of module.functions) {
    checkTypes(binary, fn);
    const isTrivial = fn.blockCount === 1 && !fn.loop(fn.entry);
    fn.structured = isTrivial || mendMarks(fn);
    structure(fn);
  }
  const diagnostics = reader.declarations.warnings;
  const deferred: Diagnostic[] = [];
  for (const found of filterViolations(binary, module)) {
    if (!options.forVulkan) (found.severity === 'error' ? deferred : diagnostics).push(found);
  }
  return { module, diagnostics, deferred };
}
