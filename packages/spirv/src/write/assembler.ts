import { CompileError } from '@lanewise/ir';
import { Capability, type Decoration, MAGIC, MAX_ID_BOUND } from '../enums.js';
import { Spv } from '../opcodes.js';

const VERSION_1_3 = 0x10300;
const MAX_INSTRUCTION_WORDS = 0xffff;
const MAX_NAME_LENGTH = 1024;
const LOGICAL_ADDRESSING = 0;
const GLSL450_MEMORY_MODEL = 1;

export function inexpressible(what: string): never {
  const message = `SPIR-V for Vulkan 1.1 cannot express ${what}`;
  throw new CompileError([{ severity: 'error', message, line: 1, column: 1, length: 0, notes: [] }]);
}

/** Appends one instruction to a section. */
export function put(section: number[], opcode: Spv, operands: readonly number[]): void {
  if (operands.length >= MAX_INSTRUCTION_WORDS)
    inexpressible(`an instruction with ${operands.length} operands`);
  section.push(((operands.length + 1) << 16) | opcode);
  for (let i = 0; i < operands.length; i++) section.push(operands[i]);
}

export function stringWords(text: string): number[] {
  const bytes = encodeURIComponent(text).replace(/%(..)/g, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  const words = new Array<number>((bytes.length >> 2) + 1).fill(0);
  for (let i = 0; i < bytes.length; i++) words[i >> 2] |= bytes.charCodeAt(i) << (8 * (i & 3));
  return words;
}

/** The sections of a module as they fill, and its ids. */
export class Assembler {
  /** Whether a driver may fuse float operations. */
  mayContract = true;
  readonly entryPoints: number[] = [];
  readonly executionModes: number[] = [];
  /** Types, constants and variables. */
  readonly declarations: number[] = [];
  readonly functions: number[] = [];
  readonly #names: number[] = [];
  readonly #decorations: number[] = [];
  readonly #capabilities = new Set([Capability.Shader]);
  readonly #unique = new Map<string, number>();
  #glsl = 0;
  #bound = 1;

  newId(): number {
    if (this.#bound === MAX_ID_BOUND) inexpressible(`a module with more than ${MAX_ID_BOUND} ids`);
    return this.#bound++;
  }

  /** The id of the GLSL.std.450 instruction set. */
  get glsl(): number {
    this.#glsl ||= this.newId();
    return this.#glsl;
  }

  need(capability: Capability): void {
    this.#capabilities.add(capability);
  }

  name(id: number, name: string, member?: number): void {
    if (name === '' || name.length > MAX_NAME_LENGTH) return;
    if (member === undefined) put(this.#names, Spv.Name, [id, ...stringWords(name)]);
    else put(this.#names, Spv.MemberName, [id, member, ...stringWords(name)]);
  }

  decorate(id: number, decoration: Decoration, ...operands: number[]): void {
    put(this.#decorations, Spv.Decorate, [id, decoration, ...operands]);
  }

  decorateMember(id: number, member: number, decoration: Decoration, ...operands: number[]): void {
    put(this.#decorations, Spv.MemberDecorate, [id, member, decoration, ...operands]);
  }

  /** Declares something new. `type` is 0 for what has none, such as a type. */
  declare(opcode: Spv, type: number, operands: readonly number[]): number {
    const id = this.newId();
    put(this.declarations, opcode, type ? [type, id, ...operands] : [id, ...operands]);
    return id;
  }

  /** Declares something once, however often it is asked for. */
  intern(opcode: Spv, type: number, operands: readonly number[]): number {
    const key = `${opcode} ${type} ${operands.join(' ')}`;
    let id = this.#unique.get(key);
    if (id === undefined) {
      id = this.declare(opcode, type, operands);
      this.#unique.set(key, id);
    }
    return id;
  }

  finish(): Uint32Array {
    const head = [MAGIC, VERSION_1_3, 0, this.#bound, 0];
    for (const capability of this.#capabilities) put(head, Spv.Capability, [capability]);
    if (this.#capabilities.has(Capability.DemoteToHelperInvocation))
      put(head, Spv.Extension, stringWords('SPV_EXT_demote_to_helper_invocation'));
    if (this.#glsl) put(head, Spv.ExtInstImport, [this.#glsl, ...stringWords('GLSL.std.450')]);
    put(head, Spv.MemoryModel, [LOGICAL_ADDRESSING, GLSL450_MEMORY_MODEL]);
    const sections = [
      head,
      this.entryPoints,
      this.executionModes,
      this.#names,
      this.#decorations,
      this.declarations,
      this.functions,
    ];
    const words = new Uint32Array(sections.reduce((length, section) => length + section.length, 0));
    let at = 0;
    for (const section of sections) {
      words.set(section, at);
      at += section.length;
    }
    return words;
  }
}
