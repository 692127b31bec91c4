import { derivesPointer, outline, passesUniformityRules, rootOf } from '@lanewise/analysis';
import {
  Builder,
  F16,
  type Global,
  type IrFunction,
  type IrModule,
  NONE,
  Op,
  type PointerType,
  partOffset,
  partType,
  strideOf,
  type Type,
  U32,
  type Value,
} from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { canCall } from '../edit/hidden-builtins.js';
import { dropLoneBarriers } from '../uniformity/drop-lone-barriers.js';
import { asUnsigned, combine, combineWith } from './arithmetic.js';
import { hasHalfImmediate, hasTightUniformLayout } from './rules.js';
import { WordMemory } from './word-memory.js';

/** A load or a store becomes one for each word, so this bounds how far one instruction grows. */
export const MAX_ACCESS_BYTES = 16_384;
/** More immediate data than any device takes. */
const MAX_IMMEDIATE_BYTES = 1024;

const NEEDED_WORDS = ['array', 'u32', 'bitcast', 'arrayLength'];

/** A pointer as a range of bytes. `end` is `NONE` if it reaches to the end of the variable. */
interface Place {
  readonly memory: WordMemory;
  readonly start: Value;
  readonly end: Value;
}

/** An access that was out of bounds stays within its variable, which is all that WGSL promises of it. */
export const lowerToWords: ModulePass<undefined> = definePass({
  name: 'lower-to-words',
  summary: 'Declare a variable whose type or layout naga refuses as 32-bit words, and compute its addresses.',
  runModule(module, context) {
    const { analyses } = context;
    let chosen = NEEDED_WORDS.every((word) => canCall(analyses, word)) ? choose(module) : [];
    if (chosen.length === 0) return false;
    if (chosen.some(isWritableBuffer) && !passesUniformityRules(module)) {
      // Dawn takes a load through a view for uniform, and would not take a load of a word so.
      dropLoneBarriers.runModule(module, context);
      if (!passesUniformityRules(module)) chosen = chosen.filter((global) => !isWritableBuffer(global));
    }
    const memories = new Map(chosen.map((global) => [global, new WordMemory(module, global)]));
    for (const fn of module.functions) {
      const insts = analyses.get(outline, fn).order.flatMap((block) => fn.insts(block));
      lower(fn, insts, memories);
    }
    const renew = (global: Global): Global => memories.get(global)?.global ?? global;
    module.globals = module.globals.map(renew);
    for (const { entryPoint } of module.functions)
      if (entryPoint) entryPoint.resources = entryPoint.resources.map(renew);
    return true;
  },
});

const isWritableBuffer = ({ type, access }: Global): boolean => type.kind === 'buffer' && access !== 'read';

function wantsWords(global: Global): boolean {
  const { type } = global;
  if (hasHalfImmediate(global)) return type.size <= MAX_IMMEDIATE_BYTES;
  return type.size % 4 === 0 && (type.kind === 'buffer' ? !type.countExpr : hasTightUniformLayout(global));
}

/** The variables that need it, and whose every use can be rewritten. */
function choose({ globals, functions }: IrModule): Global[] {
  const chosen = new Set(globals.filter(wantsWords));
  for (const fn of chosen.size > 0 ? functions : []) {
    for (const inst of fn.insts()) {
      for (const arg of fn.args(inst)) {
        const global = fn.type(arg).kind === 'pointer' ? fn.globalOf(rootOf(fn, arg)) : undefined;
        if (global && chosen.has(global) && !canLower(fn.op(inst), pointee(fn, arg))) chosen.delete(global);
      }
    }
  }
  return [...chosen];
}

const pointee = (fn: IrFunction, pointer: Value): Type => (fn.type(pointer) as PointerType).element;

function canLower(op: Op, type: Type): boolean {
  if (op !== Op.Load && op !== Op.Store)
    return derivesPointer(op) || op === Op.ArrayLength || op === Op.BufferLength;
  return type.size <= MAX_ACCESS_BYTES && (op === Op.Load || fillsWords(type));
}

/** Writing half a word would race with another invocation that writes the other half. */
function fillsWords(type: Type): boolean {
  if (type.kind === 'struct') return type.members.every((member) => fillsWords(member.type));
  if (type.kind === 'array' || type.kind === 'matrix') return fillsWords(type.element);
  return type.scalar !== F16 || type.size % 4 === 0;
}

function lower(fn: IrFunction, insts: readonly Value[], memories: ReadonlyMap<Global, WordMemory>): void {
  const builder = new Builder(fn);
  const places = new Map<Value, Place>();
  const placeOf = (value: Value): Place | undefined => {
    const memory = memories.get(fn.globalOf(value) as Global);
    return memory ? { memory, start: builder.zero(U32), end: NONE } : places.get(value);
  };
  for (const inst of insts) {
    const place = fn.argCount(inst) > 0 ? placeOf(fn.arg(inst, 0)) : undefined;
    if (!place) continue;
    builder.before(inst);
    if (derivesPointer(fn.op(inst))) places.set(inst, advance(builder, inst, place));
    else if (fn.op(inst) !== Op.Store) fn.replace(inst, read(builder, inst, place));
    else {
      place.memory.store(builder, fn.arg(inst, 1), place.start);
      fn.remove(inst);
    }
  }
  for (const pointer of places.keys()) fn.remove(pointer);
}

function advance(builder: Builder, inst: Value, { memory, start, end }: Place): Place {
  const { fn } = builder;
  const container = pointee(fn, fn.arg(inst, 0));
  const operand = (index: number): Value => asUnsigned(builder, fn.arg(inst, index));
  switch (fn.op(inst)) {
    case Op.Field:
      return {
        memory,
        start: combineWith(builder, Op.Add, start, partOffset(container, fn.immediate(inst))),
        end,
      };
    case Op.Index: {
      const distance = combineWith(builder, Op.Multiply, operand(1), strideOf(partType(container, 0)));
      return { memory, start: combine(builder, Op.Add, start, distance), end };
    }
    case Op.BufferView:
    case Op.BufferArrayView: {
      const aligned = combineWith(builder, Op.And, operand(1), -pointee(fn, inst).align);
      const isSized = fn.op(inst) === Op.BufferArrayView;
      return { memory, start: aligned, end: isSized ? combine(builder, Op.Add, aligned, operand(2)) : end };
    }
    default:
      return { memory, start, end };
  }
}

function read(builder: Builder, inst: Value, { memory, start, end }: Place): Value {
  const { fn } = builder;
  if (fn.op(inst) === Op.Load) return memory.load(builder, fn.type(inst), start);
  const room = combine(builder, Op.Subtract, end === NONE ? memory.length(builder) : end, start);
  if (fn.op(inst) === Op.BufferLength) return room;
  return combineWith(builder, Op.Divide, room, strideOf(partType(pointee(fn, fn.arg(inst, 0)), 0)));
}
