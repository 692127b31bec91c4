import { InstructionKind, loopDepths, NONE, type Program } from '@lanewise/liveness';

/** `copy` covers no-op casts too; `result` is a returned value or a call's result. */
export type AffinityKind = 'phi' | 'copy' | 'two-address' | 'argument' | 'result';

/** A copy `to = from` that disappears if the two values share a register. */
export interface Affinity {
  readonly kind: AffinityKind;
  readonly to: number;
  readonly from: number;
  /** Registers copied, times an estimate of how often. */
  readonly weight: number;
}

/** How often code at a loop depth is taken to run: eight times for each loop, up to eight loops. */
export function frequency(loopDepth: number): number {
  return 1 << (3 * Math.min(loopDepth, 8));
}

/** Every copy between two values that a program implies, in layout order. */
export function affinities(program: Program): Affinity[] {
  const { blocks, routines, values } = program;
  const depths = loopDepths(program);
  const found: Affinity[] = [];
  const add = (kind: AffinityKind, to: number, from: number, depth: number): void => {
    if (to === NONE || from === NONE || to === from) return;
    found.push({ kind, to, from, weight: frequency(depth) * values[to].size });
  };
  for (let block = 0; block < blocks.length; block++) {
    const { phis, predecessors, instructions } = blocks[block];
    const depth = depths[block];
    for (let i = 0; i < phis.length; i++) {
      const { result, incoming } = phis[i];
      for (let slot = 0; slot < incoming.length; slot++) {
        add('phi', result, incoming[slot], Math.min(depth, depths[predecessors[slot]]));
      }
    }
    for (let i = 0; i < instructions.length; i++) {
      const { kind, defs, uses, callee } = instructions[i];
      if (kind === InstructionKind.Copy) add('copy', defs[0], uses[0], depth);
      else if (kind === InstructionKind.TwoAddress) add('two-address', defs[0], uses[0], depth);
      else if (kind === InstructionKind.Return) {
        for (let j = 0; j < defs.length; j++) add('result', defs[j], uses[j], depth);
      } else if (kind === InstructionKind.Call) {
        const { parameters, results } = routines[callee];
        for (let j = 0; j < parameters.length; j++) add('argument', parameters[j], uses[j], depth);
        for (let j = 0; j < results.length; j++) add('result', defs[j], results[j], depth);
      }
    }
  }
  return found;
}
