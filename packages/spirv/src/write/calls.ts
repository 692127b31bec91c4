import type { IrFunction, Type } from '@lanewise/ir';
import { Storage } from '../enums.js';
import { Spv } from '../opcodes.js';
import { type Emitter, Ref } from './emitter.js';
import { byteLength, type Place } from './memory.js';

export type Argument = Ref | Place;

/** A SPIR-V function that is still to be written. */
export interface Instance {
  readonly fn: IrFunction;
  readonly id: number;
  /** The type and id of each SPIR-V parameter. */
  readonly parameters: readonly (readonly [number, number])[];
  /** What each of the IR's parameters is, in terms of those. */
  readonly args: readonly Argument[];
}

/**
 * Logical SPIR-V passes only pointers to whole variables, and none into buffers. So a function is written once for
 * each choice of globals and members that it is given; indices and the function variables are passed.
 */
export class Calls {
  /** The writer works through this list while it grows. */
  readonly instances: Instance[] = [];
  readonly #known = new Map<IrFunction, Map<string, number>>();
  readonly #typeNumbers = new Map<Type, number>();

  /** `arg` with `pass` applied to each id that varies from call to call. What does not vary goes into `key`. */
  #describe(
    out: Emitter,
    arg: Argument,
    key: unknown[],
    pass: (type: number, id: number) => number,
  ): Argument {
    const value = (ref: Ref): Ref => {
      key.push(ref.type.name);
      return new Ref(pass(out.types.of(ref.type), ref.id), ref.type);
    };
    if (arg instanceof Ref) return value(arg);
    let { root } = arg;
    const { type, offset, end } = arg;
    if (root.storage === Storage.Function) {
      const pointer = out.types.pointer(root.storage, out.types.of(root.type));
      key.push(`*${pointer}`);
      root = { ...root, id: pass(pointer, root.id) };
    } else key.push(`@${root.id}.${root.element?.index}`);
    if (!this.#typeNumbers.has(type)) this.#typeNumbers.set(type, this.#typeNumbers.size);
    key.push(`:${this.#typeNumbers.get(type)}`);
    const path = arg.path.map((step) => {
      if (typeof step !== 'number') return value(step);
      key.push(step);
      return step;
    });
    key.push(';');
    return { root, path, type, offset: offset && value(offset), end: end && value(end) };
  }

  call(out: Emitter, fn: IrFunction, given: readonly Argument[]): Ref {
    const args = given.map((arg, i) => {
      const param = fn.type(fn.params[i]);
      if (arg instanceof Ref || !arg.offset || param.kind !== 'pointer') return arg;
      // A parameter can promise fewer bytes than its argument has.
      const isSized = param.element.kind === 'buffer' && param.element.count > 0;
      return {
        ...arg,
        type: param.element,
        end: isSized ? out.word(param.element.count) : byteLength(out, arg),
      };
    });
    const key: unknown[] = [];
    const passed: number[] = [];
    for (const arg of args) this.#describe(out, arg, key, (_, id) => passed.push(id));
    const text = key.join();
    const byKey = this.#known.get(fn) ?? new Map<string, number>();
    const id = byKey.get(text) ?? this.#instantiate(out, fn, args);
    this.#known.set(fn, byKey.set(text, id));
    return out.apply(Spv.FunctionCall, fn.returnType, [id, ...passed]);
  }

  #instantiate(out: Emitter, fn: IrFunction, given: readonly Argument[]): number {
    const parameters: [number, number][] = [];
    const declare = (type: number): number => {
      const id = out.assembler.newId();
      parameters.push([type, id]);
      return id;
    };
    const args = given.map((arg) => this.#describe(out, arg, [], declare));
    const id = out.assembler.newId();
    this.instances.push({ fn, id, parameters, args });
    return id;
  }
}
