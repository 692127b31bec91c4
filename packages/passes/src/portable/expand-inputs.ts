import {
  Builder,
  type EntryPoint,
  type IoAttributes,
  type IrFunction,
  type IrModule,
  Op,
  type StructMember,
  stageInputsOf,
  structsWithin,
  type Type,
  U32,
  type Value,
  vectorType,
} from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { asUnsigned, combine } from './arithmetic.js';
import { isLinearIndex } from './rules.js';

export const expandInputs: ModulePass<undefined> = definePass({
  name: 'expand-inputs',
  summary: "Compute the linear index inputs that naga lacks, and drop depth hints and 'requires' directives.",
  runModule(module) {
    const members = membersOf(module);
    const hinted = [...module.entryPoints.map((fn) => fn.returnIo), ...members.map(({ io }) => io)].filter(
      (io): io is IoAttributes => io?.depthMode !== undefined,
    );
    for (const io of hinted) delete io.depthMode;
    const dropped = module.declared.requires.splice(0).length + hinted.length;
    if (module.isLibrary) return dropped > 0;

    const expanded = module.entryPoints.filter(hasLinearIndex);
    for (const fn of expanded) expandIndices(fn);
    // No entry point takes such a struct any more, but other code may still use it.
    const stale = members.filter(({ io }) => isLinearIndex(io));
    for (const member of stale) Object.assign(member, { io: undefined });
    return dropped + expanded.length + stale.length > 0;
  },
});

function membersOf({ functions, globals, declared }: IrModule): StructMember[] {
  const signatures = functions.flatMap((fn) => [fn.returnType, ...fn.params.map((param) => fn.type(param))]);
  return structsWithin([...declared.structs, ...globals.map(({ type }) => type), ...signatures]).flatMap(
    ({ members }) => members,
  );
}

const hasLinearIndex = (fn: IrFunction): boolean => stageInputsOf(fn).some(({ io }) => isLinearIndex(io));

/** Each input becomes a parameter of its own, so that one that is uniform stays so beside one that is not. */
function expandIndices(fn: IrFunction): void {
  const builder = new Builder(fn).before(fn.first(fn.entry));
  const { params, paramIo } = fn;
  fn.params = [];
  fn.paramIo = [];
  const inputs = new Map<string, Value>();
  const input = (builtin: string, name = builtin, type: Type = vectorType(U32, 3)): Value => {
    if (!inputs.has(builtin)) inputs.set(builtin, fn.addParam(name, type, { builtin }));
    return inputs.get(builtin) as Value;
  };
  const extent = (axis: number, inInvocations: boolean): Value => {
    const groups = builder.extract(input('num_workgroups'), axis);
    const size = (fn.entryPoint as EntryPoint).workgroupSize[axis];
    return inInvocations && size
      ? combine(builder, Op.Multiply, groups, asUnsigned(builder, fn.pipeline(size)))
      : groups;
  };
  const read = (name: string, type: Type, io: IoAttributes | undefined): Value => {
    if (!isLinearIndex(io)) return input(io?.builtin as string, name, type);
    const inInvocations = io?.builtin === 'global_invocation_index';
    const id = input(inInvocations ? 'global_invocation_id' : 'workgroup_id');
    const fold = (outer: Value, axis: number): Value =>
      combine(
        builder,
        Op.Add,
        combine(builder, Op.Multiply, outer, extent(axis, inInvocations)),
        builder.extract(id, axis),
      );
    return fold(fold(builder.extract(id, 2), 1), 0);
  };
  params.forEach((param, i) => {
    const type = fn.type(param);
    const parts =
      type.kind === 'struct' && type.members.map((member) => read(member.name, member.type, member.io));
    fn.replace(
      param,
      parts ? builder.emit(Op.Construct, type, parts) : read(fn.nameOf(param), type, paramIo[i]),
    );
  });
}
