import { type Debugger, debugJob, Program, type Stop } from '@lanewise/debug';
import { parseJob } from '@lanewise/verify';
import { jobFor, jobOf, type KernelRequest } from './kernels.js';
import { LastResult } from './last-result.js';

export interface StepRequest extends KernelRequest {
  readonly invocation: readonly number[];
}

export type Move = 'step' | 'stepBack' | 'stepOver' | 'stepOut' | { readonly line: number } | 'stay';

export interface Pause {
  /** Absent once the invocation has ended. */
  readonly stop: Stop | undefined;
  readonly length: number;
  readonly finishes: boolean;
  readonly variables: readonly { readonly name: string; readonly type: string; readonly text: string }[];
}

const debuggers = new LastResult((source, request: StepRequest): Debugger => {
  const job = jobOf(request) ?? parseJob(jobFor(source, request.entry));
  return debugJob(new Program(source as string), job, request);
});

/** Where one move from the stop `from` leads. */
export function pauseAfter(source: string, request: StepRequest, from: number, move: Move): Pause {
  const session = debuggers.get(source, request);
  session.goTo(from);
  if (typeof move === 'object') session.continueTo(move.line);
  else if (move !== 'stay') session[move]();
  const { stop, length, finishes } = session;
  const variables = stop ? session.variables().map(({ name, type, text }) => ({ name, type, text })) : [];
  return { stop, length, finishes, variables };
}
