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
import { appended } from '@lanewise/tables';
import { quote } from '../report.js';
import {
  DeclarationKind,
  type Expr,
  type FunctionDeclaration,
  type Place,
  type Variable,
} from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import { checkStorage } from './address-spaces.js';
import type { Context } from './context.js';
import { checkConstantArguments, evaluated, noOverload } from './operations.js';
import { Phase } from './semantics.js';
import { containsAtomic, hasFixedFootprint, isHostShareable } from './type-facts.js';
import { asType } from './type-generators.js';
import { convert, noteRead, noteWrite, requirePhase } from './values.js';

/** Checks a call of a builtin function. `call.phase` is that of its arguments. */
export function checkBuiltinCall(c: Context, call: Expr): void {
  const args = c.argsOf(call);
  const callee = c.leftOf(call);
  const { op } = c.nameOf(callee).word;
  const info = opInfo(op);
  const template = c.syntax.hasArgs(callee) || takesTemplate(op) ? templateOf(c, callee) : undefined;
  const types = c.typeLists[args.length] ?? [];
  for (let i = 0; i < args.length; i++) types[i] = c.typeOf(args[i]);
  const signature =
    resolveOverload(op, types, c.phaseOf(call) <= Phase.Const, template) ??
    noOverload(c, call, op, args, template);
  for (let i = 0; i < args.length; i++) {
    convert(c, args[i], signature.params[i]);
    if (!(signature.constMask & (1 << i)) || c.phaseOf(args[i]) === Phase.Const) continue;
    const purpose = `the ${quote(signature.names[i])} argument of ${quote(info.name)}`;
    requirePhase(c, args[i], Phase.Const, purpose);
    c.report.fail(
      'not-constant',
      args[i],
      `${purpose} must be evaluated, but a constant '&&' or '||' skips it`,
    );
  }
  c.setKind(call, ExprKind.Operation);
  c.setOp(call, op);
  c.setType(call, signature.result);
  if (info.enable) c.requireExtension(info.enable, c.leftOf(call));

  if (!(info.traits & Trait.Foldable)) {
    if (c.phaseOf(call) !== Phase.Skipped) c.setPhase(call, Phase.Runtime);
    if (c.fn) noteEffects(c, c.fn, call, info);
  }
  if (template && op !== Op.Bitcast) checkViewedType(c, call, template);
  if (c.phaseOf(call) === Phase.Const) {
    const values = args.map((arg) => c.constantOf(arg) as Constant);
    c.setConstant(call, evaluated(c, call, evaluateConst(op, c.typeOf(call), values)));
  } else {
    checkConstantArguments(c, call, signature);
  }
}

function templateOf(c: Context, callee: Expr): Type {
  const { text, op } = c.nameOf(callee).word;
  if (!takesTemplate(op)) c.report.fail('invalid-template', callee, `${quote(text)} takes no template list`);
  if (c.argsOf(callee).length !== 1)
    c.report.fail('invalid-template', callee, `${quote(text)} takes one type, as in '${text}<u32>(...)'`);
  return asType(c, c.argsOf(callee)[0]);
}

function noteEffects(c: Context, fn: FunctionDeclaration, call: Expr, info: OpInfo): void {
  const { rule, traits } = info;
  if (info.stages !== StageBit.All) limitStages(fn, call, info.name, info.stages);
  if (rule !== UniformityRule.None) {
    if (rule === UniformityRule.Derivative) c.setImmediate(call, c.filters.derivative);
    else if (rule === UniformityRule.Subgroup) c.setImmediate(call, c.filters.subgroup);
    if (c.immediateOf(call) !== Flag.FilterOff) fn.uniformityRules |= 1 << rule;
  }
  if (c.opOf(call) === Op.WorkgroupUniformLoad || c.opOf(call) === Op.AtomicLoad)
    noteRead(c, c.argsOf(call)[0]);
  else if (traits & Trait.Atomic) noteWrite(c, c.argsOf(call)[0]);
}

/** Notes that only `stages` can run `fn`. One example of each set is enough to report. */
export function limitStages(fn: FunctionDeclaration, at: Place, name: string, stages: number): void {
  if (!fn.stageLimits.some((limit) => limit.stages === stages))
    fn.stageLimits = appended(fn.stageLimits, { at, name, stages });
}

function checkViewedType(c: Context, call: Expr, viewed: Type): void {
  const args = c.argsOf(call);
  const op = c.opOf(call);
  const subject = `${quote(opInfo(op).name)} cannot view a buffer as ${quote(viewed.name)}`;
  if (!isHostShareable(c, viewed) || viewed.kind === 'buffer')
    c.report.fail(
      'invalid-buffer-view',
      call,
      `${subject}: it must be a host-shareable type other than a buffer`,
    );
  if (containsAtomic(c, viewed))
    c.report.fail('invalid-buffer-view', call, `${subject}, which holds an atomic`);
  if (op === Op.BufferArrayView && hasFixedFootprint(c, viewed))
    c.report.fail(
      'invalid-buffer-view',
      call,
      `${subject}, which has no runtime-sized array`,
      "use 'bufferView'",
    );
  checkStorage(c, viewed, (c.typeOf(call) as PointerType).space, call);
  c.setDeclaration(call, c.declarationOf(args[0]));

  const { offset, stride } = runtimeArrayLayout(viewed);
  const size = Math.max(offset + stride, Number((args[2] && c.constantOf(args[2])?.value) ?? 0));
  noteViewedBytes(c, c.rootOf(call), Number(c.constantOf(args[1])?.value ?? 0) + size, call);
}

/** Remembers how far into a parameter's buffer its function looks, for the callers to honour. */
export function noteViewedBytes(c: Context, root: Variable, bytes: number, at: Place): void {
  if (root.kind === DeclarationKind.Parameter && bytes > (c.viewedBytes.get(root)?.bytes ?? 0))
    c.viewedBytes.set(root, { bytes, at });
}
