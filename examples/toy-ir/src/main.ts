import { divergentValues } from './divergent.js';
import { describeBlocks } from './loops.js';
import { allocateRegisters, peakPressure } from './registers.js';
import { printNode, toSsa } from './to-ssa.js';
import { parse, SAMPLE } from './toy.js';
import { maybeUnassigned } from './unassigned.js';

const toy = parse(SAMPLE);
const nodes = toSsa(toy);
console.log({
  blocks: describeBlocks(toy),
  maybeUnassigned: maybeUnassigned(toy),
  ssa: nodes.map((node) => printNode(node, nodes)),
  peakPressure: peakPressure(toy, nodes),
  onFourRegisters: allocateRegisters(toy, nodes, 4),
  divergent: divergentValues(toy, nodes),
});
