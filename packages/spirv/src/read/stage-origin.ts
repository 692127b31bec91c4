import { Storage } from '../enums.js';
import {
  type OriginalEntryPoint,
  partKey,
  type StagePart,
  type StageType,
  type StageVariable,
} from '../origin.js';
import type { Binary } from './binary.js';
import { Kind, type Shape } from './shape.js';
import type { Leaf } from './stage-io.js';
import type { Variable } from './variable.js';

function stageType(binary: Binary, shape: Shape): StageType {
  if (shape.kind === Kind.Array)
    return { kind: 'array', element: stageType(binary, shape.part(0).declared), count: shape.count };
  if (shape.kind !== Kind.Struct) return { kind: 'plain', type: shape.type };
  const members = shape.members.map(({ declared }, i) => {
    const notes = shape.notes.member(i);
    return { name: binary.name(notes), decorations: notes.list(), type: stageType(binary, declared) };
  });
  return { kind: 'struct', name: binary.name(shape.notes), decorations: shape.notes.list(), members };
}

/** The inputs and outputs that an entry point lists, and where in them each of `leaves` lies. */
export function originalStageVariables(
  binary: Binary,
  listed: readonly Variable[],
  leaves: readonly Leaf[],
): Pick<OriginalEntryPoint, 'variables' | 'parts'> {
  const variables = new Map<Variable, StageVariable>();
  for (const variable of listed) {
    const { storage, notes, shape } = variable;
    if (storage !== Storage.Input && storage !== Storage.Output) continue;
    const isInput = storage === Storage.Input;
    variables.set(variable, {
      name: binary.name(notes),
      decorations: notes.list(),
      isInput,
      type: stageType(binary, shape),
    });
  }
  const parts = new Map<string, StagePart>();
  for (const leaf of leaves) {
    const variable = variables.get(leaf.variable);
    const { type } = leaf.path.reduce((shape, index) => shape.part(index).declared, leaf.variable.shape);
    if (variable)
      parts.set(partKey(variable.isInput, leaf.io), {
        variable,
        isBuiltIn: leaf.io.builtin !== undefined,
        path: leaf.path,
        type,
      });
  }
  return { variables: [...variables.values()], parts };
}
