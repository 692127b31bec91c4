import type { IrFunction, Span, Value } from '@lanewise/ir';

/** Thrown for code that has no derivative which could be trusted. The entry points turn it into a diagnostic. */
export class Refusal extends Error {
  constructor(
    readonly span: Span,
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}

export function refuse(fn: IrFunction, inst: Value, message: string, remedy: string): never {
  throw new Refusal({ start: fn.spanStart(inst), end: fn.spanEnd(inst) }, message, remedy);
}

/** A request that does not fit the module, such as one for a parameter that the function lacks. */
export class RequestError extends Error {
  override readonly name = 'RequestError';
}

/** How a message names the variable, global or parameter `root`. */
export const memoryName = (fn: IrFunction, root: Value): string =>
  `'${fn.globalOf(root)?.name ?? fn.nameOf(root)}'`;
