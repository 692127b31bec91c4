import {
  Divergence,
  type EntryPoint,
  hasTrait,
  type IoAttributes,
  type IrFunction,
  Op,
  opInfo,
  Trait,
  type Value,
} from '@lanewise/ir';
import { Behaviour } from '@lanewise/uniformity';

/** The invocations among which a value is compared. */
export type DivergenceScope = 'subgroup' | 'workgroup' | 'dispatch';

/** Whether one component of a stage input differs within a scope. */
export function inputVaries(
  io: IoAttributes | undefined,
  component: number,
  entry: EntryPoint,
  scope: DivergenceScope,
): boolean {
  switch (io?.builtin) {
    case 'num_workgroups':
      return false;
    case 'subgroup_size':
      return scope !== 'subgroup' && entry.stage !== 'compute';
    case 'workgroup_id':
    case 'workgroup_index':
    case 'num_subgroups':
      return scope === 'dispatch';
    case 'subgroup_id':
      return scope !== 'subgroup';
    case 'local_invocation_id':
      return !isUnusedAxis(entry, component);
    case 'global_invocation_id':
      return scope === 'dispatch' || !isUnusedAxis(entry, component);
    default:
      return true;
  }
}

/** Whether the workgroup spreads over other axes only. */
function isUnusedAxis({ workgroupSize }: EntryPoint, axis: number): boolean {
  const isOne = (index: number): boolean => {
    const size = workgroupSize.at(index);
    return size === undefined || (size.kind === 'constant' && size.value === 1);
  };
  return isOne(axis) && ![0, 1, 2].every(isOne);
}

/** How an operation's result diverges within a scope, apart from any memory that it reads. */
export function behaviourOf(op: Op, scope: DivergenceScope): Behaviour {
  switch (opInfo(op).divergence) {
    case Divergence.Operands:
      return Behaviour.Operands;
    case Divergence.Varying:
      return Behaviour.Divergent;
    case Divergence.Uniform:
      return scope === 'dispatch' ? Behaviour.Divergent : Behaviour.Uniform;
    default:
      if (scope === 'subgroup') return Behaviour.Uniform;
      return keepsUniformOperand(op) ? Behaviour.Operands : Behaviour.Divergent;
  }
}

/** Whether a subgroup operation gives back an operand that all lanes share, however many they are. */
export function keepsUniformOperand(op: Op): boolean {
  switch (op) {
    case Op.SubgroupAll:
    case Op.SubgroupAnd:
    case Op.SubgroupAny:
    case Op.SubgroupBroadcast:
    case Op.SubgroupBroadcastFirst:
    case Op.SubgroupMax:
    case Op.SubgroupMin:
    case Op.SubgroupOr:
      return true;
    default:
      return false;
  }
}

/** Whether each component of a vector result depends only on scalars and on the same component of vectors. */
export function isComponentWise(fn: IrFunction, inst: Value): boolean {
  const op = fn.op(inst);
  const { kind, count } = fn.type(inst);
  if (kind !== 'vector' || !(hasTrait(op, Trait.Componentwise) || op === Op.Bitcast)) return false;
  return fn
    .args(inst)
    .every(
      (arg) =>
        fn.type(arg).kind === 'scalar' || (fn.type(arg).kind === 'vector' && fn.type(arg).count === count),
    );
}
