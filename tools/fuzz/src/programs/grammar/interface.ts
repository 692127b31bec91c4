// Where the interface can make an optimiser's output invalid: overrides that guard or size something, views of
// buffers, and names that hide what a pass or the back end may want to write.
import type { Random } from '@lanewise/oracles';
import { type Part, text } from './fragment.js';
import { freshName } from './names.js';
import type { Features, StatementForms, ValueForms, Variable } from './scope.js';
import { BOOL, shaped, U32 } from './types.js';

const HIDEABLE_WORDS = [
  'select',
  'max',
  'saturate',
  'sqrt',
  'atomicStore',
  'atomicLoad',
  'vec2u',
  'vec4u',
  'vec2f',
  'vec4i',
];

export const pickHidden = (random: Random): string[] =>
  random.chance(0.25) ? HIDEABLE_WORDS.filter(() => random.chance(0.6)) : [];

/** Overrides that hide those of the chosen words which `source` does without. */
export const hidingDeclarations = ({ hidden }: Features, source: string): string[] =>
  hidden
    .filter((word) => !new RegExp(`\\b${word}\\b`).test(source))
    .map((word) => `override ${word} = 1u;\n`);

export const GUARD_DECLARATIONS = 'override none = 0u;\noverride many = 40u;\n';

/** Each would fail when the pipeline is made, if its second half were evaluated. */
const GUARDED = [
  '(none > 0u && 64u / none > 1u)',
  '(none == 0u || 64u % none > 1u)',
  '(many < 32u && (1u << many) > 1u)',
  '(many > 1u || vec2(1, 2)[many] > 1)',
];

export const guardValues: ValueForms = {
  guardedByOverride: [
    8,
    (scope, type) => {
      if (type !== BOOL) return undefined;
      const { random, rules } = scope;
      const guarded = random.pick(GUARDED);
      if (!rules.late && random.chance(0.5)) return guarded;
      const operator = random.pick(['&&', '||']);
      const other = scope.operand(BOOL, true);
      return text`(${other} ${operator} ${guarded})`;
    },
  ],
};

const VIEWED = shaped('u32', 4);
const BLANK_BYTES = 32;

/** `bytes` has a slot for each invocation. Nothing writes `blank`. */
export function viewDeclarations(
  random: Random,
  lanes: number,
): { declarations: string; variable: Variable } {
  const unit = random.pick(['override', 'const']);
  const declarations = `${unit} slot_size = 16u;
var<workgroup> bytes: buffer<slot_size * ${lanes}u>;
var<workgroup> blank: buffer<slot_size * ${BLANK_BYTES / 16}u>;
`;
  const slotOf = (lane: Part): Part => text`(*bufferView<${VIEWED.name}>(&bytes, u32(${lane}) * 16u))`;
  const variable = {
    name: 'bytes',
    reference: slotOf('lane'),
    type: VIEWED,
    space: 'workgroup',
    slotOf,
    pinned: true,
  } as const;
  return { declarations, variable };
}

export const viewStatements: StatementForms = {
  // The offset may be a constant far out of range, on a path that never runs.
  guardedView: [
    4,
    (scope) => {
      const at = freshName(scope.shared, 'at');
      const view = scope.random.pick([
        `*bufferView<u32>(&blank, ${at} & ~3u)`,
        `(*bufferArrayView<array<u32>>(&blank, ${at} & ~3u, 4u))[0]`,
      ]);
      const offset = scope.random.chance(0.5) ? `${4 * scope.random.below(16)}u` : scope.operand(U32);
      return text`let ${at} = ${offset};\nif ${at} < ${BLANK_BYTES}u {\nseen += ${view} + 1u;\n}`;
    },
  ],
};
