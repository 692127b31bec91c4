import { instructionStarts, nagaToSpirv, spirvOpt } from '@lanewise/oracles';

const OP_FUNCTION = 54;
const OP_FUNCTION_END = 56;

/** The instructions between each `OpFunction` and its `OpFunctionEnd`. */
function instructionsInBodies(words: Uint32Array): number {
  let count = 0;
  let inside = false;
  for (const at of instructionStarts(words)) {
    const opcode = words[at] & 0xffff;
    if (opcode === OP_FUNCTION || opcode === OP_FUNCTION_END) inside = opcode === OP_FUNCTION;
    else if (inside) count++;
  }
  return count;
}

/** One measure for any WGSL, blind to whether a value sits in a `let`, a `var` or an expression. Throws if naga refuses. */
export function yardstick(source: string): number {
  return instructionsInBodies(
    spirvOpt(nagaToSpirv(source), ['--ssa-rewrite', '--eliminate-dead-code-aggressive']),
  );
}
