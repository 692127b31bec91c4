import { type Capability, Decoration, MAGIC, MAX_ID_BOUND } from '../enums.js';
import { Spv } from '../opcodes.js';
import { adviceFor } from './advice.js';
import { NO_NOTES, Notes } from './notes.js';
import { Places } from './places.js';
import { decorationName, opcodeName } from './spellings.js';
import { refuse, Words } from './words.js';

const HEADER_WORDS = 5;
export const MAX_I32 = 0x7fffffff;
/** SPIR-V's own universal limits. */
const MAX_MEMBERS = 16383;
export const MAX_NESTING = 255;
/** Decorations from here up belong to extensions. */
const FIRST_EXTENDED_DECORATION = 48;
/** Those that only promise something, or serve reflection: no wrapping, `NonUniform`, aliasing of addresses, HLSL's semantics. */
const HARMLESS_DECORATIONS = [4469, 4470, 5300, 5355, 5356, 5634, 5635, 5636];

/** A module's words, with an index of its declarations. */
export class Binary extends Words {
  readonly bound: number;
  /** The instruction that errors point to. */
  at = 0;
  readonly capabilities: Capability[] = [];
  readonly extensions: number[] = [];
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
  /** The declarations that the reader does not know. They are refused where they are used, to name the user. */
  readonly #unknown: number[] = [];
  #unknownDecoration = 0;
  #depth = 0;
  /** While a declaration is read, the instruction that needed it. */
  #user = 0;
  #places: Places | undefined;

  constructor(
    source: Uint8Array | Uint32Array,
    /** Whether the module will be written as SPIR-V again. */
    readonly forVulkan: boolean,
  ) {
    super(source);
    const { words } = this;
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
    // What looks wrong may be right by the rules of an extension.
    this.#checkDecorationsKnown();
    return refuse(`invalid SPIR-V: ${reason}`, at);
  }

  /** The variable or function of an instruction, and its source line, as ` in function 'f' at a.frag:3`. */
  place(at: number): string {
    this.#places ??= new Places(this);
    return this.#places.describe(at);
  }

  /** Refuses valid SPIR-V. `advice` says what to change. */
  inexpressible(what: string, advice = adviceFor(what), at = this.at): never {
    const verdict = this.forVulkan ? 'Lanewise cannot optimise SPIR-V with' : 'WGSL cannot express';
    const place = this.place(this.#depth > 0 ? this.#user : at);
    return refuse(`${verdict} ${what}${place}; ${advice}`, at, 'not-expressible');
  }

  /** Refuses what `inexpressible` would, for a reason that has a name in SPIR-V's grammar. */
  lacks(what: string, at: number): never {
    return this.inexpressible(what, adviceFor(what), at);
  }

  tooLarge(reason: string): never {
    return refuse(
      `${reason}${this.place(this.#depth > 0 ? this.#user : this.at)}`,
      this.at,
      'unsupported-spirv',
    );
  }

  #checkDecorationsKnown(): void {
    const at = this.#unknownDecoration;
    if (at) this.lacks(decorationName(this.words[at + (this.opcode(at) === Spv.MemberDecorate ? 3 : 2)]), at);
  }

  /** Refuses an unknown declaration that nothing used. */
  checkAllKnown(): void {
    this.#checkDecorationsKnown();
    const [at] = this.#unknown;
    if (at) this.inexpressible(opcodeName(this.opcode(at)), undefined, this.entryPoints[0]);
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
    return this.rawString(at, index) ?? this.invalid('a string has no end, or is not UTF-8', at);
  }

  definition(id: number): number {
    return this.#definitions[id] ?? this.#undefined(id);
  }

  #undefined(id: number): never {
    const at = this.#unknown.find((each) => this.words[each + 1] === id || this.words[each + 2] === id);
    return at
      ? this.inexpressible(opcodeName(this.opcode(at)))
      : this.invalid(`%${id} is not defined before its use`);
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
    if (this.#depth === 0) this.#user = outer;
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
      case Spv.DecorateId:
      case Spv.MemberDecorate:
        this.#decorate(at, opcode === Spv.MemberDecorate ? 3 : 2);
        break;
      case Spv.GroupDecorate:
      case Spv.GroupMemberDecorate: {
        const step = opcode === Spv.GroupDecorate ? 1 : 2;
        const group = this.notes(this.id(at, 1));
        for (let i = 2; i < this.length(at); i += step) this.#notesFor(at, i, step === 2).join(group);
        break;
      }
      case Spv.Capability:
        this.capabilities.push(this.word(at, 1));
        break;
      case Spv.Extension:
        this.extensions.push(at);
        break;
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
        else if (!isRemark(opcode)) this.#unknown.push(at);
    }
  }

  #decorate(at: number, index: number): void {
    const decoration = this.word(at, index);
    if (decoration >= FIRST_EXTENDED_DECORATION) {
      if (!HARMLESS_DECORATIONS.includes(decoration)) this.#unknownDecoration ||= at;
      return;
    }
    if (
      decoration === Decoration.FPRoundingMode ||
      (decoration === Decoration.FPFastMathMode && this.forVulkan)
    )
      this.lacks(decorationName(decoration), at);
    this.firstDecoration[decoration] ??= at;
    const operand = index + 1 < this.length(at) ? this.words[at + index + 1] : undefined;
    if (operand && operand > MAX_I32)
      this.inexpressible(`${decorationName(decoration)} of ${operand}`, 'use a smaller number', at);
    this.#notesFor(at, 1, index === 3).set(decoration, operand);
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
    case Spv.ExtInstWithForwardRefs:
    case Spv.DecorateString:
    case Spv.MemberDecorateString:
      return true;
    default:
      return opcode <= Spv.MemoryModel;
  }
}
