import { OptionError, type Source } from '@lanewise/compiler';
import { Shader } from '@lanewise/verify';
import type { TimingOptions } from './report.js';

export type ShaderInput = Source | Shader;
/** A job file's text, its JSON, or what `parseJob` made of it. */
export type JobInput = string | object;

export const shaderOf = (input: ShaderInput): Shader => (input instanceof Shader ? input : new Shader(input));

export function secondsOf({ seconds = 10 }: TimingOptions): number {
  if (typeof seconds === 'number' && seconds >= 0) return seconds;
  throw new OptionError('seconds must be a number, 0 or more');
}
