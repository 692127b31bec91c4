/** A binary heap of integers, for worklists that take blocks in a given order. */
export class MinHeap {
  readonly #items: number[] = [];
  #size = 0;

  get size(): number {
    return this.#size;
  }

  clear(): void {
    this.#size = 0;
  }

  push(item: number): void {
    const items = this.#items;
    let index = this.#size++;
    for (; index > 0 && items[(index - 1) >> 1] > item; index = (index - 1) >> 1)
      items[index] = items[(index - 1) >> 1];
    items[index] = item;
  }

  /** The least item of a heap that is not empty. */
  peek(): number {
    return this.#items[0];
  }

  /** Removes the least item of a heap that is not empty. */
  pop(): number {
    const items = this.#items;
    const least = items[0];
    const size = --this.#size;
    const last = items[size];
    let index = 0;
    for (let child = 1; child < size; child = 2 * index + 1) {
      if (child + 1 < size && items[child + 1] < items[child]) child++;
      if (items[child] >= last) break;
      items[index] = items[child];
      index = child;
    }
    items[index] = last;
    return least;
  }
}
