/** Says where an instruction is in its author's terms: the variable or function, and the source line. */
import { countBelow } from '@lanewise/tables';
import { Spv } from '../opcodes.js';
import type { Words } from './words.js';

/** The instructions of NonSemantic.Shader.DebugInfo.100 that give lines. */
const DEBUG_LINE = 103;
const DEBUG_NO_LINE = 104;

/** It reads the module for itself, and trusts none of it, since it also describes damaged ones. */
export class Places {
  readonly #definitions = new Map<number, number>();
  /** The instruction that names each id. */
  readonly #names = new Map<number, number>();
  /** Where the function or the line changes, and what they are from there on. */
  readonly #starts = [0];
  readonly #stretches = [{ fn: 0, line: '' }];
  /** The function in which each pointer is first used, and the line. */
  readonly #firstUses = new Map<number, { readonly fn: number; readonly line: string }>();

  constructor(readonly binary: Words) {
    const { words } = binary;
    let fn = 0;
    let line = '';
    for (
      let at = 5;
      binary.length(at) > 0 && at + binary.length(at) <= words.length;
      at += binary.length(at)
    ) {
      const opcode = binary.opcode(at);
      const before = line;
      if (opcode === Spv.Function) fn = at;
      else if (opcode === Spv.Line) line = `${this.#file(words[at + 1])}${words[at + 2]}`;
      else if (opcode === Spv.NoLine || opcode === Spv.FunctionEnd) line = '';
      else if (opcode === Spv.ExtInst) line = this.#debugLine(at) ?? line;
      this.#index(opcode, at, fn, line);
      if (line === before && fn !== at) continue;
      this.#starts.push(at);
      this.#stretches.push({ fn, line });
    }
  }

  #index(opcode: Spv, at: number, fn: number, line: string): void {
    const { words } = this.binary;
    const first = words[at + 1];
    const second = words[at + 2];
    if (opcode === Spv.Name) this.#names.set(first, at);
    else if (opcode === Spv.EntryPoint) this.#names.set(second, at);
    else if (opcode === Spv.String || opcode === Spv.ExtInstImport || opcode === Spv.TypePointer)
      this.#definitions.set(first, at);
    else if (opcode === Spv.Constant || opcode === Spv.ExtInst || opcode === Spv.Variable)
      this.#definitions.set(second, at);
    else if (fn && (opcode === Spv.Store || opcode === Spv.Load || opcode === Spv.AccessChain)) {
      const pointer = opcode === Spv.Store ? first : words[at + 3];
      if (!this.#firstUses.has(pointer)) this.#firstUses.set(pointer, { fn, line });
    }
  }

  #text(at: number, index: number): string {
    return this.binary.rawString(at, index)?.[0] ?? '';
  }

  #operand(id: number, index: number): number {
    return this.binary.words[(this.#definitions.get(id) ?? Number.NaN) + index];
  }

  #file(id: number): string {
    const at = this.#definitions.get(id);
    const name = at === undefined ? '' : this.#text(at, 2);
    return name ? `${name}:` : 'line ';
  }

  #debugLine(at: number): string | undefined {
    const { words } = this.binary;
    if (words[at + 4] !== DEBUG_LINE && words[at + 4] !== DEBUG_NO_LINE) return undefined;
    const [set, number, source, line] = words.subarray(at + 3, at + 7);
    if (!this.#text(this.#definitions.get(set) ?? 0, 2).startsWith('NonSemantic.Shader')) return undefined;
    return number === DEBUG_LINE ? `${this.#file(this.#operand(source, 5))}${this.#operand(line, 3)}` : '';
  }

  #name(id: number): string {
    const at = this.#names.get(id);
    return at ? this.#text(at, this.binary.opcode(at) === Spv.Name ? 2 : 3).replace(/\(.*/s, '') : '';
  }

  #quoted(id: number): string {
    const name = this.#name(id) || this.#name(this.#operand(this.#operand(id, 1), 3));
    return name ? `'${name}'` : `%${id}`;
  }

  /** One with no name goes by the function that uses it. */
  #variable(id: number): string {
    const name = this.#quoted(id);
    const fn = name.startsWith('%') ? this.#firstUses.get(id)?.fn : undefined;
    return fn ? `${name} of function ${this.#quoted(this.binary.words[fn + 2])}` : name;
  }

  /** Such as ` in function 'main' at blur.frag:12`, or nothing. */
  describe(at: number): string {
    const { binary } = this;
    const { words } = binary;
    const { fn, line } = this.#stretches[countBelow(this.#starts, at + 1, 1)];
    const text = (subject: string, where = ''): string => ` in ${subject}${where && ` at ${where}`}`;
    if (fn) return text(`function ${this.#quoted(words[fn + 2])}`, line);
    switch (binary.opcode(at)) {
      case Spv.EntryPoint:
        return text(`entry point ${this.#quoted(words[at + 2])}`);
      case Spv.ExecutionMode:
      case Spv.ExecutionModeId:
        return text(`entry point ${this.#quoted(words[at + 1])}`);
      case Spv.Variable:
        return text(
          `variable ${this.#variable(words[at + 2])}`,
          this.#firstUses.get(words[at + 2])?.line || line,
        );
      case Spv.Decorate:
      case Spv.DecorateId:
      case Spv.MemberDecorate:
        return text(this.#variable(words[at + 1]), this.#firstUses.get(words[at + 1])?.line);
      case Spv.SpecConstant:
      case Spv.SpecConstantTrue:
      case Spv.SpecConstantFalse:
        return text(`constant ${this.#quoted(words[at + 2])}`);
      default:
        return '';
    }
  }
}
