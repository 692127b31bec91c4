import type { DivergenceReason } from '@lanewise/analysis';
import { type IrFunction, LineMap, NONE, type SourceLocation, type Value } from '@lanewise/ir';
import type { Reason } from './result.js';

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
  readonly #text: string;
  readonly #lines: LineMap;
  #steps = STEP_BUDGET;

  constructor(text: string) {
    this.#text = text;
    this.#lines = new LineMap(text);
  }

  /** Where a value comes from. The line is 0 if that is not known. */
  locate(fn: IrFunction, value: Value): SourceLocation {
    return value === NONE ? NOWHERE : this.#locateSpan(fn.spanStart(value), fn.spanEnd(value));
  }

  /** The start of the text that computes a value, on one line. */
  snippet(fn: IrFunction, value: Value): string {
    const start = fn.spanStart(value);
    const text = this.#text.slice(start, Math.min(fn.spanEnd(value), start + 10 * MAX_SNIPPET));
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
      const { line, column, length } = this.#locateSpan(spanStart, spanEnd);
      return { kind, message, line, column, length };
    };
    const hidden = chain.length - 2 * KEPT_STEPS;
    if (hidden < 2) return chain.map(describe);
    const [first, last] = [chain.slice(0, KEPT_STEPS), chain.slice(-KEPT_STEPS)];
    return [...first.map(describe), omitted(`${hidden} more steps`), ...last.map(describe)];
  }

  #locateSpan(start: number, end: number): SourceLocation {
    return end === 0 ? NOWHERE : this.#lines.locate(start, end);
  }
}

const omitted = (message: string): Reason => ({ kind: 'omitted', message, ...NOWHERE });

/** A chain for reading. A step through plain arithmetic is left out when the step before is on its line. */
export function summarize(chain: readonly Reason[]): string[] {
  return chain
    .filter(({ kind, line }, index) => kind !== 'operand' || line !== chain[index - 1]?.line)
    .map(({ line, message }) => (line === 0 ? message : `line ${line}: ${message}`));
}
