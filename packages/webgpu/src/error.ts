import type { IrFunction } from '@lanewise/ir';

/** The module is valid IR, but WGSL has no way to say it. */
export class WriteError extends Error {
  override readonly name = 'WriteError';

  constructor(
    message: string,
    /** An offset in the source near the cause. */
    readonly offset = 0,
  ) {
    super(message);
  }

  static tooDeep(fn: IrFunction): WriteError {
    const message = `function '${fn.name}' nests statements more deeply than WGSL's limit of 127`;
    return new WriteError(message, fn.spanStart(fn.first(fn.entry)));
  }
}

/** The output needs a predeclared word, and a declaration that must keep its name hides it. */
export class HiddenWordError extends WriteError {
  constructor(readonly word: string) {
    super(`the output needs '${word}', which a declaration of that name hides`);
  }
}
