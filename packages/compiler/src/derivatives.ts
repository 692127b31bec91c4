import { addDerivatives, type GradientBinding, type Request, RequestError } from '@lanewise/autodiff';
import { checkWgsl } from '@lanewise/wgsl';
import { inStage, OptionError } from './errors.js';
import { checkList } from './options.js';
import type { Shader } from './shader.js';

/** What a host must know of a new function or entry point. */
export interface Derivative {
  readonly name: string;
  /** For a kernel: the storage buffers that hold its gradients. */
  readonly gradients: readonly GradientBinding[];
  /** For a kernel: every binding that it needs, those for gradients included. */
  readonly bindings: readonly { readonly name: string; readonly group: number; readonly binding: number }[];
}

/** Adds derivatives, in order, to a shader that was read with all its functions. */
export function addToShader(shader: Shader, requests: readonly Request[]): Derivative[] {
  for (const request of requests) checkRequest(request);
  return inStage('differentiation', () => {
    try {
      return addDerivatives(shader.module, requests).map(({ fn, gradients, diagnostics }) => {
        shader.diagnostics.push(...diagnostics);
        const bindings = (fn.entryPoint?.resources ?? []).flatMap(({ name, group, binding }) =>
          group === undefined || binding === undefined ? [] : { name, group, binding },
        );
        return { name: fn.name, gradients, bindings };
      });
    } catch (error) {
      throw error instanceof RequestError ? new OptionError(error.message) : error;
    }
  });
}

function checkRequest(request: Request | undefined): void {
  if (typeof request?.function !== 'string')
    throw new OptionError('function must name the function to differentiate');
  const { mode = 'reverse', name = 'f' } = request;
  if (mode !== 'reverse' && mode !== 'forward')
    throw new OptionError(`mode must be "reverse" or "forward", not ${JSON.stringify(mode)}`);
  if (!/^\p{XID_Continue}+$/u.test(name) || !checkWgsl(`fn ${name}() {}`).ok)
    throw new OptionError(`${JSON.stringify(name)} cannot be the name of a WGSL function`);
  checkList('inputs', request.inputs);
  checkList('outputs', request.outputs);
}
