import type { Access, AddressSpace, Type } from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import { quote } from '../report.js';
import type { Place } from '../syntax/ast.js';
import type { Context } from './context.js';
import { containsAtomic, factsOf, isHostShareable, isOverrideSized, isRuntimeSized } from './type-facts.js';

/** Checks that `type` can be held in `space`, or with none, as a plain value. */
export function checkStorage(c: Context, type: Type, space: AddressSpace | undefined, at: Place): void {
  if (type.scalar && (space === undefined || space === 'function')) return;
  const path: string[] = [];
  const problem = storageProblem(c, type, space, path);
  if (!problem) return;
  const note =
    path.length > 0 ? `this is because of the member ${quote(path.reverse().join('.'))}` : undefined;
  const place = space ? `in the ${quote(space)} address space` : 'as a value';
  c.report.fail('invalid-address-space', at, `${quote(type.name)} cannot be used ${place}: ${problem}`, note);
}

/** On a problem, `path` gets the members that lead to it, innermost first. */
function storageProblem(c: Context, type: Type, space: AddressSpace | undefined, path: string[]): string {
  if (type.kind === 'struct') {
    const { suits } = factsOf(c, type);
    if (suits.includes(space)) return '';
    for (const member of type.members) {
      const problem = storageProblem(c, member.type, space, path);
      if (!problem) continue;
      path.push(member.name);
      return problem;
    }
    suits.push(space);
    return '';
  }
  const isBufferSpace = space === 'storage' || space === 'uniform' || space === 'workgroup';
  if (isOverrideSized(type) && space !== 'workgroup')
    return "only 'workgroup' memory can be sized by an override";
  if (type.kind === 'buffer')
    return isBufferSpace ? '' : "a buffer must be in 'storage', 'uniform' or 'workgroup'";
  if (type.kind === 'array') {
    if (isRuntimeSized(type) && !isBufferSpace) return "a runtime-sized array must be in 'storage'";
    if (type.count > LIMITS.arrayCount && space !== 'storage')
      return `outside 'storage', an array has at most ${LIMITS.arrayCount} elements`;
    if (space === 'immediate') return 'immediate data cannot hold an array';
    return storageProblem(c, type.element, space, path);
  }
  if (type.kind === 'atomic' && type.element.kind === 'vector' && space !== 'storage')
    return `${quote(type.name)} must be in 'storage'`;
  const isShared = space === 'storage' || space === 'uniform' || space === 'immediate';
  if (isShared && !isHostShareable(c, type))
    return `${quote(type.name)} is not host-shareable${type.scalar ? "; use 'u32' for a 'bool'" : ''}`;
  return '';
}

/** Checks the address space, store type and access mode of a variable or a pointer together. */
export function checkMemoryView(
  c: Context,
  type: Type,
  space: AddressSpace,
  access: Access,
  at: Place,
): void {
  if (space === 'storage' && access === 'write')
    c.report.fail(
      'invalid-address-space',
      at,
      "'storage' memory is either 'read' or 'read_write', not 'write'",
    );
  if (!containsAtomic(c, type) || space === 'workgroup') return;
  if (space !== 'storage')
    c.report.fail(
      'invalid-address-space',
      at,
      `${quote(type.name)} holds an atomic, so it must be in 'storage' or 'workgroup'`,
    );
  if (access !== 'read_write')
    c.report.fail(
      'invalid-address-space',
      at,
      `${quote(type.name)} holds an atomic, so its 'storage' must be 'read_write'`,
    );
}
