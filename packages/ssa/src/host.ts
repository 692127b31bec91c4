/**
 * What SSA construction needs from an IR. Blocks, variables and values are dense integers from 0.
 * The graph's entry must have no predecessors, since a phi there would have no operand for the start.
 */
export interface SsaHost {
  /** Makes a phi for `variable` at the top of `block`, without operands as yet. */
  createPhi(block: number, variable: number): number;
  /**
   * Called once for each phi that stays, with one operand for each of the block's predecessors, in their
   * order. The host may keep the array. For an unreachable predecessor the operand may be the phi itself.
   */
  setPhiOperands(phi: number, operands: number[], block: number): void;
  /**
   * Makes all uses of `value`, a load or a phi that proved needless, use `replacement`; `value` is then dead.
   * A replacement or a phi operand is final: it is never itself replaced.
   */
  replaceValue(value: number, replacement: number): void;
  /** The value of a variable before any write: zero or undefined, as the IR has it. Asked at most once a variable. */
  initialValue(variable: number): number;
}
