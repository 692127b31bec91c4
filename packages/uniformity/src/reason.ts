/** One step of the chain from a divergent value or branch back to a source. */
export type Reason =
  /** `value` is a source of divergence. Every chain ends with this. */
  | { readonly kind: 'source'; readonly value: number }
  /** `value` is computed from a divergent `operand`. */
  | { readonly kind: 'operand'; readonly value: number; readonly operand: number }
  /** The branch that ends `block` has a divergent `condition`. */
  | { readonly kind: 'branch'; readonly block: number; readonly condition: number }
  /** The phi `value` merges the paths from the divergent branch that ends the block `branch`. */
  | { readonly kind: 'join'; readonly value: number; readonly branch: number }
  /** The previous step uses `value` outside `cycle`, which `branch` makes lanes leave in different iterations. */
  | { readonly kind: 'temporal'; readonly value: number; readonly cycle: number; readonly branch: number }
  /** `value` is in an irreducible `cycle`, in which lanes that part at `branch` need not keep in step. */
  | { readonly kind: 'cycle'; readonly value: number; readonly cycle: number; readonly branch: number };
