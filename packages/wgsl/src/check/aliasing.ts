import { quote } from '../report.js';
import type { Expr, FunctionDeclaration, Place, Use, Variable } from '../syntax/ast.js';
import type { Context, PointerArgument } from './context.js';
import { noteRead, noteWrite } from './values.js';

// WGSL's alias analysis: a function may not reach one variable by two routes if it writes through either.

const REMEDY = 'copy one of them into a variable of its own first';

/** Compares a call's pointer arguments with each other, and keeps those into module scope for later. */
export function checkAliasedArguments(c: Context, call: Expr): void {
  const callee = c.calleeOf(call);
  const args = c.argsOf(call);
  const earlier = new Map<Variable, PointerArgument>();
  for (const [i, { use }] of callee.parameters.entries()) {
    if (!use?.read && !use?.write) continue;
    const argument = args[i];
    const root = c.rootOf(argument);
    const passed = { argument, callee, isWritten: use.write !== undefined };
    const other = earlier.get(root);
    if (other && (other.isWritten || passed.isWritten)) {
      const message = `two arguments of ${quote(callee.name.text)} point into ${quote(root.name.text)}, and it writes through one`;
      c.report.fail(
        'pointer-aliasing',
        argument,
        message,
        { at: other.argument, message: 'this is the other' },
        REMEDY,
      );
    }
    earlier.set(root, passed);
    if (passed.isWritten) noteWrite(c, argument);
    else noteRead(c, argument);
    if (root.depth === 0) c.pointerArguments.push(passed);
  }
}

/**
 * Compares pointers into module-scope variables with what the callees reach by name. Spreading from the
 * users of just those variables spares every function a set of all that it can reach.
 */
export function checkAliasedGlobals(c: Context, functions: readonly FunctionDeclaration[]): void {
  if (c.pointerArguments.length === 0) return;
  const byVariable = new Map<Variable, { passed: PointerArgument[]; uses: Use[] }>();
  for (const passed of c.pointerArguments) {
    const root = c.rootOf(passed.argument);
    if (!byVariable.get(root)?.passed.push(passed)) byVariable.set(root, { passed: [passed], uses: [] });
  }
  for (const fn of functions) for (const use of fn.uses) byVariable.get(use.variable)?.uses.push(use);

  // Only the callees and what they call matter, and since callers come last, nothing past the last callee.
  const below = new Set(c.pointerArguments.map(({ callee }) => callee));
  for (const fn of below) for (const call of fn.calls) below.add(c.calleeOf(call));
  const rank = new Map(functions.filter((fn) => below.has(fn)).map((fn, i) => [fn, i]));
  for (const [variable, { passed, uses }] of byVariable) {
    const last = passed.reduce((most, { callee }) => Math.max(most, rank.get(callee) ?? 0), 0);
    const matters = (fn: FunctionDeclaration): boolean => (rank.get(fn) ?? Infinity) <= last;
    const readers = spreadToCallers(
      c,
      passed.some(({ isWritten }) => isWritten) ? uses : [],
      'read',
      matters,
    );
    const writers = spreadToCallers(c, uses, 'write', matters);
    for (const { argument, callee, isWritten } of passed) {
      const write = writers.get(callee);
      const access = write ?? (isWritten ? readers.get(callee) : undefined);
      if (!access) continue;
      const name = quote(variable.name.text);
      const verb = write ? 'writes' : 'reads';
      const message = `${quote(callee.name.text)} ${isWritten ? 'writes' : 'reads'} ${name} through this pointer, and also ${verb} it by name`;
      c.report.error(
        'pointer-aliasing',
        argument,
        message,
        { at: access, message: `it ${verb} ${name} here` },
        REMEDY,
      );
    }
  }
}

/** Each function that makes such an access, itself or through calls, with one place where it does. */
function spreadToCallers(
  c: Context,
  uses: readonly Use[],
  access: 'read' | 'write',
  matters: (fn: FunctionDeclaration) => boolean,
): Map<FunctionDeclaration, Place> {
  const reached = new Map<FunctionDeclaration, Place>();
  for (const use of uses) {
    const at = use[access];
    if (at && matters(use.user)) reached.set(use.user, at);
  }
  for (const [fn, at] of reached) {
    c.spendOnCalls(fn.callers.length, at);
    for (const caller of fn.callers) if (!reached.has(caller) && matters(caller)) reached.set(caller, at);
  }
  return reached;
}
