import { existsSync, readFileSync } from 'node:fs';
import type * as Scripts from '@lanewise/scripts';
import { isScript } from './file.js';

/** Most of a project's scripts have no shader, and are not worth parsing. */
export const MAY_HOLD_WGSL = /createShaderModule|\*\s*wgsl|wgsl\s*`|type=[^>]{0,20}wgsl/i;

/** The text of every shader among the inputs, whether it is a file or a literal. */
export function textsIn(paths: readonly string[], { findShaders }: typeof Scripts): string[] {
  return paths.flatMap((path) => {
    const text = path === '-' || !existsSync(path) ? '' : readFileSync(path, 'utf8');
    if (!isScript(path)) return [text];
    return MAY_HOLD_WGSL.test(text) ? findShaders(text, path).shaders.map((shader) => shader.text) : [];
  });
}
