import { type CheckResult, checkWgsl } from '@lanewise/wgsl';

/** Chrome's verdict on WGSL, with its reasons. Bad input never makes it throw. */
export function check(source: string): CheckResult {
  return checkWgsl(source);
}
