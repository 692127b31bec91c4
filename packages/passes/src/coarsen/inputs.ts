import { type Builder, type IoAttributes, Op, type Type, U32, type Value } from '@lanewise/ir';
import { Refusal } from './refusal.js';

/** One number for each of x, y and z. */
export type Triple = readonly [number, number, number];

const AXES = [0, 1, 2] as const;

/**
 * The built-in inputs of the original invocations, from those of the invocation that does their work.
 *
 * Along x an invocation takes every nth, so that neighbours still touch neighbouring words of a buffer. Along y and z
 * it takes adjacent ones, whose stencils overlap.
 */
export class OriginalInputs {
  constructor(
    readonly builder: Builder,
    /** The size of the smaller workgroup. */
    readonly size: Triple,
    readonly factors: Triple,
  ) {}

  /** What `input` would be in the original invocation numbered `copy`. */
  of(input: Value, io: IoAttributes | undefined, copy: number): Value {
    const { builder, size, factors } = this;
    const type = builder.fn.type(input);
    if (type.kind === 'struct') {
      const members = type.members.map((member, index) =>
        this.of(builder.extract(input, index), member.io, copy),
      );
      return builder.emit(Op.Construct, type, members);
    }
    switch (io?.builtin) {
      case 'workgroup_id':
      case 'workgroup_index':
      case 'num_workgroups':
      case 'subgroup_size':
        return input;
      case 'local_invocation_id':
        return this.#vector(type, (axis) => this.#localId(builder.extract(input, axis), axis, copy));
      case 'global_invocation_id':
        return this.#vector(type, (axis) => {
          const id = builder.extract(input, axis);
          if (axis > 0 || factors[0] === 1) return this.#localId(id, axis, copy);
          const skipped = this.#with(
            Op.Multiply,
            this.#with(Op.Divide, id, size[0]),
            size[0] * (factors[0] - 1),
          );
          return this.#localId(builder.binary(Op.Add, U32, id, skipped), axis, copy);
        });
      case 'local_invocation_index': {
        const strides = [1, size[0], size[0] * size[1]];
        const originalStrides = [1, strides[1] * factors[0], strides[2] * factors[0] * factors[1]];
        return AXES.map((axis) => {
          const id = this.#with(Op.Remainder, this.#with(Op.Divide, input, strides[axis]), size[axis]);
          return this.#with(Op.Multiply, this.#localId(id, axis, copy), originalStrides[axis]);
        }).reduce((a, b) => builder.binary(Op.Add, U32, a, b));
      }
      default:
        throw new Refusal(`it takes the input '${io?.builtin}'`);
    }
  }

  #localId(id: Value, axis: number, copy: number): Value {
    const { factors, size } = this;
    const place = Math.floor(copy / [1, factors[0], factors[0] * factors[1]][axis]) % factors[axis];
    if (axis === 0) return this.#with(Op.Add, id, place * size[0]);
    return this.#with(Op.Add, this.#with(Op.Multiply, id, factors[axis]), place);
  }

  #vector(type: Type, component: (axis: number) => Value): Value {
    return this.builder.emit(Op.Construct, type, AXES.map(component));
  }

  #with(op: Op, value: Value, constant: number): Value {
    return this.builder.binary(op, U32, value, this.builder.constant(U32, constant));
  }
}
