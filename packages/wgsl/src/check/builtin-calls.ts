import {
  type Constant,
  evaluateConst,
  Flag,
  Op,
  type OpInfo,
  opInfo,
  type PointerType,
  resolveOverload,
  runtimeArrayLayout,
  StageBit,
  Trait,
  type Type,
  takesTemplate,
  UniformityRule,
} from '@lanewise/ir';
import { appended } from '../lists.js';
import { quote, type Span } from '../report.js';
import {
  DeclarationKind,
  type Expr,
  ExprKind,
  type FunctionDeclaration,
  Phase,
  rootOf,
  type Variable,
} from '../syntax/ast.js';
import { checkStorage } from './address-spaces.js';
import type { Context } from './context.js';
import { checkConstantArguments, evaluated, noOverload } from './operations.js';
import { containsAtomic, hasFixedFootprint, isHostShareable } from './type-facts.js';
import { asType } from './type-generators.js';
import { convert, noteRead, noteWrite, requirePhase } from './values.js';

/** One list of argument types for each short arity, reused by every call. */
const typeLists: Type[][] = [[], [], [], [], [], [], [], []];

/** Checks a call of a builtin function. `call.phase` is that of its arguments. */
export function checkBuiltinCall(c: Context, call: Expr): void {
  const { args, left: callee } = call;
  const { op } = callee.name.word;
  const info = opInfo(op);
  const template = callee.args.length > 0 || takesTemplate(op) ? templateOf(c, callee) : undefined;
  const types = typeLists[args.length] ?? [];
  for (let i = 0; i < args.length; i++) types[i] = args[i].type;
  const signature =
    resolveOverload(op, types, call.phase <= Phase.Const, template) ??
    noOverload(c, call, op, args, template);
  for (let i = 0; i < args.length; i++) {
    convert(c, args[i], signature.params[i]);
    if (!(signature.constMask & (1 << i)) || args[i].phase === Phase.Const) continue;
    const purpose = `the ${quote(signature.names[i])} argument of ${quote(info.name)}`;
    requirePhase(c, args[i], Phase.Const, purpose);
    c.report.fail(args[i], `${purpose} must be evaluated, but a constant '&&' or '||' skips it`);
  }
  call.kind = ExprKind.Operation;
  call.op = op;
  call.type = signature.result;
  if (info.enable) c.requireExtension(info.enable, call.left);

  if (!(info.traits & Trait.Foldable)) {
    if (call.phase !== Phase.Skipped) call.phase = Phase.Runtime;
    if (c.fn) noteEffects(c, c.fn, call, info);
  }
  if (template && op !== Op.Bitcast) checkViewedType(c, call, template);
  if (call.phase === Phase.Const) {
    const values = args.map((arg) => arg.value as Constant);
    call.value = evaluated(c, call, evaluateConst(op, call.type, values));
  } else {
    checkConstantArguments(c, call, signature);
  }
}

function templateOf(c: Context, callee: Expr): Type {
  const { text, op } = callee.name.word;
  if (!takesTemplate(op)) c.report.fail(callee, `${quote(text)} takes no template list`);
  if (callee.args.length !== 1)
    c.report.fail(callee, `${quote(text)} takes one type, as in '${text}<u32>(...)'`);
  return asType(c, callee.args[0]);
}

function noteEffects(c: Context, fn: FunctionDeclaration, call: Expr, info: OpInfo): void {
  const { rule, traits } = info;
  if (info.stages !== StageBit.All) limitStages(fn, call, info.name, info.stages);
  if (rule !== UniformityRule.None) {
    if (rule === UniformityRule.Derivative) call.immediate = c.filters.derivative;
    else if (rule === UniformityRule.Subgroup) call.immediate = c.filters.subgroup;
    if (call.immediate !== Flag.FilterOff) fn.uniformityRules |= 1 << rule;
  }
  if (call.op === Op.WorkgroupUniformLoad || call.op === Op.AtomicLoad) noteRead(call.args[0]);
  else if (traits & Trait.Atomic) noteWrite(call.args[0]);
}

/** Notes that only `stages` can run `fn`. One example of each set is enough to report. */
export function limitStages(fn: FunctionDeclaration, at: Span, name: string, stages: number): void {
  if (!fn.stageLimits.some((limit) => limit.stages === stages))
    fn.stageLimits = appended(fn.stageLimits, { at, name, stages });
}

function checkViewedType(c: Context, call: Expr, viewed: Type): void {
  const { args, op } = call;
  const subject = `${quote(opInfo(op).name)} cannot view a buffer as ${quote(viewed.name)}`;
  if (!isHostShareable(c, viewed) || viewed.kind === 'buffer')
    c.report.fail(call, `${subject}: it must be a host-shareable type other than a buffer`);
  if (containsAtomic(c, viewed)) c.report.fail(call, `${subject}, which holds an atomic`);
  if (op === Op.BufferArrayView && hasFixedFootprint(c, viewed))
    c.report.fail(call, `${subject}, which has no runtime-sized array`, "use 'bufferView'");
  checkStorage(c, viewed, (call.type as PointerType).space, call);
  call.declaration = args[0].declaration;

  const { offset, stride } = runtimeArrayLayout(viewed);
  const size = Math.max(offset + stride, Number(args[2]?.value?.value ?? 0));
  noteViewedBytes(c, rootOf(call), Number(args[1].value?.value ?? 0) + size, call);
}

/** Remembers how far into a parameter's buffer its function looks, for the callers to honour. */
export function noteViewedBytes(c: Context, root: Variable, bytes: number, at: Span): void {
  if (root.kind === DeclarationKind.Parameter && bytes > (c.viewedBytes.get(root)?.bytes ?? 0))
    c.viewedBytes.set(root, { bytes, at });
}
