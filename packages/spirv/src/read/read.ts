import { CompileError, type Diagnostic, IrModule, NONE, type PipelineExpr, VOID } from '@lanewise/ir';
import { structure } from '@lanewise/structure';
import { Spv } from '../opcodes.js';
import { Origin } from '../origin.js';
import { Binary } from './binary.js';
import { checkDistinct, placeBindings } from './bindings.js';
import { Body, type Context, Instance } from './body.js';
import { CallGraph } from './calls.js';
import { Declarations } from './declarations.js';
import { finishEntryPoint, stageOf } from './entry-points.js';
import { settleFences } from './fences.js';
import { Findings } from './findings.js';
import { FunctionReader } from './function.js';
import { readGuarantees } from './guarantees.js';
import { mendMarks } from './marks.js';
import { claimName } from './names.js';
import { readOperation } from './operations.js';
import type { ConvertedBinding, ReadOptions } from './options.js';
import { notePolling } from './polling.js';
import { opcodeName } from './spellings.js';
import { filterViolations } from './uniformity.js';
import { checkTypes } from './validate.js';
import { Variables } from './variables.js';

export interface ReadResult {
  readonly module: IrModule;
  /** Warnings only: an error is thrown. */
  readonly diagnostics: Diagnostic[];
  /**
   * An error for each barrier that WGSL's rules cannot prove uniform. The module can be run, optimised and written
   * as SPIR-V, but is valid WGSL only once passes have made the proof possible.
   */
  readonly deferred: Diagnostic[];
  /** Where each resource is in WGSL. It is empty `forVulkan`, where nothing moves. */
  readonly bindings: ConvertedBinding[];
}

/** A fault in one of the stages that were read together. */
export class StageError extends CompileError {
  constructor(
    /** Its position among the sources. */
    readonly stage: number,
    diagnostics: Diagnostic[],
  ) {
    super(diagnostics);
  }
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
    findings: Findings,
    options: ReadOptions,
  ) {
    if (binary.forVulkan) {
      const extensions = binary.extensions.map((at) => binary.string(at, 1)[0]);
      this.module.origin = new Origin(binary.words[1], binary.capabilities, extensions);
    }
    this.items = binary.table();
    this.shapes = binary.table();
    this.owners = binary.table();
    this.homes = binary.table();
    const declarations = new Declarations(binary, this.module, options, (at) => this.#computeConstant(at));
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
    this.variables = new Variables(declarations, findings);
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

  readFunctions(): this {
    const { binary } = this;
    const graph = this.#graph;
    for (const at of binary.specConstants) {
      binary.at = at;
      this.declarations.constant(binary.word(at, 2));
    }
    this.variables.declareAll();
    for (const instance of graph.instances) new FunctionReader(this, instance, graph).read();
    return this;
  }

  link(): void {
    const graph = this.#graph;
    this.variables.resources.declareIdleSamplers(this.variables.list);
    for (const instance of graph.sorted(this.#entries)) {
      graph.connect(instance);
      if (instance.entryAt) finishEntryPoint(this, instance, instance.entryAt);
      graph.finishKills(instance);
      this.module.functions.push(instance.fn);
    }
    this.binary.checkAllKnown();
    this.declarations.warnOfMissingDefaults();
    readGuarantees(this);
    settleFences(this, graph.instances);
  }

  finish(bindings: ConvertedBinding[]): ReadResult {
    const { module, binary } = this;
    if (!binary.forVulkan) checkDistinct(this);
    for (const fn of module.functions) {
      checkTypes(binary, fn);
      const isTrivial = fn.blockCount === 1 && !fn.loop(fn.entry);
      fn.structured = isTrivial || mendMarks(fn);
      structure(fn);
    }
    notePolling(this);
    const diagnostics = this.declarations.warnings;
    const deferred: Diagnostic[] = [];
    for (const found of filterViolations(binary, module)) {
      if (!binary.forVulkan) (found.severity === 'error' ? deferred : diagnostics).push(found);
    }
    return { module, diagnostics, deferred, bindings };
  }
}

function eachStage<Stage, Result>(
  stages: readonly Stage[],
  run: (stage: Stage, index: number) => Result,
): Result[] {
  return stages.map((stage, index) => {
    try {
      return run(stage, index);
    } catch (error) {
      throw error instanceof CompileError ? new StageError(index, error.diagnostics) : error;
    }
  });
}

function readModules(binaries: readonly Binary[], findings: Findings, options: ReadOptions): ReadResult[] {
  const readAll = (): ModuleReader[] => {
    findings.areNew = false;
    return eachStage(binaries, (binary) => new ModuleReader(binary, findings, options).readFunctions());
  };
  // One reading finds all that the instructions show about the types.
  const first = readAll();
  const readers = findings.areNew ? readAll() : first;
  findings.areNew = false;
  eachStage(readers, (reader) => reader.link());
  const hasResources = readers.some(({ variables }) => variables.resources.sources.size > 0);
  const bindings = options.forVulkan || !hasResources ? [] : placeBindings(readers, findings, options);
  return eachStage(readers, (reader, index) => reader.finish(bindings[index] ?? []));
}

/**
 * Reads the stages of one pipeline, so that a resource has one type and one binding in all of them.
 * @throws StageError if a binary is damaged or needs something that WGSL lacks.
 */
export function readSpirvStages(
  sources: readonly (Uint8Array | Uint32Array)[],
  options: ReadOptions = {},
): ReadResult[] {
  const { forVulkan = false } = options;
  const binaries = eachStage(sources, (source) => new Binary(source, forVulkan));
  const findings = new Findings(sources.length > 1 && !forVulkan);
  const results = readModules(binaries, findings, options);
  // Only a finished module shows which variables its loops poll.
  return findings.areNew ? readModules(binaries, findings, options) : results;
}

/**
 * Reads a Vulkan SPIR-V module, in either byte order, into IR that WGSL can express. Spans are word offsets.
 * @throws CompileError if the binary is damaged or needs something that WGSL lacks.
 */
export const readSpirv = (source: Uint8Array | Uint32Array, options: ReadOptions = {}): ReadResult =>
  readSpirvStages([source], options)[0];
