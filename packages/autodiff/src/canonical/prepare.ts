import { effects } from '@lanewise/analysis';
import {
  type Global,
  IrFunction,
  type IrModule,
  NONE,
  type PointerType,
  Trait,
  type Value,
} from '@lanewise/ir';
import { PREPARE, tidy } from '../clean-up.js';
import { Code } from '../code.js';
import type { CallPolicy } from './calls.js';
import { inlineBody } from './canonical.js';
import { StatementTree } from './statements.js';

/** The memory of the caller that a derivative works on a copy of, so that it changes nothing. */
export const isCopied = ({ space }: PointerType | Global): boolean =>
  space === 'function' || space === 'private';

/**
 * A copy of the policy's root in canonical form and in SSA. `finish` is given the root's result and what stands for each of
 * its parameters at the end, and returns what the copy should.
 */
export function canonicalCopy(
  module: IrModule,
  policy: CallPolicy,
  finish: (code: Code, result: Value, args: readonly Value[]) => Value,
): StatementTree {
  const { root: source, analyses } = policy;
  const fn = new IrFunction(source.name, source.returnType);
  fn.span = source.span;
  fn.entryPoint = source.entryPoint;
  const code = new Code(fn);
  const known = analyses.getModule(effects);
  const summary = known.of(source);
  const args = source.params.map((param, index) => {
    const type = source.type(param);
    const copy = fn.addParam(source.nameOf(param), type, source.paramIo[index]);
    const isChanged = type.kind === 'pointer' && isCopied(type) && summary.params[index] & Trait.Writes;
    return isChanged ? code.variable(source.nameOf(param), type.element, code.load(copy)) : copy;
  });
  const locals = new Map<Global | undefined, Value>();
  for (const global of [...summary.writes].map((index) => known.globals[index]).filter(isCopied)) {
    const start = !source.entryPoint
      ? code.load(fn.global(global))
      : global.initializer
        ? fn.pipeline(global.initializer)
        : NONE;
    locals.set(global, code.variable(global.name, global.type, start));
  }
  const result = inlineBody(
    {
      code,
      analyses,
      keepsCall: (caller, call) => policy.keeps(caller, call),
      imported: (from, value) => locals.get(from.globalOf(value)) ?? code.imported(from, value),
    },
    source,
    args,
  );
  const returned = finish(code, result, args);
  if (returned !== NONE) fn.returnType = fn.type(returned);
  code.return(returned);
  return new StatementTree(fn, tidy(module, fn, PREPARE));
}
