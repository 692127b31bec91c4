/**
 * WGSL has no arrays of resources, so an index into one that is known only at run time becomes a switch. The switch
 * is put off until an instruction reads or writes the resource; that instruction is then read once for each element.
 */
import { BOOL, I32, NONE, Op, type Value, VOID } from '@lanewise/ir';
import { Capability } from '../enums.js';
import { Spv } from '../opcodes.js';
import { type Body, Choice, Handle, type Item } from './body.js';
import { hasImplicitLevel, isImageRead } from './images.js';

const hasNoResult = (opcode: Spv): boolean =>
  opcode === Spv.Store ||
  opcode === Spv.CopyMemory ||
  opcode === Spv.ImageWrite ||
  opcode === Spv.AtomicStore;

const onlyNames = (opcode: Spv): boolean =>
  [Spv.AccessChain, Spv.InBoundsAccessChain, Spv.CopyObject, Spv.SampledImage, Spv.Image].includes(opcode);

/** The ids in an instruction that may be pointers or handles. */
function resourceOperands({ source, at }: Body, opcode: Spv): Uint32Array {
  const words = source.words.subarray(at, at + source.length(at));
  if (opcode === Spv.FunctionCall) return words.subarray(4);
  if (hasNoResult(opcode)) return words.subarray(1, opcode === Spv.CopyMemory ? 3 : 2);
  const isAtomic = opcode >= Spv.AtomicLoad && opcode <= Spv.AtomicXor;
  const takesOne =
    opcode === Spv.Load || opcode === Spv.ArrayLength || isAtomic || isImageRead(opcode) || onlyNames(opcode);
  return words.subarray(3, opcode === Spv.SampledImage ? 5 : takesOne ? 4 : 3);
}

const isHandleChoice = (item: Item): boolean =>
  item instanceof Choice ? isHandleChoice(item.options[0]) : item instanceof Handle;

/** Runs each option in a case of its own. */
function readSwitch(body: Body, { index, options }: Choice, read: (option: Item) => Item): Value {
  const { fn } = body;
  const [head, merge] = [fn.addBlock(), fn.addBlock()];
  const targets = options.map(() => fn.addBlock());
  const defaultIndex = options.length - 1;
  body.jump(head);
  const selectors = options.map((_, i) => (i === defaultIndex ? [] : [i]));
  body.appendTo(head).switch(index, targets, { selectors, defaultIndex }, merge);
  const results = options.map((option, i) => {
    body.appendTo(targets[i]);
    const result = read(option) as Value;
    body.jump(merge);
    return result;
  });
  body.appendTo(merge);
  const type = results[0] === NONE ? VOID : fn.type(results[0]);
  return type === VOID ? results[0] : body.emit(Op.Phi, type, results);
}

/** Runs all options and keeps one result, so that no quad is split where it needs derivatives. */
function readAll(body: Body, { index, options }: Choice, read: (option: Item) => Item): Value {
  const signed = body.signedAs(index, I32);
  return options
    .map((option) => read(option) as Value)
    .reduce((earlier, result, i) => {
      const isChosen = body.binary(Op.Equal, BOOL, signed, body.constant(I32, i));
      return body.emit(Op.Select, body.typeOf(result), [earlier, result, isChosen]);
    });
}

/** If an operand of the instruction is a choice, calls `readInstruction` for each option and returns true. */
export function readEachOption(body: Body, opcode: Spv, readInstruction: () => void): boolean {
  const { context, source, instance, at } = body;
  const { items, owners } = context;
  const id = resourceOperands(body, opcode).find(
    (each) => owners[each] === instance && items[each] instanceof Choice,
  );
  if (id === undefined) return false;
  const choice = items[id] as Choice;
  const resultId = hasNoResult(opcode) ? 0 : source.id(at, 2);
  const read = (option: Item): Item => {
    body.declarations.spend(source.length(at));
    items[id] = option;
    body.first = 1;
    readInstruction();
    return resultId ? (items[resultId] as Item) : NONE;
  };
  const mayDiffer = hasImplicitLevel(opcode) && source.capabilities.includes(Capability.ShaderNonUniform);
  const result =
    onlyNames(opcode) || (opcode === Spv.Load && isHandleChoice(choice))
      ? new Choice(choice.index, choice.options.map(read))
      : (mayDiffer ? readAll : readSwitch)(body, choice, read);
  items[id] = choice;
  if (resultId) body.define(resultId, result, body.result);
  return true;
}
