import { CompileError, type Diagnostic, type Severity } from '@lanewise/ir';
import { MAGIC, MAX_ID_BOUND } from '../enums.js';
import { Spv } from '../opcodes.js';
import { NO_NOTES, Notes } from './notes.js';
import { missingCapability, opcodeName } from './spellings.js';

const HEADER_WORDS = 5;
export const MAX_I32 = 0x7fffffff;
const SWAPPED_MAGIC = 0x03022307;
/** SPIR-V's own universal limits. */
const MAX_MEMBERS = 16383;
const MAX_NESTING = 255;
/** How many characters one call makes. */
const MAX_ARGUMENTS = 1024;
/** Decorations from here up belong to extensions, and change nothing that WGSL can say. */
const FIRST_IGNORED_DECORATION = 48;

/** A binary has no lines: its diagnostics are on line 1, with the instruction's word as the column. */
export function diagnosticAt(severity: Severity, code: string, message: string, at: number): Diagnostic {
  return {
    severity,
    code,
    message: at ? `${message} (at word ${at})` : message,
    line: 1,
    column: at + 1,
    length: 0,
    notes: [],
  };
}

function refuse(message: string, at = 0, code = 'invalid-spirv'): never {
  throw new CompileError([diagnosticAt('error', code, message, at)]);
}

function toWords(source: Uint8Array | Uint32Array): Uint32Array {
  if (source instanceof Uint32Array && source[0] === MAGIC) return source;
  if (source.byteLength % 4 !== 0) refuse('invalid SPIR-V: its length is not a whole number of words');
  const { buffer, byteOffset, byteLength } = source;
  const copy = (): Uint8Array => new Uint8Array(buffer, byteOffset, byteLength).slice();
  const words =
    byteOffset % 4 === 0
      ? new Uint32Array(buffer, byteOffset, byteLength / 4)
      : new Uint32Array(copy().buffer);
  // Reversing all bytes, then all words, swaps the bytes of each word.
  return words[0] === SWAPPED_MAGIC ? new Uint32Array(copy().reverse().buffer).reverse() : words;
}

/** A module's words, with an index of its declarations. Instructions go by `at`, the offset of their first word. */
export class Binary {
  readonly words: Uint32Array;
  readonly bound: number;
  /** The instruction that errors point to. */
  at = 0;
  readonly entryPoints: number[] = [];
  /** Where each decoration is first applied to anything. */
  readonly firstDecoration: (number | undefined)[] = [];
  readonly variables: number[] = [];
  readonly specConstants: number[] = [];
  readonly compositeConstants: number[] = [];
  /** For each id that is declared outside functions, and each function and label. */
  readonly #definitions: (number | undefined)[];
  readonly #notes: (Notes | undefined)[];
  readonly #functionEnds = new Map<number, number>();
  /** The instruction set that was asked for last. Most modules have only one. */
  #instructionSet = { id: -1, name: '' };
  #depth = 0;

  constructor(source: Uint8Array | Uint32Array) {
    const words = toWords(source);
    this.words = words;
    if (words[0] !== MAGIC) refuse('invalid SPIR-V: it does not start with the magic number');
    if (words.length < HEADER_WORDS) refuse('invalid SPIR-V: it ends inside its header');
    if (words[1] < 0x10000 || words[1] > 0x10600)
      refuse(`SPIR-V ${words[1] >>> 16}.${(words[1] >> 8) & 255} is not supported; versions 1.0 to 1.6 are`);
    this.bound = words[3];
    if (this.bound > MAX_ID_BOUND)
      refuse(`invalid SPIR-V: its id bound is above the limit of ${MAX_ID_BOUND}`);
    this.#definitions = this.table();
    this.#notes = this.table();
    this.#scan();
  }

  /** An array to index by id. A bound that the module's size does not justify leaves it sparse. */
  table<T>(): (T | undefined)[] {
    return new Array(Math.min(this.bound, this.words.length * 4));
  }

  invalid(reason: string, at = this.at): never {
    return refuse(`invalid SPIR-V: ${reason}`, at);
  }

