import { ModuleDivergence } from '@lanewise/analysis';
import { reversePostOrder } from '@lanewise/cfg';
import { BOOL, Builder, Constant, IrModule, Op, U32, type Value, verifyModule } from '@lanewise/ir';
import { Behaviour } from '@lanewise/uniformity';
import { type Sample, type Verdict, valuesByBlock, verdictOf } from './sample.js';

/** A sample as a compute shader without merge marks. Blocks keep their numbers; `values` maps the rest. */
export function writeIr(sample: Sample): { module: IrModule; values: Value[] } {
  const { program, comparisons } = sample;
  const { graph } = program;
  const module = new IrModule();
  const fn = module.addFunction('main');
  fn.structured = false;
  fn.entryPoint = {
    stage: 'compute',
    workgroupSize: [new Constant(U32, 4)],
    subgroupSize: undefined,
    resources: [],
  };
  const lane = fn.addParam('lane', U32, { builtin: 'local_invocation_index' });
  const builder = new Builder(fn);
  while (fn.blockCount < graph.blockCount) fn.addBlock();

  const values: Value[] = [];
  const use = (value: number): Value => values[value] ?? builder.constant(U32, value);
  const define = (value: number): Value => {
    if (program.isPhi(value)) return builder.phi(builder.block, U32);
    if (program.behaviour(value) === Behaviour.Divergent) return builder.unary(Op.Copy, U32, lane);
    const operands = program.operands(value).map(use);
    if (program.behaviour(value) === Behaviour.Uniform)
      return builder.emit(Op.SubgroupBroadcastFirst, U32, operands);
    return comparisons.has(value)
      ? builder.emit(Op.Less, BOOL, operands)
      : builder.emit(Op.Add, U32, operands);
  };
  const blocks = valuesByBlock(sample);
  for (const block of reversePostOrder(graph)) {
    builder.appendTo(block);
    for (const value of blocks[block]) values[value] = define(value);
    const targets = graph.successors(block);
    const condition = program.condition(block);
    if (targets.length === 0) builder.return();
    else if (targets.length === 1) builder.jump(targets[0]);
    else if (comparisons.has(condition)) builder.branch(use(condition), targets[0], targets[1]);
    else
      builder.switch(use(condition), targets, {
        selectors: targets.map((_, index) => (index ? [index] : [])),
        defaultIndex: 0,
      });
  }
  for (const phi of blocks.flat().filter((value) => program.isPhi(value))) {
    const block = program.blockOf(phi);
    fn.setArgs(
      values[phi],
      fn
        .predecessors(block)
        .map((from) => use(program.operand(phi, graph.predecessors(block).indexOf(from)))),
    );
  }
  return { module, values };
}

/** What the analysis of our IR says of a sample. */
export function analyzeAsIr(sample: Sample): Verdict {
  const { module, values } = writeIr(sample);
  verifyModule(module);
  const analysis = new ModuleDivergence(module).of(module.functions[0]);
  return verdictOf(sample, {
    isDivergent: (value) => values[value] !== undefined && analysis.isDivergent(values[value]),
    isDivergentBranch: (block) => analysis.isDivergentBranch(block),
  });
}
