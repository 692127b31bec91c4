import type { DivergenceReason, Frame, Site } from '@lanewise/analysis';
import {
  type IrFunction,
  NONE,
  type SourceLocation,
  type SourceSet,
  type Span,
  type Value,
} from '@lanewise/ir';
import type { Call, Line, Reason } from './result.js';

const NOWHERE: SourceLocation = { line: 0, column: 0, length: 0 };

/** A chain keeps this many steps from each end. */
const KEPT_STEPS = 16;
/**
 * Each chain can be as long as the shader, so all of them together could take quadratic time. Once they have
 * taken this many steps, the rest are not traced.
 */
const STEP_BUDGET = 1_000_000;
const MAX_SNIPPET = 40;

/** Puts findings about the IR in terms of its source text. */
export class SourceView {
  readonly #sources: SourceSet;
  readonly #chains = new Map<Frame, Call[]>();
  #steps = STEP_BUDGET;

  constructor(sources: SourceSet) {
    this.#sources = sources;
  }

  /** Where a value comes from. The line is 0 if that is not known. */
  locate(fn: IrFunction, value: Value): SourceLocation {
    return value === NONE ? NOWHERE : this.locateSpan({ start: fn.spanStart(value), end: fn.spanEnd(value) });
  }

  lineOf({ frame, inst }: Site): Line {
    const { file, line } = this.locate(frame.fn, inst);
    return file === undefined ? { line } : { line, file };
  }

  /** The author's name for a value, or else the text that computes it. */
  nameOf({ frame: { fn }, inst }: Site): string {
    return inst === NONE ? 'the stage inputs' : fn.nameOf(inst) || this.snippet(fn, inst);
  }

  /** The calls that lead to a copy of a function. A long chain keeps its innermost. */
  callsTo(frame: Frame): Call[] {
    let chain = this.#chains.get(frame);
    if (chain !== undefined) return chain;
    chain = [];
    for (let { call } = frame; call && chain.length < KEPT_STEPS; { call } = call.frame)
      chain.unshift({ function: call.frame.fn.name, ...this.lineOf(call) });
    this.#chains.set(frame, chain);
    return chain;
  }

  /** The start of the text that computes a value, on one line. */
  snippet(fn: IrFunction, value: Value): string {
    const start = fn.spanStart(value);
    const text = this.#sources.slice(start, Math.min(fn.spanEnd(value), start + 10 * MAX_SNIPPET));
    const characters = [...text.replace(/[\s\u0085]+/g, ' ')];
    return characters.length > MAX_SNIPPET
      ? `${characters.slice(0, MAX_SNIPPET - 1).join('')}…`
      : characters.join('');
  }

  reasons(trace: () => DivergenceReason[]): Reason[] {
    if (this.#steps <= 0)
      return [omitted('not traced, since the chains of this shader are too many and too long')];
    const chain = trace();
    this.#steps -= chain.length;
    const describe = ({ kind, message, spanStart, spanEnd }: DivergenceReason): Reason => {
      return { kind, message, ...this.locateSpan({ start: spanStart, end: spanEnd }) };
    };
    const hidden = chain.length - 2 * KEPT_STEPS;
    if (hidden < 2) return chain.map(describe);
    const [first, last] = [chain.slice(0, KEPT_STEPS), chain.slice(-KEPT_STEPS)];
    return [...first.map(describe), omitted(`${hidden} more steps`), ...last.map(describe)];
  }

  locateSpan(span: Span | undefined): SourceLocation {
    return span && span.end > 0 ? this.#sources.locate(span.start, span.end) : NOWHERE;
  }
}

const omitted = (message: string): Reason => ({ kind: 'omitted', message, ...NOWHERE });

/** Such as `line 4`, or `noise.wesl:4`. */
export const lineText = ({ file, line }: Line): string =>
  file === undefined ? `line ${line}` : `${file}:${line}`;

/** A chain for reading. A step through plain arithmetic is left out when the step before is on its line. */
export function summarizeReasons(chain: readonly Reason[]): string[] {
  return chain
    .filter(({ kind, line }, index) => kind !== 'operand' || line !== chain[index - 1]?.line)
    .map((reason) => (reason.line === 0 ? reason.message : `${lineText(reason)}: ${reason.message}`));
}
