import type { IrFunction } from '../function.js';
import { VOID } from '../types.js';
import { type Block, NONE, type Value } from '../value-table.js';

/** `name` as one token: bare if it is an identifier, else quoted. */
export const spell = (name: string): string =>
  /^[\p{XID_Start}_]\p{XID_Continue}*$/u.test(name) ? name : JSON.stringify(name);

/** Gives things distinct spellings that still show their hints: `x`, `x.1`, and numbers for no hint. */
export class Namer<Key> {
  readonly #spellings = new Map<Key, string>();
  readonly #uses = new Map<string, number>();

  has(key: Key): boolean {
    return this.#spellings.has(key);
  }

  name(key: Key, hint: string): string {
    let spelling = this.#spellings.get(key);
    if (spelling === undefined) {
      const uses = this.#uses.get(hint) ?? 0;
      this.#uses.set(hint, uses + 1);
      if (hint === '') spelling = String(uses);
      else spelling = uses === 0 ? spell(hint) : `${spell(hint)}.${uses}`;
      this.#spellings.set(key, spelling);
    }
    return spelling;
  }
}

/**
 * A reverse post-order that keeps each construct together and depends on no id. Blocks that the entry
 * does not reach come last, so that a broken function can still be shown.
 */
function printOrder(fn: IrFunction): Block[] {
  const seen = new Set<Block>();
  const order: Block[] = [];
  // A complemented id stands for a block whose descendants are all done.
  const stack = [fn.entry];
  while (stack.length > 0) {
    const block = stack.pop() as Block;
    if (block < 0) order.push(~block);
    if (block < 0 || seen.has(block)) continue;
    seen.add(block);
    stack.push(~block);
    const loop = fn.loop(block);
    for (const next of [...fn.successors(block), fn.merge(block), loop?.continuing, loop?.merge]) {
      if (next !== undefined && fn.hasBlock(next)) stack.push(next);
    }
  }
  order.reverse();
  for (let block = 0; block < fn.blockCount; block++)
    if (fn.hasBlock(block) && !seen.has(block)) order.push(block);
  return order;
}

/** What the text form calls the blocks and values of one function. */
export class LocalNames {
  readonly order: readonly Block[];
  readonly position = new Map<Block, number>();
  readonly #values = new Namer<Value>();

  constructor(readonly fn: IrFunction) {
    this.order = printOrder(fn);
    for (const param of fn.params) this.value(param);
    for (const block of this.order) {
      this.position.set(block, this.position.size);
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        if (fn.type(inst) !== VOID || fn.nameOf(inst) !== '') this.value(inst);
      }
    }
  }

  isNamed(value: Value): boolean {
    return this.#values.has(value);
  }

  value(value: Value): string {
    return `%${this.#values.name(value, this.fn.nameOf(value))}`;
  }

  block(block: Block): string {
    const position = this.position.get(block);
    return position === 0 ? 'entry' : position === undefined ? `removed${block}` : `b${position}`;
  }
}
