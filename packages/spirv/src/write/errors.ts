import { CompileError } from '@lanewise/ir';

function refuse(message: string): never {
  throw new CompileError([
    { severity: 'error', code: 'not-expressible', message, line: 1, column: 1, length: 0, notes: [] },
  ]);
}

export const inexpressible = (what: string): never => refuse(`SPIR-V for Vulkan 1.1 cannot express ${what}`);

export const wouldNeed = (capability: string, user: string): never =>
  refuse(
    `the output would need the capability ${capability} in function '${user}', which the input does not declare; declare it, or leave this shader as it is`,
  );
