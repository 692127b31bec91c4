import { CompileError } from '@lanewise/ir';

export function inexpressible(what: string): never {
  const message = `SPIR-V for Vulkan 1.1 cannot express ${what}`;
  throw new CompileError([
    { severity: 'error', code: 'not-expressible', message, line: 1, column: 1, length: 0, notes: [] },
  ]);
}
