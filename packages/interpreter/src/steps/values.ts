import { constructDatum, type Datum, evaluatorFor, Op, type ScalarType } from '@lanewise/ir';
import { type Instruction, type Step, siteOf } from '../instruction.js';

/** A lane with the operands of the lane before it shares its result, so uniform code costs little. */
function laneByLane({ args, result }: Instruction, compute: (lane: number) => Datum): Step {
  return (lanes) => {
    let value: Datum = 0;
    for (let k = 0; k < lanes.length; k++) {
      let repeats = k > 0;
      for (let i = 0; repeats && i < args.length; i++) repeats = args[i].repeats(lanes[k], lanes[k - 1]);
      if (!repeats) value = compute(lanes[k]);
      result.set(lanes[k], value);
    }
  };
}

function evaluatorStep(instruction: Instruction): Step {
  const { op, type, immediate, args } = instruction;
  const argTypes = args.map((arg) => arg.type);
  const evaluate = evaluatorFor(op, type, argTypes, immediate);
  const [a, b, c, d] = args;
  return laneByLane(instruction, (lane) =>
    evaluate(a.get(lane), b ? b.get(lane) : 0, c ? c.get(lane) : 0, d ? d.get(lane) : 0),
  );
}

/** The operations on vectors in which a component of the result depends on more than one of an operand. */
const MIXES_COMPONENTS: readonly Op[] = [
  Op.Bitcast,
  Op.Cross,
  Op.FaceForward,
  Op.Normalize,
  Op.Reflect,
  Op.Refract,
];

function isComponentwise({ op, type, args }: Instruction): boolean {
  const isAlike = args.every((arg) => arg.type.kind === 'scalar' || arg.type.kind === type.kind);
  return (
    (type.kind === 'scalar' || type.kind === 'vector') &&
    isAlike &&
    args.length <= 3 &&
    args[0].type.count === type.count &&
    !MIXES_COMPONENTS.includes(op)
  );
}

/** Evaluates scalar by scalar, which saves building a vector for each operand. */
function componentStep({ machine: { file }, op, type, args, result }: Instruction): Step {
  const scalar = type.scalar as ScalarType;
  const scalars = args.map((arg) => arg.type.scalar as ScalarType);
  const evaluate = evaluatorFor(op, scalar, scalars);
  const [first, second = first, third = first] = args;
  const [typeA, typeB = typeA, typeC = typeA] = scalars;
  return (lanes) => {
    const { ints } = file;
    for (let i = 0; i < result.columns.length; i++) {
      const out = result.columns[i];
      const a = first.columns[i];
      const b = second.columns[second.type.count ? i : 0];
      const c = third.columns[third.type.count ? i : 0];
      for (let k = 0, last = 0; k < lanes.length; last = lanes[k++]) {
        const lane = lanes[k];
        const repeats =
          k > 0 &&
          ints[a + lane] === ints[a + last] &&
          ints[b + lane] === ints[b + last] &&
          ints[c + lane] === ints[c + last];
        if (repeats) ints[out + lane] = ints[out + last];
        else {
          const x = file.read(typeA, a + lane);
          const y = args.length > 1 ? file.read(typeB, b + lane) : 0;
          const z = args.length > 2 ? file.read(typeC, c + lane) : 0;
          file.write(scalar, out + lane, evaluate(x, y, z, 0));
        }
      }
    }
  };
}

/** An index out of range takes the last part, as in Chrome. */
function extractAtStep(instruction: Instruction): Step {
  const { machine, fn, inst, args, result, type } = instruction;
  const [composite, indices] = args;
  const { count, name } = composite.type;
  const { columns } = result;
  const site = siteOf(instruction);
  return (lanes) => {
    const { ints } = machine.file;
    for (const lane of lanes) {
      const index = indices.number(lane);
      const isInside = index >= 0 && index < count;
      const part = isInside ? index : count - 1;
      if (!isInside) {
        const badIndex = { fn, inst, index, length: count };
        machine.fault('out-of-bounds', site, lane, () => `index ${index} is outside '${name}'`, { badIndex });
      }
      if (!isInside && machine.options.perturb) result.set(lane, machine.unspecified(type));
      else if (composite.wholes) result.set(lane, (composite.wholes[lane] as Datum[])[part]);
      else {
        for (let i = 0; i < columns.length; i++)
          ints[columns[i] + lane] = ints[composite.columns[part * columns.length + i] + lane];
      }
    }
  };
}

/** Any foldable operation. */
export function valueStep(instruction: Instruction): Step {
  const { op, type, args } = instruction;
  if (op === Op.ExtractAt) return extractAtStep(instruction);
  if (op !== Op.Construct)
    return isComponentwise(instruction) ? componentStep(instruction) : evaluatorStep(instruction);
  return laneByLane(instruction, (lane) =>
    constructDatum(
      type,
      args.map((arg) => arg.get(lane)),
    ),
  );
}