  inexpressible(what: string, at = this.at): never {
    return refuse(`WGSL cannot express ${what}`, at, 'not-expressible');
  }

  tooLarge(reason: string): never {
    return refuse(reason, this.at, 'unsupported-spirv');
  }

  opcode(at: number): Spv {
    return this.words[at] & 0xffff;
  }

  length(at: number): number {
    return this.words[at] >>> 16;
  }

  /** Word `index` of an instruction. */
  word(at: number, index: number): number {
    if (index >= this.words[at] >>> 16) this.invalid('an instruction lacks an operand', at);
    return this.words[at + index];
  }

  id(at: number, index: number): number {
    const id = this.word(at, index);
    if (id === 0 || id >= this.bound) this.invalid(`%${id} is outside the id bound`, at);
    return id;
  }

  /** The string that starts at word `index` of an instruction, and the index of the word after it. */
  string(at: number, index: number): [string, number] {
    let text = '';
    let isAscii = true;
    const bytes: number[] = [];
    for (let i = index; ; i++) {
      for (let word = this.word(at, i), left = 4; left > 0; left--, word >>>= 8) {
        if ((word & 255) === 0) {
          text += String.fromCharCode(...bytes);
          return [isAscii ? text : this.#decodeUtf8(text, at), i + 1];
        }
        isAscii &&= (word & 128) === 0;
        if (bytes.push(word & 255) === MAX_ARGUMENTS) text += String.fromCharCode(...bytes.splice(0));
      }
    }
  }

  #decodeUtf8(bytes: string, at: number): string {
    try {
      return decodeURIComponent(
        bytes.replace(/[%\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`),
      );
    } catch {
      return this.invalid('a string is not UTF-8', at);
    }
  }

  definition(id: number): number {
    return this.#definitions[id] ?? this.invalid(`%${id} is not defined before its use`);
  }

  functionEnd(at: number): number {
    return this.#functionEnds.get(at) ?? this.invalid('expected a function');
  }

  instructionSet(id: number): string {
    if (id !== this.#instructionSet.id) {
      const at = this.definition(id);
      if (this.opcode(at) !== Spv.ExtInstImport) this.invalid(`%${id} is not an instruction set`);
      this.#instructionSet = { id, name: this.string(at, 2)[0] };
    }
    return this.#instructionSet.name;
  }

  notes(id: number): Notes {
    return this.#notes[id] ?? NO_NOTES;
  }

  /** A debug name, without the signature that glslang appends and with DXC's dots made underscores. */
  name({ namedAt }: Notes): string {
    if (namedAt === 0) return '';
    const name = this.string(namedAt, this.opcode(namedAt) === Spv.Name ? 2 : 3)[0];
    return /^\w*$/.test(name) ? name : name.replace(/\(.*/s, '').replace(/\P{XID_Continue}+/gu, '_');
  }

  /** Reads the declaration of `id` in the middle of another instruction. A cycle runs into the nesting limit. */
  declaration<T>(id: number, read: (at: number) => T): T {
    const outer = this.at;
    this.at = this.definition(id);
    this.checkNesting(++this.#depth);
    const result = read(this.at);
    this.#depth--;
    this.at = outer;
    return result;
  }

  checkNesting(depth: number): void {
    if (depth > MAX_NESTING) this.tooLarge(`types or constants nest more than ${MAX_NESTING} deep`);
  }

  #scan(): void {
    const { words } = this;
    let openFunction = 0;
    for (let at = HEADER_WORDS; at < words.length; at += words[at] >>> 16) {
      const length = words[at] >>> 16;
      const opcode = words[at] & 0xffff;
      if (length === 0) this.invalid('an instruction has a length of zero', at);
      if (at + length > words.length) this.invalid('it ends inside an instruction', at);
      if (opcode === Spv.Function) {
        if (openFunction) this.invalid('a function has no OpFunctionEnd', openFunction);
        openFunction = at;
        this.#define(at, 2);
      } else if (!openFunction) this.#declare(opcode, at);
      else if (opcode === Spv.Label) this.#define(at, 1);
      else if (opcode === Spv.Undef) this.#define(at, 2);
      else if (opcode === Spv.FunctionEnd) {
        this.#functionEnds.set(openFunction, at);
        openFunction = 0;
      }
    }
    if (openFunction) this.invalid('it ends inside a function', openFunction);
    if (this.entryPoints.length === 0) this.invalid('it has no entry point');
  }

  #define(at: number, index: number): void {
    const id = this.id(at, index);
    if (this.#definitions[id]) this.invalid(`%${id} is defined twice`, at);
    this.#definitions[id] = at;
  }

  #notesFor(at: number, index: number, hasMember: boolean): Notes {
    const id = this.id(at, index);
    this.#notes[id] ??= new Notes();
    const notes = this.#notes[id];
    if (!hasMember) return notes;
    const member = this.word(at, index + 1);
    if (member >= MAX_MEMBERS) this.invalid('a member index is out of range', at);
    notes.members[member] ??= new Notes();
    return notes.members[member];
  }

  #declare(opcode: Spv, at: number): void {
    switch (opcode) {
      case Spv.Name:
      case Spv.MemberName:
        this.#notesFor(at, 1, opcode === Spv.MemberName).namedAt = at;
        break;
      case Spv.Decorate:
      case Spv.MemberDecorate: {
        const index = opcode === Spv.Decorate ? 2 : 3;
        const decoration = this.word(at, index);
        if (decoration >= FIRST_IGNORED_DECORATION) break;
        this.firstDecoration[decoration] ??= at;
        const operand = index + 1 < this.length(at) ? this.words[at + index + 1] : 0;
        if (operand > MAX_I32) this.inexpressible(`a decoration with the value ${operand}`, at);
        this.#notesFor(at, 1, index === 3).set(decoration, operand);
        break;
      }
      case Spv.GroupDecorate:
      case Spv.GroupMemberDecorate: {
        const step = opcode === Spv.GroupDecorate ? 1 : 2;
        const group = this.notes(this.id(at, 1));
        for (let i = 2; i < this.length(at); i += step) this.#notesFor(at, i, step === 2).join(group);
        break;
      }
      case Spv.Capability: {
        const name = missingCapability(this.word(at, 1));
        if (name) this.inexpressible(`the capability ${name}`, at);
        break;
      }
      case Spv.EntryPoint:
        this.entryPoints.push(at);
        break;
      case Spv.ExecutionMode:
      case Spv.ExecutionModeId: {
        const notes = this.#notesFor(at, 1, false);
        notes.modes ??= [];
        notes.modes.push(at);
        break;
      }
      case Spv.ExtInstImport:
        this.#define(at, 1);
        break;
      case Spv.Variable:
        this.variables.push(at);
        this.#define(at, 2);
        break;
      case Spv.Undef:
        this.#define(at, 2);
        break;
      default:
        if (opcode >= Spv.TypeVoid && opcode <= Spv.TypeFunction) this.#define(at, 1);
        else if (opcode >= Spv.ConstantTrue && opcode <= Spv.SpecConstantOp)
          this.#declareConstant(opcode, at);
        else if (!isRemark(opcode)) this.inexpressible(opcodeName(opcode), at);
    }
  }

  #declareConstant(opcode: Spv, at: number): void {
    this.#define(at, 2);
    if (opcode >= Spv.SpecConstantTrue && opcode <= Spv.SpecConstant) this.specConstants.push(at);
    else if (opcode === Spv.ConstantComposite || opcode === Spv.SpecConstantComposite)
      this.compositeConstants.push(at);
  }
}

/** Whether an instruction outside functions says nothing that the reader needs. */
function isRemark(opcode: Spv): boolean {
  switch (opcode) {
    case Spv.DecorationGroup:
    case Spv.NoLine:
    case Spv.ModuleProcessed:
    case Spv.DecorateId:
    case Spv.ExtInstWithForwardRefs:
    case Spv.DecorateString:
    case Spv.MemberDecorateString:
      return true;
    default:
      return opcode <= Spv.MemoryModel;
  }
}
