import {
  ABSTRACT_INT,
  commonType,
  concreteType,
  isHandle,
  isInteger,
  type PipelineExpr,
  type Stage,
  type Type,
  VOID,
} from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import { attempt, quote } from '../report.js';
import {
  type Attribute,
  type AttributeName,
  Behavior,
  type FunctionDeclaration,
  type Variable,
} from '../syntax/ast.js';
import { checkStorage } from './address-spaces.js';
import { allowOnly, applyFilters, findAttribute, findStage, isPowerOfTwo, label } from './attributes.js';
import type { Context } from './context.js';
import { checkType, checkValue } from './expressions.js';
import { pipelineExpr } from './pipeline-expr.js';
import { Phase } from './semantics.js';
import { checkStageInterface, IO_ATTRIBUTES, readIo } from './stage-io.js';
import { checkBody } from './statements.js';
import { convert, requirePhase } from './values.js';

const FUNCTION_ATTRIBUTES: readonly AttributeName[] = [
  'vertex',
  'fragment',
  'compute',
  'must_use',
  'diagnostic',
];
const COMPUTE_ATTRIBUTES: readonly AttributeName[] = [
  ...FUNCTION_ATTRIBUTES,
  'workgroup_size',
  'subgroup_size',
];

export function checkFunction(c: Context, fn: FunctionDeclaration): void {
  const stage = findStage(fn.attributes)?.name as Stage | undefined;
  if (stage) fn.entryPoint = { stage, workgroupSize: [], subgroupSize: undefined, resources: [] };
  c.fn = fn;
  applyFilters(c, fn.attributes);
  let isSignatureSound = attempt(() => checkAttributes(c, fn, stage));
  for (const parameter of fn.parameters)
    if (!attempt(() => checkParameter(c, fn, parameter))) isSignatureSound = false;
  if (fn.parameters.length > LIMITS.parameters)
    c.report.fail(
      'limit-exceeded',
      fn,
      `a function has at most ${LIMITS.parameters} parameters, but this has ${fn.parameters.length}`,
    );
  if (!attempt(() => checkResult(c, fn))) isSignatureSound = false;
  const hasResult = !fn.returnType || fn.type !== VOID;
  fn.resolved = hasResult && fn.parameters.every((parameter) => parameter.resolved);

  if (checkBody(c, fn) & Behavior.Next && fn.type !== VOID && fn.isWhole) {
    const { end } = fn.body;
    const message = `${quote(fn.name.text)} must return a value of type ${quote(fn.type.name)}, but can reach its end`;
    c.report.error('missing-return', { start: end - 1, end }, message);
  }
  if (!stage || !isSignatureSound) return;
  checkStageInterface(c, fn, stage);
  if (stage === 'compute' && !findAttribute(fn.attributes, 'workgroup_size'))
    c.report.fail(
      'missing-attribute',
      fn,
      `the compute shader ${quote(fn.name.text)} needs a '@workgroup_size'`,
    );
}

function checkAttributes(c: Context, fn: FunctionDeclaration, stage: Stage | undefined): void {
  const { attributes, entryPoint } = fn;
  if (attributes.length === 0) return;
  if (stage === 'compute') allowOnly(c, attributes, COMPUTE_ATTRIBUTES, 'a function');
  else
    allowOnly(
      c,
      attributes,
      FUNCTION_ATTRIBUTES,
      stage ? `a ${stage} shader` : "a function without '@compute'",
    );
  const mustUse = findAttribute(attributes, 'must_use');
  if (mustUse && !fn.returnType)
    c.report.fail('invalid-attribute', mustUse, "'@must_use' needs a function that returns a value");
  fn.mustUse = mustUse !== undefined;
  if (!entryPoint) return;

  const workgroupSize = findAttribute(attributes, 'workgroup_size');
  if (workgroupSize) entryPoint.workgroupSize = checkSizes(c, workgroupSize);
  const subgroupSize = findAttribute(attributes, 'subgroup_size');
  if (!subgroupSize) return;
  c.requireExtension('subgroup_size_control', subgroupSize, label(subgroupSize));
  const [size] = checkSizes(c, subgroupSize);
  if (size.kind === 'constant' && !isPowerOfTwo(size.value as number))
    c.report.fail(
      'invalid-attribute',
      subgroupSize,
      `'@subgroup_size' must be a power of two, but is ${size.value}`,
    );
  entryPoint.subgroupSize = size;
}

function checkSizes(c: Context, attribute: Attribute): PipelineExpr[] {
  let type: Type = ABSTRACT_INT;
  for (const size of attribute.args) {
    checkValue(c, size);
    requirePhase(c, size, Phase.Override, `an argument of ${label(attribute)}`);
    if (!isInteger(c.typeOf(size)))
      c.report.fail(
        'invalid-attribute',
        size,
        `${label(attribute)} takes integers, not ${quote(c.typeOf(size).name)}`,
      );
    type =
      commonType(type, c.typeOf(size)) ??
      c.report.fail('invalid-attribute', attribute, `${label(attribute)} cannot mix 'i32' and 'u32'`);
  }
  let total = 1;
  return attribute.args.map((size) => {
    convert(c, size, concreteType(type, c.types));
    const value = (c.constantOf(size)?.value ?? 1) as number;
    if (value < 1)
      c.report.fail('invalid-attribute', size, `${label(attribute)} must be at least 1, but is ${value}`);
    total *= value;
    if (total > 0xffffffff)
      c.report.fail('invalid-attribute', size, "a workgroup's total size must fit in 'u32'");
    return pipelineExpr(c, size);
  });
}

function checkParameter(c: Context, fn: FunctionDeclaration, parameter: Variable): void {
  const { attributes, declaredType } = parameter;
  if (!declaredType) return;
  const type = checkType(c, declaredType);
  checkStorage(c, type, undefined, declaredType);
  if (type.kind === 'pointer') {
    parameter.space = type.space;
    parameter.access = type.access;
    parameter.use = { variable: parameter, user: fn, at: parameter, read: undefined, write: undefined };
  } else if (!type.constructible && !isHandle(type)) {
    c.report.fail(
      'invalid-type',
      declaredType,
      `a parameter cannot have type ${quote(type.name)}`,
      'pass a pointer to it instead',
    );
  }
  parameter.type = type;
  parameter.resolved = true;
  if (fn.entryPoint) allowOnly(c, attributes, IO_ATTRIBUTES, 'a parameter');
  else allowOnly(c, attributes, [], 'a parameter of a function that is not an entry point');
  parameter.io = readIo(c, attributes, type, parameter);
}

function checkResult(c: Context, fn: FunctionDeclaration): void {
  const { returnType, returnAttributes } = fn;
  if (!returnType) return;
  const type = checkType(c, returnType);
  if (!type.constructible)
    c.report.fail('invalid-type', returnType, `a function cannot return ${quote(type.name)}`);
  checkStorage(c, type, undefined, returnType);
  fn.type = type;
  if (fn.entryPoint) allowOnly(c, returnAttributes, IO_ATTRIBUTES, 'a result');
  else allowOnly(c, returnAttributes, [], 'the result of a function that is not an entry point');
  fn.returnIo = readIo(c, returnAttributes, fn.type, fn);
}
