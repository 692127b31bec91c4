import { effects } from '@lanewise/analysis';
import { Builder, IrFunction, Op, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { MinHeap } from '@lanewise/tables';
import { Cloner } from '../edit/clone.js';
import { findPatterns, type Pattern, type Site, saving } from './patterns.js';
import { Numbering, Shapes } from './shapes.js';

/**
 * The reverse of inlining, often called outlining. A driver inlines the calls again, so it costs no speed. The result
 * of a call depends on the same values as the expression did, so WGSL's uniformity rules see no change.
 */
export const shareExpressions: ModulePass<undefined> = definePass({
  name: 'share-expressions',
  summary: 'Make a function of an expression that is repeated with different operands, if that saves bytes.',
  runModule(module, { analyses }) {
    if (module.isLibrary) return false;
    const known = analyses.getModule(effects);
    const numbering = new Numbering();
    const patterns = findPatterns(module.functions.map((fn) => new Shapes(fn, known, numbering)));
    const positions = new Map(module.functions.map((fn, index) => [fn, index]));
    const madeAhead = module.functions.map((): IrFunction[] => []);
    let count = 0;
    for (const [pattern, sites] of chosen(patterns)) {
      const callee = functionFor(pattern, sites[0], `shared${module.functions.length + count++}`);
      for (const site of sites) callFrom(site, callee);
      // What the expression calls comes before each function that held it.
      const first = sites.reduce(
        (least, { shapes }) => Math.min(least, positions.get(shapes.fn) as number),
        Infinity,
      );
      madeAhead[first].push(callee);
    }
    module.functions = module.functions.flatMap((fn, index) => [...madeAhead[index], fn]);
    return count > 0;
  },
});

/** The patterns that save the most, each with the sites that no better one has taken an instruction from. */
function chosen(patterns: readonly Pattern[]): [Pattern, Site[]][] {
  const taken = new Map<Shapes, Set<Value>>();
  const takenIn = ({ shapes }: Site): Set<Value> =>
    taken.get(shapes) ?? (taken.set(shapes, new Set()).get(shapes) as Set<Value>);
  const take = (site: Site): boolean => {
    const insts = takenIn(site);
    if (site.insts.some((inst) => insts.has(inst))) return false;
    for (const inst of site.insts) insts.add(inst);
    return true;
  };
  const rankOf = (index: number, count: number): number =>
    index - Math.ceil(saving(patterns[index], count)) * patterns.length;

  const queue = new MinHeap();
  for (const [index, { sites }] of patterns.entries()) queue.push(rankOf(index, sites.length));
  const choices: [Pattern, Site[]][] = [];
  while (queue.size > 0) {
    const promised = queue.pop();
    const index = promised - Math.floor(promised / patterns.length) * patterns.length;
    const sites = patterns[index].sites.filter(take);
    const rank = rankOf(index, sites.length);
    if (rank < 0 && (queue.size === 0 || rank <= queue.peek())) {
      choices.push([patterns[index], sites]);
      continue;
    }
    // It has lost sites, so it waits for its new turn.
    for (const site of sites) for (const inst of site.insts) takenIn(site).delete(inst);
    if (rank < 0) queue.push(rank);
  }
  return choices;
}

function functionFor({ holes }: Pattern, { shapes, insts, values }: Site, name: string): IrFunction {
  const { fn } = shapes;
  const callee = new IrFunction(name, fn.type(insts[0]));
  const cloner = new Cloner(fn, callee);
  const paramAt: Value[] = [];
  for (const [index, { slots }] of holes.entries()) {
    const param = callee.addParam('', fn.type(values[index]));
    if (fn.op(values[index]) !== Op.Const) cloner.map(values[index], param);
    for (const slot of slots) paramAt[slot] = param;
  }
  for (const inst of insts.toReversed()) callee.place(cloner.cloneInst(inst), callee.entry);
  // At this site alone, two holes may hold one value, or a hole a constant that the pattern has too.
  let slot = 0;
  for (const inst of insts) {
    for (const position of shapes.openPositions(inst)) {
      const param = paramAt[slot++];
      if (param !== undefined) callee.setArg(cloner.value(inst), position, param);
    }
  }
  new Builder(callee).return(cloner.value(insts[0]));
  return callee;
}

function callFrom({ shapes: { fn }, insts: [root, ...rest], values }: Site, callee: IrFunction): void {
  fn.rewrite(root, Op.Call, values, fn.immediateFor(callee));
  fn.setFlags(root, 0);
  for (const inst of rest) fn.remove(inst);
}
