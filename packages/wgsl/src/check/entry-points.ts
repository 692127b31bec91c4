import { type EntryPoint, type Global, isResource, StageBit, stageBit } from '@lanewise/ir';
import { type Note, quote } from '../report.js';
import type { Expr, FunctionDeclaration, Place, Variable } from '../syntax/ast.js';
import type { Context } from './context.js';

const SHOWN_CALLS = 6;

/** Checks all that an entry point reaches against its stage, and lists the resources that it uses. */
export function checkReach(c: Context, entry: FunctionDeclaration, entryPoint: EntryPoint): void {
  const { stage, resources } = entryPoint;
  const bit = stageBit(stage);
  const stamp = c.newStamp();
  const used: Variable[] = [];
  // Each function that is reached, with the call that first reaches it and the function that makes it.
  const reached = new Map<FunctionDeclaration, [Expr, FunctionDeclaration] | undefined>([[entry, undefined]]);

  const refuse = (fn: FunctionDeclaration, at: Place, what: string): void => {
    const notes: Note[] = [];
    for (let step = reached.get(fn); step && notes.length < SHOWN_CALLS; step = reached.get(step[1]))
      notes.push({
        at: step[0],
        message: `${quote(step[1].name.text)} calls ${c.report.quote(c.leftOf(step[0]))} here`,
      });
    c.report.add(
      'wrong-stage',
      'error',
      at,
      `${what} cannot be used in the ${stage} shader ${quote(entry.name.text)}`,
      notes,
    );
  };

  for (const fn of reached.keys()) {
    c.spendOnCalls(fn.uses.length + fn.calls.length, entry);
    for (const { variable, at } of fn.uses) {
      if (variable.visit === stamp) continue;
      variable.visit = stamp;
      if (variable.global && isResource(variable.global)) used.push(variable);
      const what = forbiddenMemory(variable, bit);
      if (what) refuse(fn, at, `${what} ${quote(variable.name.text)}`);
    }
    for (const { at, name, stages } of fn.stageLimits) if (!(stages & bit)) refuse(fn, at, quote(name));
    for (const call of fn.calls)
      if (!reached.has(c.calleeOf(call))) reached.set(c.calleeOf(call), [call, fn]);
  }

  const bindings = new Map<string, Variable>();
  for (const variable of used.sort((a, b) => a.start - b.start)) {
    const global = variable.global as Global;
    resources.push(global);
    const place = placeOf(global);
    const other = bindings.get(place);
    bindings.set(place, variable);
    if (!other) continue;
    const message = `${quote(entry.name.text)} uses both ${quote(other.name.text)} and ${quote(global.name)} as ${place}`;
    const note = { at: other, message: `${quote(other.name.text)} is declared here` };
    c.report.error('duplicate-binding', global.space === 'immediate' ? entry : variable, message, note);
  }
}

const placeOf = ({ space, group, binding }: Global): string =>
  space === 'immediate' ? "the 'immediate' data" : `@group(${group}) @binding(${binding})`;

function forbiddenMemory({ space, access, type }: Variable, stage: StageBit): string | undefined {
  if (space === 'workgroup' && stage !== StageBit.Compute) return 'the workgroup variable';
  if (stage !== StageBit.Vertex) return undefined;
  if (space === 'storage' && access !== 'read') return 'the writable storage buffer';
  const isWritable =
    type.kind === 'texture' && type.texture.class === 'storage' && type.texture.access !== 'read';
  return isWritable ? 'the writable storage texture' : undefined;
}
