/**
 * Machine-learning kernels take shapes, strides and element counts as uniforms, and do little unless these
 * agree. Only their names say which is which.
 */
import { type Global, isInteger, type StructMember, type StructType } from '@lanewise/ir';
import { pathText, visitScalars } from '../layout.js';
import type { Random } from '../random.js';

/** Past this many, a member is padding or not a shape at all. */
const MAX_RANK = 8;

const OUTPUT = /^(out|result)/;
const OUTPUT_SIZE = /^((out|output|result|total)?(vec)?(size|count)|numelements)$/;

function rankOf({ type }: StructMember): number {
  if (!type.constructible || type.size > MAX_RANK * 4) return 0;
  let rank = 0;
  visitScalars(type, type.size, (_, scalar) => {
    rank = isInteger(scalar) ? rank + 1 : 0;
    return rank === 0;
  });
  return rank;
}

const plainName = ({ name }: { readonly name: string }): string => name.toLowerCase().replaceAll('_', '');
const product = (sizes: readonly number[]): number => sizes.reduce((total, size) => total * size, 1);

/** Axis lengths, last axis first. Tensors share them, as broadcasting needs. */
function axesOf(random: Random): number[] {
  // The last axis mostly suits vectors of four.
  const axes = [
    random.pick([4, 4, 8, 3, 6, 12]),
    random.integer(2, 5),
    random.integer(2, 4),
    random.integer(1, 3),
    random.integer(1, 2),
  ];
  // Long axes span more than one tile.
  for (let axis = 0; axis < 3; axis++) if (random.chance(0.25)) axes[axis] = random.pick([9, 17, 20, 36]);
  return axes;
}

/** Values for the members that describe tensors, scalar by scalar. `invocations` is the size of the dispatch. */
export function tensorMembers(
  struct: StructType,
  random: Random,
  invocations: number,
  axis?: number,
): Map<StructMember, readonly number[]> {
  const members = struct.members.filter((member) => rankOf(member) > 0);
  const values = new Map<StructMember, readonly number[]>();
  const shapes = new Map<string, readonly number[]>();
  const axes = axis === undefined ? axesOf(random) : [axis, axis, 2, 2, 1];
  const isRagged = axis === undefined && random.chance(0.25);
  for (const member of members.filter((member) => plainName(member).endsWith('shape'))) {
    const rank = rankOf(member);
    const shape = axes
      .slice(0, rank)
      .reverse()
      .map((size) => (isRagged ? random.integer(1, size + 1) : size));
    // A long shape is padded to whole vectors, and axes of 1 do no harm whether or not they are used.
    while (shape.length < rank) shape.push(1);
    values.set(member, shape);
    shapes.set(plainName(member).slice(0, -'shape'.length), shape);
  }
  const output = [...shapes].find(([name]) => OUTPUT.test(name))?.[1] ?? [...shapes.values()].at(-1);
  for (const member of members) {
    const name = plainName(member);
    const shape = name.endsWith('strides') ? shapes.get(name.replace(/(shape)?strides$/, '')) : undefined;
    if (shape)
      values.set(
        member,
        Array.from({ length: rankOf(member) }, (_, i) => product(shape.slice(i + 1))),
      );
    else if (OUTPUT_SIZE.test(name) && member.type.kind === 'scalar')
      values.set(member, [output ? product(output) : Math.max(invocations - random.integer(0, 3), 1)]);
  }
  return values;
}

/** How many elements the uniforms say that a buffer has, if one is named as its shape or, for an output, its size. */
export function tensorSizeOf(
  buffer: Global,
  resources: readonly Global[],
  inputNamed: (name: string) => number | undefined,
): number | undefined {
  const own = plainName(buffer);
  const isOutput = OUTPUT.test(own);
  const isShape = (name: string): boolean => name === `${own}shape` || (isOutput && name === 'outshape');
  for (const isMatch of [isShape, (name: string) => isOutput && OUTPUT_SIZE.test(name)]) {
    for (const { name, type } of resources) {
      const member =
        type.kind === 'struct' && type.members.find((each) => rankOf(each) > 0 && isMatch(plainName(each)));
      if (!member) continue;
      const sizes: number[] = [];
      visitScalars(member.type, member.type.size, (_offset, _scalar, path) => {
        sizes.push(inputNamed(`${name}.${member.name}${pathText(path)}`) ?? 1);
        return false;
      });
      return product(sizes);
    }
  }
  return undefined;
}
