import { dominatorTree, type Graph } from '@lanewise/cfg';
import type { Random } from '@lanewise/cfg/testing';
import { BOOL, Builder, Constant, type Global, IrModule, Op, U32, type Value } from '@lanewise/ir';

export interface JumpProgramOptions {
  /** How many invocations run it. Each writes one word of the buffer at group 0, binding 0. */
  readonly lanes: number;
  /** Whether some blocks count the invocations that run them together. */
  readonly subgroups?: boolean;
}

/** After this many blocks, an invocation takes the shortest way to a `return`. */
const FUEL = 60;

/**
 * A compute shader of plain jumps in the shape of `graph`, in which each block must be able to reach one
 * without successors. Its result is a hash of the path taken, and of phis, values and variables met on the way.
 */
export function jumpProgram(graph: Graph, random: Random, options: JumpProgramOptions): IrModule {
  const module = new IrModule();
  const type = module.types.array(U32, options.lanes);
  const out: Global = {
    name: 'out',
    space: 'storage',
    access: 'read_write',
    type,
    group: 0,
    binding: 0,
    initializer: undefined,
  };
  module.globals.push(out);
  const fn = module.addFunction('main');
  fn.structured = false;
  fn.entryPoint = {
    stage: 'compute',
    workgroupSize: [new Constant(U32, options.lanes)],
    subgroupSize: undefined,
    resources: [out],
  };
  const lane = fn.addParam('lane', U32, { builtin: 'local_invocation_index' });
  while (fn.blockCount < graph.blockCount) fn.addBlock();

  const builder = new Builder(fn);
  const number = (value: number): Value => builder.constant(U32, value);
  const apply = (op: Op, left: Value, right: Value): Value => builder.binary(op, U32, left, right);
  const mix = (hash: Value, value: Value): Value =>
    apply(Op.Add, apply(Op.Multiply, hash, number(0x9e3779b1)), value);
  const dominators = dominatorTree(graph);
  const distance = distancesToReturn(graph);
  /** By block, at its end: the hash, the step count, and two values that phis keep swapping. */
  const states: Value[][] = [];
  const phis: Value[][] = [];
  const pointers: Value[] = [];

  for (const block of dominators.order) {
    builder.appendTo(block);
    const above = dominators.idom(block);
    if (graph.predecessors(block).length > 1) phis[block] = states[above].map(() => builder.phi(block, U32));
    const [incoming, count, left, right] = phis[block] ?? states[above] ?? [lane, number(0), lane, number(7)];
    let hash = mix(incoming, apply(Op.Xor, left, number(block)));
    let earlier = above;
    while (earlier > 0 && random(2) === 0) earlier = dominators.idom(earlier);
    if (earlier >= 0 && random(2) === 0) hash = mix(hash, states[earlier][0]);
    if (earlier >= 0 && pointers[earlier] !== undefined) {
      hash = mix(hash, builder.load(pointers[earlier]));
      builder.store(pointers[earlier], hash);
    }
    if (random(5) === 0)
      pointers[block] = builder.index(
        builder.variable('cells', module.types.array(U32, 2)),
        apply(Op.And, hash, number(1)),
      );
    if (options.subgroups && random(4) === 0) hash = mix(hash, builder.unary(Op.SubgroupAdd, U32, hash));
    const steps = apply(Op.Add, count, number(1));
    states[block] = [hash, steps, right, random(4) === 0 ? hash : left];

    const targets = graph.successors(block);
    if (targets.length === 0) {
      builder.store(builder.index(fn.global(out), lane), hash);
      builder.return();
    } else if (targets.length === 1) {
      builder.jump(targets[0]);
    } else {
      const wayOut = number(targets.findIndex((target) => distance[target] < distance[block]));
      const wish = apply(
        Op.Remainder,
        apply(Op.ShiftRight, mix(hash, steps), number(16)),
        number(targets.length),
      );
      const choice = builder.emit(Op.Select, U32, [
        wish,
        wayOut,
        builder.binary(Op.Greater, BOOL, steps, number(FUEL)),
      ]);
      if (targets.length === 2)
        builder.branch(builder.binary(Op.Equal, BOOL, choice, number(0)), targets[0], targets[1]);
      else
        builder.switch(choice, targets, {
          selectors: targets.map((_, index) => (index ? [index] : [])),
          defaultIndex: 0,
        });
    }
  }
  phis.forEach((own, block) => {
    for (const [slot, phi] of own.entries())
      fn.setArgs(
        phi,
        fn.predecessors(block).map((from) => states[from][slot]),
      );
  });
  return module;
}

function distancesToReturn(graph: Graph): number[] {
  const distance: number[] = [];
  const queue = Array.from({ length: graph.blockCount }, (_, block) => block).filter(
    (block) => graph.successors(block).length === 0,
  );
  for (const block of queue) distance[block] = 0;
  for (const block of queue) {
    for (const from of graph.predecessors(block)) {
      if (distance[from] !== undefined) continue;
      distance[from] = distance[block] + 1;
      queue.push(from);
    }
  }
  return distance;
}
