/** What groups of operations have in common, so that each row of the table is one line. */
import { Trait } from '../op.js';
import { Divergence, type OpInfo, ResultUniformity, StageBit, UniformityRule } from './info.js';

export type Family = Partial<Omit<OpInfo, 'op' | 'name' | 'symbol' | 'overloads' | 'evaluation'>>;

const FUNCTION = Trait.Builtin | Trait.MustUse;
const NOT_VERTEX = StageBit.Fragment | StageBit.Compute;
const UPDATES = Trait.Reads | Trait.Writes;

/** `family`, with more traits. */
export const also = (family: Family, traits: number): Family => ({
  ...family,
  traits: (family.traits ?? 0) | traits,
});

export const PLAIN: Family = {};
export const UNPLACED: Family = { traits: Trait.Unplaced };
export const TERMINATOR: Family = { traits: Trait.Terminator };
export const READ: Family = { traits: Trait.Reads };
export const WRITE: Family = { traits: Trait.Writes };
export const UPDATE: Family = { traits: UPDATES };
export const DISCARD: Family = { traits: Trait.Writes, stages: StageBit.Fragment };

const FOLDABLE: Family = { traits: Trait.Foldable };
export const COMPOSITE: Family = also(FOLDABLE, Trait.Composite);
export const COMPONENTWISE: Family = also(FOLDABLE, Trait.Componentwise);
export const MATH: Family = also(COMPONENTWISE, FUNCTION);
/** Math that mixes components, or gives a result of another shape. */
export const MIXING: Family = also(FOLDABLE, FUNCTION);
export const PACKING: Family = also(MIXING, Trait.Packing);
export const PACKED_DOT: Family = { ...MIXING, requires: 'packed_4x8_integer_dot_product' };
export const PACKING_BYTES: Family = also(PACKED_DOT, Trait.Packing);

export const QUERY: Family = { traits: FUNCTION };
export const BUFFER: Family = { traits: FUNCTION, requires: 'buffer_view' };

export const DERIVATIVE: Family = {
  traits: FUNCTION | Trait.Convergent | Trait.Derivative,
  stages: StageBit.Fragment,
  rule: UniformityRule.Derivative,
  result: ResultUniformity.Varying,
};
export const TEXTURE: Family = { traits: FUNCTION | Trait.Texture };
export const IMPLICIT_LEVEL: Family = { ...DERIVATIVE, traits: FUNCTION | Trait.Convergent | Trait.Texture };
export const TEXTURE_WRITE: Family = { traits: Trait.Builtin | Trait.Writes, stages: NOT_VERTEX };

const atomic = (effects: number): Family => ({
  traits: Trait.Builtin | Trait.Atomic | effects,
  stages: NOT_VERTEX,
  result: ResultUniformity.Varying,
  divergence: Divergence.Varying,
});

export const ATOMIC: Family = atomic(UPDATES);
export const ATOMIC_READ: Family = atomic(Trait.Reads);
export const ATOMIC_WRITE: Family = atomic(Trait.Writes);
export const WIDE_ATOMIC: Family = { ...ATOMIC, enable: 'atomic_vec2u_min_max' };

const SYNCHRONISES = Trait.Builtin | UPDATES | Trait.Convergent | Trait.Barrier;

export const BARRIER: Family = {
  traits: SYNCHRONISES,
  stages: StageBit.Compute,
  rule: UniformityRule.Barrier,
};
export const FENCE: Family = { traits: UPDATES | Trait.Barrier };
export const TEXTURE_BARRIER: Family = { ...BARRIER, requires: 'readonly_and_readwrite_storage_textures' };
export const UNIFORM_LOAD: Family = {
  ...BARRIER,
  traits: SYNCHRONISES | Trait.MustUse,
  uniformOperand: 0,
  result: ResultUniformity.Uniform,
  divergence: Divergence.Uniform,
};

export const EXCHANGE: Family = {
  traits: FUNCTION | Trait.Convergent | Trait.Subgroup,
  stages: NOT_VERTEX,
  enable: 'subgroups',
  rule: UniformityRule.Subgroup,
  result: ResultUniformity.Varying,
  divergence: Divergence.Varying,
};
export const RELATIVE_SHUFFLE: Family = { ...EXCHANGE, uniformOperand: 1 };
export const REDUCTION: Family = {
  ...EXCHANGE,
  result: ResultUniformity.SubgroupUniform,
  divergence: Divergence.SubgroupUniform,
};
