import type { IrModule } from '@lanewise/ir';
import { slotText } from './bindings.js';
import { fillBuffer, type Job, JobError } from './job.js';

/** A job's uniforms as `compile`'s option `expect`. A buffer that is filled at random stands for any contents. */
export function expectationOfJob(module: IrModule, job: Job): Record<string, Uint8Array> {
  const entries = job.buffers.flatMap((buffer) => {
    if (buffer.usage !== 'uniform' || buffer.fill === 'random') return [];
    const uniforms = module.globals.filter(
      ({ space, group, binding }) =>
        space === 'uniform' && group === buffer.group && binding === buffer.binding,
    );
    if (uniforms.length === 0) throw new JobError(`the shader has no uniform buffer at ${slotText(buffer)}`);
    return uniforms.map(({ name }) => [name, new Uint8Array(fillBuffer(buffer))] as const);
  });
  return Object.fromEntries(entries);
}
