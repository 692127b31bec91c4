/**
 * WGSL has no `BaseVertex` or `BaseInstance`, which Slang subtracts from the indices for `SV_VertexID` and
 * `SV_InstanceID`. Only the host knows where a draw starts, so it passes both in a uniform buffer.
 */
import { type Global, I32, structType, U32 } from '@lanewise/ir';
import { BuiltIn, Decoration } from '../enums.js';
import type { Body } from './body.js';
import type { Variable } from './variable.js';

export const DRAW_OFFSETS = 'draw_offsets';

/** In the order of the buffer's members. */
const OFFSETS: readonly (number | undefined)[] = [BuiltIn.BaseVertex, BuiltIn.BaseInstance];

function bufferFor({ context: { variables } }: Body, variable: Variable): Global {
  variables.drawOffsets ??= variables.resources.global(
    variable,
    'uniform',
    structType('DrawOffsets', [
      { name: 'base_vertex', type: I32 },
      { name: 'base_instance', type: U32 },
    ]),
    DRAW_OFFSETS,
  );
  return variables.drawOffsets;
}

/** Replaces an entry point's reads of the two built-in values. */
export function supplyDrawOffsets(body: Body): void {
  const { fn, instance, source, declarations } = body;
  for (const [variable, param] of instance.inputs) {
    const member = OFFSETS.indexOf(variable.notes.get(Decoration.BuiltIn));
    if (member < 0) continue;
    source.at = variable.at;
    const { type } = variable.shape;
    if (type !== I32 && type !== U32) source.invalid('a built-in value has the wrong type');
    instance.inputs.delete(variable);
    if (declarations.options.drawOffsets === 'zero') {
      fn.replace(param, body.zero(type));
      continue;
    }
    const buffer = bufferFor(body, variable);
    const { entryPoint } = fn;
    if (entryPoint && !entryPoint.resources.includes(buffer))
      fn.entryPoint = { ...entryPoint, resources: [...entryPoint.resources, buffer] };
    body.before(fn.first(fn.entry));
    fn.replace(param, body.signedAs(body.load(body.field(body.global(buffer), member)), type.scalar));
  }
}
