import {
  type AtomicType,
  isInteger,
  isZeroDatum,
  NONE,
  Op,
  type Type,
  U32,
  type Value,
  VOID,
} from '@lanewise/ir';
import { BuiltIn, Decoration, Storage } from '../enums.js';
import { sizeAdvice } from './advice.js';
import { type Body, Choice, type Item, Pointer, ResourceArray } from './body.js';
import { AtomicParts, Kind, type Shape } from './shape.js';
import { Use, type Variable } from './variable.js';

const isInput = (pointer: Pointer): boolean => pointer.variable?.storage === Storage.Input;

const isReadOnly = (storage: Storage): boolean =>
  storage === Storage.Input || storage === Storage.Uniform || storage === Storage.PushConstant;

/** The declared shape of what a pointer points to. */
export const pointee = ({ shape, column }: Pointer): Shape =>
  column === NONE ? shape.declared : shape.declared.part(0);

function step(body: Body, pointer: Pointer, index: Value): Pointer {
  const { value, shape, variable, column } = pointer;
  if (!shape.isComposite) body.source.invalid('an access chain has too many indices');
  const known = body.literal(index);
  const member = shape.kind === Kind.Struct ? (known ?? NONE) : 0;
  if (shape.kind === Kind.Struct) body.checkPart(shape, member);
  if (shape.part(member).isEmpty) return new Pointer(NONE, shape.part(member), variable);
  if (isInput(pointer))
    return new Pointer(body.partAt(value, shape, index), shape.part(member).declared, variable);
  if (shape.kind === Kind.RowMajor) {
    if (column !== NONE)
      return step(body, step(body, new Pointer(value, shape.part(0), variable), index), column);
    const result = new Pointer(value, shape, variable);
    result.column = index;
    return result;
  }
  if (variable?.storage === Storage.Output && !pointer.parent) variable.touched[member] = true;
  const isFixed = known !== undefined && known >= 0 && known < shape.count;
  const part = isFixed ? body.field(value, shape.slot(known)) : body.unguarded(body.index(value, index));
  return new Pointer(
    shape.padded ? body.field(part, 0) : part,
    shape.part(member),
    variable,
    pointer,
    member,
  );
}

export function readAccessChain(body: Body): Item {
  const base = body.item(0);
  if (!(base instanceof ResourceArray) || body.operandCount === 1) return chain(body, base, 1);
  const { elements } = base.variable;
  const index = body.value(1);
  const element = elements[body.literal(index) ?? NONE];
  if (element) return chain(body, body.variableItem(element), 2);
  if (!isInteger(body.typeOf(index))) body.source.invalid('an index is an integer');
  const options = elements.map((each) => chain(body, body.variableItem(each), 2));
  return options.length === 1 ? options[0] : new Choice(index, options);
}

/** Applies the indices from operand `first` on. */
function chain(body: Body, base: Item, first: number): Item {
  const count = body.operandCount;
  if (count === first && typeof base !== 'number') return base;
  let pointer = body.asPointer(base);
  for (let i = first; i < count; i++) pointer = step(body, pointer, body.value(i));
  return pointer;
}

const partOf = (body: Body, pointer: Pointer, index: number): Pointer =>
  step(body, pointer, body.constant(U32, index));

/** A volatile float is held as the bits of an atomic integer. */
const stored = (atomic: Shape): Type => (atomic.type as AtomicType).element;
const recast = (body: Body, value: Value, type: Type): Value =>
  body.typeOf(value) === type ? value : body.unary(Op.Bitcast, type, value);

export function load(body: Body, pointer: Pointer): Value {
  const { value, shape } = pointer;
  if (shape.isEmpty) return body.zero(shape.type);
  if (isInput(pointer)) return value;
  if (shape.kind === Kind.Atomic)
    return recast(body, body.unary(Op.AtomicLoad, stored(shape), value), shape.declared.type);
  if (pointer.column !== NONE || shape.piecewise) return loadParts(body, pointer);
  if (!shape.type.constructible)
    body.source.inexpressible(`an OpLoad of a whole ${shape.type.name}`, 'copy it an element at a time');
  if (pointer.variable) pointer.variable.usage.bits |= Use.Read;
  return body.reshape(body.load(value), shape, shape.declared);
}

