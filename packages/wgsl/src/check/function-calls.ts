import type { Type } from '@lanewise/ir';
import { counted } from '@lanewise/ir';
import { appended } from '@lanewise/tables';
import { quote } from '../report.js';
import type { Expr, FunctionDeclaration, Variable } from '../syntax/ast.js';
import { checkAliasedArguments } from './aliasing.js';
import { noteViewedBytes } from './builtin-calls.js';
import type { Context } from './context.js';
import { Phase } from './semantics.js';
import { isRuntimeSized } from './type-facts.js';
import { convert, mismatch } from './values.js';

/** Checks a call of a declared function. */
export function checkFunctionCall(c: Context, call: Expr): void {
  const args = c.argsOf(call);
  const callee = c.calleeOf(call);
  const { parameters } = callee;
  const caller = c.fn;
  if (!caller || c.syntax.startOf(call) < caller.body.start)
    c.report.fail('invalid-call', call, `${quote(callee.name.text)} can be called only in a function's body`);
  if (callee.entryPoint)
    c.report.fail(
      'invalid-call',
      call,
      `${quote(callee.name.text)} is an entry point, so it cannot be called`,
    );
  if (args.length !== parameters.length) {
    const message = `${quote(callee.name.text)} takes ${counted(parameters.length, 'argument')}, but is given ${args.length}`;
    c.report.fail('argument-count', call, message, { at: callee, message: 'it is declared here' });
  }
  let hasPointers = false;
  for (let i = 0; i < args.length; i++) {
    const { type } = parameters[i];
    hasPointers ||= type.kind === 'pointer';
    if (convert(c, args[i], type) || narrowsBuffer(c.typeOf(args[i]), type)) continue;
    const note = { at: parameters[i], message: 'the parameter is declared here' };
    mismatch(c, args[i], type, `argument ${i + 1} of ${quote(callee.name.text)}`, args[i], note);
  }
  c.setType(call, callee.type);
  if (c.phaseOf(call) !== Phase.Skipped) c.setPhase(call, Phase.Runtime);

  caller.uniformityRules |= callee.uniformityRules;
  if (callee.callers.at(-1) !== caller) {
    callee.callers = appended(callee.callers, caller);
    caller.calls = appended(caller.calls, call);
  }
  if (hasPointers) checkPointerArguments(c, caller, call);
}

/** A pointer to a buffer may stand for one to a smaller or an unsized buffer. */
function narrowsBuffer(given: Type, wanted: Type): boolean {
  if (given.kind !== 'pointer' || wanted.kind !== 'pointer') return false;
  const from = given.element;
  const to = wanted.element;
  if (from.kind !== 'buffer' || to.kind !== 'buffer') return false;
  if (given.space !== wanted.space || given.access !== wanted.access) return false;
  return isRuntimeSized(to) || (to.count > 0 && from.count > to.count);
}

function checkPointerArguments(c: Context, caller: FunctionDeclaration, call: Expr): void {
  const { parameters } = c.calleeOf(call);
  const args = c.argsOf(call);
  for (let i = 0; i < parameters.length; i++) {
    if (parameters[i].type.kind !== 'pointer') continue;
    const root = c.rootOf(args[i]);
    if (root.depth > 0) caller.writes = appended(caller.writes, root);
    checkViewedBytes(c, root, parameters[i], args[i]);
  }
  checkAliasedArguments(c, call);
}

function checkViewedBytes(c: Context, root: Variable, parameter: Variable, argument: Expr): void {
  const viewed = c.viewedBytes.get(parameter);
  if (!viewed) return;
  const { count } = root.type.kind === 'pointer' ? root.type.element : root.type;
  if (count > 0 && count < viewed.bytes) {
    c.report.fail(
      'invalid-buffer-view',
      root,
      `the buffer ${quote(root.name.text)} has ${count} bytes, but a view of it needs ${viewed.bytes}`,
      { at: argument, message: 'it is passed here' },
      { at: viewed.at, message: 'and viewed here' },
    );
  }
  noteViewedBytes(c, root, viewed.bytes, viewed.at);
}
