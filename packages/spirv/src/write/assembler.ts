import { Capability, type Decoration, MAGIC, MAX_ID_BOUND, VERSION_1_3 } from '../enums.js';
import { Spv } from '../opcodes.js';
import type { Decorations, Origin } from '../origin.js';
import { inexpressible, wouldNeed } from './errors.js';
import { KnownIds } from './known-ids.js';
import { Section, stringWords } from './section.js';

const MAX_NAME_LENGTH = 1024;
const LOGICAL_ADDRESSING = 0;
const GLSL450_MEMORY_MODEL = 1;

/** The writer uses GLSL's memory model, which every device has. */
const MEMORY_MODEL = [Capability.VulkanMemoryModel, Capability.VulkanMemoryModelDeviceScope];
const MEMORY_MODEL_EXTENSION = 'SPV_KHR_vulkan_memory_model';

/** The sections of a module as they fill, and its ids. */
export class Assembler {
  /** Whether a driver may fuse float operations. */
  mayContract = true;
  readonly entryPoints = new Section();
  readonly executionModes = new Section();
  /** Types, constants and variables. */
  readonly declarations = new Section();
  readonly functions = new Section();
  /** The private variables that hold constants, for indexing. */
  readonly tables = new Set<number>();
  /** The function that only runs `OpKill`, once something calls it. */
  kill = 0;
  readonly #names = new Section();
  readonly #decorations = new Section();
  readonly #capabilities = new Set([Capability.Shader]);
  readonly #unique = new KnownIds();
  #glsl = 0;
  /** The next id. */
  bound = 1;

  constructor(readonly origin: Origin | undefined) {}

  newId(): number {
    if (this.bound === MAX_ID_BOUND) inexpressible(`a module with more than ${MAX_ID_BOUND} ids`);
    return this.bound++;
  }

  /** The id of the GLSL.std.450 instruction set. */
  get glsl(): number {
    this.#glsl ||= this.newId();
    return this.#glsl;
  }

  /** What was read from SPIR-V has its own capabilities, and only `needNew` can ask for one that they lack. */
  need(capability: Capability): void {
    this.#capabilities.add(capability);
  }

  /** For an instruction that the reader may have brought in, to stand for another. */
  needNew(capability: Capability, name: string, user: string): void {
    if (this.origin?.capabilities.includes(capability) === false) wouldNeed(name, user);
    this.need(capability);
  }

  decorateAll(id: number, decorations: Decorations, member?: number): void {
    for (const [decoration, ...operands] of decorations) {
      if (member === undefined) this.decorate(id, decoration, ...operands);
      else this.decorateMember(id, member, decoration, ...operands);
    }
  }

  name(id: number, name: string, member?: number): void {
    if (name === '' || name.length > MAX_NAME_LENGTH) return;
    this.#names.put(member === undefined ? Spv.Name : Spv.MemberName, stringWords(name), id, member);
  }

  decorate(id: number, decoration: Decoration, ...operands: number[]): void {
    this.#decorations.put(Spv.Decorate, operands, id, decoration);
  }

  decorateMember(id: number, member: number, decoration: Decoration, ...operands: number[]): void {
    this.#decorations.put(Spv.MemberDecorate, [decoration, ...operands], id, member);
  }

  /** Declares something new. `type` is 0 for what has none, such as a type. */
  declare(opcode: Spv, type: number, operands: readonly number[]): number {
    const id = this.newId();
    this.declarations.put(opcode, operands, type || undefined, id);
    return id;
  }

  /** Declares something once, however often it is asked for. */
  intern(opcode: Spv, type: number, operands: readonly number[]): number {
    const unique = this.#unique;
    return (
      unique.get(opcode, type, operands) ??
      unique.add(opcode, type, operands, this.declare(opcode, type, operands))
    );
  }

  finish(): Uint32Array {
    const { origin } = this;
    const header = [MAGIC, origin?.version ?? VERSION_1_3, 0, this.bound, 0];
    const head = new Section();
    for (const capability of origin?.capabilities ?? this.#capabilities)
      if (!MEMORY_MODEL.includes(capability)) head.put(Spv.Capability, [capability]);
    const demotes = this.#capabilities.has(Capability.DemoteToHelperInvocation);
    for (const name of origin?.extensions ?? (demotes ? ['SPV_EXT_demote_to_helper_invocation'] : []))
      if (name !== MEMORY_MODEL_EXTENSION) head.put(Spv.Extension, stringWords(name));
    if (this.#glsl) head.put(Spv.ExtInstImport, [this.#glsl, ...stringWords('GLSL.std.450')]);
    head.put(Spv.MemoryModel, [LOGICAL_ADDRESSING, GLSL450_MEMORY_MODEL]);
    const sections = [
      head,
      this.entryPoints,
      this.executionModes,
      this.#names,
      this.#decorations,
      this.declarations,
      this.functions,
    ];
    const words = new Uint32Array(
      sections.reduce((length, section) => length + section.length, header.length),
    );
    words.set(header);
    let at = header.length;
    for (const section of sections) {
      words.set(section.words.subarray(0, section.length), at);
      at += section.length;
    }
    return words;
  }
}