const loadParts = (body: Body, pointer: Pointer): Value =>
  body.compose(pointee(pointer), (i) => load(body, partOf(body, pointer, i)));

export function store(body: Body, pointer: Pointer, value: Value): void {
  const { shape, variable } = pointer;
  const declared = pointee(pointer);
  if (shape.isEmpty) return;
  if (variable && isReadOnly(variable.storage))
    body.source.invalid(`a store to '${variable.name}', which is read-only`);
  if (body.typeOf(value) !== declared.type)
    body.source.invalid(`a ${body.typeOf(value).name} is stored to a pointer to ${declared.type.name}`);
  if (variable) body.context.variables.note(variable, Use.Written, variable.global?.access !== 'read');
  if (variable?.storage === Storage.Output) noteOutput(body, pointer, value);
  if (shape.kind === Kind.Atomic)
    body.binary(Op.AtomicStore, VOID, pointer.value, recast(body, value, stored(shape)));
  else if (pointer.column === NONE && !shape.piecewise)
    body.store(pointer.value, body.reshape(value, declared, shape));
  else {
    body.checkPart(declared, 0);
    body.declarations.spend(declared.count);
    for (let i = 0; i < declared.count; i++)
      store(body, partOf(body, pointer, i), body.part(value, declared, i));
  }
}

/** WebGPU draws every point one pixel wide, so that is the only size that a shader can ask for. */
function noteOutput(body: Body, { variable, parent, member, shape }: Pointer, value: Value): void {
  const notes = parent ? parent.shape.notes.member(member) : variable?.notes;
  const { forVulkan } = body.source;
  if (
    !forVulkan &&
    notes?.get(Decoration.BuiltIn) === BuiltIn.PointSize &&
    body.fn.constantOf(value)?.value !== 1
  )
    body.source.inexpressible('a BuiltIn PointSize other than the constant 1.0');
  if (parent || !variable) return;
  variable.touched[0] = true;
  const known = body.fn.constantOf(value);
  for (let i = 0; i < shape.members.length; i++)
    variable.touched[i] ||=
      forVulkan || shape.part(i).isEmpty || !known || !isZeroDatum(known.part(shape.slot(i)).value);
}

/** Records that the integer behind `pointer` has to be an `atomic`. */
export function noteAtomic(body: Body, pointer: Pointer): void {
  const { variable, shape, parent } = pointer;
  if (shape.kind === Kind.Atomic) return;
  if (variable?.storage !== Storage.StorageBuffer && variable?.storage !== Storage.Workgroup)
    body.source.invalid('an atomic is not in a storage buffer or in Workgroup memory');
  if (parent?.shape.kind === Kind.Vector)
    body.source.inexpressible(
      'an atomic operation on a component of a vector',
      'declare an array or separate integers',
    );
  const path: number[] = [];
  for (let link = pointer; link.parent; link = link.parent) path.push(link.member);
  const { usage } = variable as Variable;
  usage.atomics ??= new AtomicParts();
  let used = usage.atomics;
  for (const member of path.reverse()) {
    used.parts[member] ??= new AtomicParts();
    used = used.parts[member];
  }
  body.context.variables.findings.areNew = true;
}

export function readVariable(body: Body): Pointer {
  const { result, source } = body;
  if (result.kind !== Kind.Pointer) source.invalid('a variable is a pointer');
  const shape = result.part(0);
  const name = source.name(source.notes(source.word(body.at, 2)));
  if (shape.type.kind === 'array' && shape.type.countExpr)
    source.inexpressible(
      `the array '${name}', which a specialisation constant sizes,`,
      sizeAdvice(shape.type.countExpr),
    );
  if (!shape.type.constructible)
    source.inexpressible(
      `the variable '${name}', which holds an image, a sampler or a pointer,`,
      'inline and fold it, as spirv-opt -O does',
    );
  return new Pointer(
    body.variable(name, shape.type, body.operandCount > 1 ? body.value(1) : NONE),
    shape,
    undefined,
  );
}

export function readArrayLength(body: Body): Value {
  const array = step(body, body.pointer(0), body.constant(U32, body.word(1)));
  return body.signedAs(body.unary(Op.ArrayLength, U32, array.value), body.result.type.scalar);
}
