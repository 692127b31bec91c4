import { type Datum, evaluate, filledDatum, Op, partType, type StackType, type Type } from '@lanewise/ir';
import { type Instruction, type Step, siteOf } from '../instruction.js';

/** A lane's stack is its capacity, then each entry's value and adjoint. It alone is changed in place. */
type Stack = Datum[];

function sum(type: Type, a: Datum, b: Datum): Datum {
  if (type.scalar) return evaluate(Op.Add, type, [type, type], [a, b]);
  return (a as Datum[]).map((part, i) => sum(partType(type, i), part, (b as Datum[])[i]));
}

export function stackStep(instruction: Instruction): Step {
  const { machine, op, immediate, args, result } = instruction;
  if (op === Op.StackCreate) {
    return (lanes) => {
      for (const lane of lanes) result.set(lane, [immediate || Infinity]);
    };
  }
  const site = siteOf(instruction);
  const { element } = args[0].type as StackType;
  const zero = filledDatum(element, 0);
  const run = (stack: Stack, lane: number): void => {
    const top = stack.length - 1;
    if (op === Op.StackPush) {
      if (top / 2 >= (stack[0] as number))
        machine.fault('out-of-bounds', site, lane, () => `the stack is full at ${stack[0]} entries`);
      stack.push(args[1].get(lane), zero);
    } else if (top === 0) {
      machine.fault('out-of-bounds', site, lane, () => 'the stack is empty');
      result.set(lane, zero);
    } else if (op === Op.StackPop) stack.length -= 2;
    else if (op === Op.StackAccumulate) stack[top] = sum(element, stack[top], args[1].get(lane));
    else result.set(lane, stack[op === Op.StackTop ? top - 1 : top]);
  };
  return (lanes) => {
    for (const lane of lanes) run(args[0].get(lane) as Stack, lane);
  };
}
