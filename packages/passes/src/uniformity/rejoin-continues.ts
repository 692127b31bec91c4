import { divergence, type Loop, type Outline, outline, wgslUniformity } from '@lanewise/analysis';
import { type Block, Builder, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { enterOnce, extendPhis } from '../edit/blocks.js';
import { isInSwitch } from '../edit/breakables.js';

/**
 * By WGSL's rules a varying `continue` makes every later iteration non-uniform, though all invocations meet again
 * at the continuing block. A `break` from a region that runs once goes to the same place, and taints only the region.
 */
export const rejoinContinues: ModulePass<undefined> = definePass({
  name: 'rejoin-continues',
  summary: 'Turn the varying continues of a uniform loop into breaks from a region that runs once.',
  runModule(module, { analyses }) {
    const work = module.functions.map((fn) => {
      const isTainted = ({ header, continuing }: Loop): boolean =>
        continuing !== NONE &&
        fn.predecessors(continuing).length > 1 &&
        analyses.getModule(wgslUniformity).controlMayVary(fn, header) &&
        !analyses.getModule(divergence).of(fn, 'workgroup').isDivergentLoop(header);
      const shape = analyses.get(outline, fn);
      return {
        fn,
        regions: shape.loops.filter(isTainted).flatMap((loop) => findRegion(fn, shape, loop) ?? []),
      };
    });
    for (const { fn, regions } of work) for (const region of regions) wrap(fn, region);
    return work.filter(({ regions }) => regions.length > 0).map(({ fn }) => fn);
  },
});

/** The statements from `start` to the end of a loop's body, and the blocks among them that continue. */
interface Region {
  readonly start: Block;
  readonly continuing: Block;
  readonly exits: readonly Block[];
}

function findRegion(fn: IrFunction, shape: Outline, loop: Loop): Region | undefined {
  const { header, continuing } = loop;
  const body = shape.order.slice(loop.start, shape.position(continuing));
  // In the region, `break` would no longer leave the loop, and a `continue` cannot leave a switch as a `break`.
  const lastObstacle = body.findLast((block) => {
    const successors = fn.successors(block);
    if (successors.length === 0 || successors.includes(loop.merge)) return true;
    return successors.includes(continuing) && isInSwitch(fn, shape, loop, block);
  });
  const firstFree = lastObstacle === undefined ? loop.start : shape.position(lastObstacle) + 1;
  const start = body.find(
    (block) =>
      shape.position(block) >= firstFree &&
      shape.depth(block) === shape.depth(header) &&
      (block === header || !fn.loop(block)),
  );
  if (start === undefined) return undefined;
  const exits = fn.predecessors(continuing).filter((block) => shape.position(block) >= shape.position(start));
  return exits.length > 1 && !fn.loop(continuing) ? { start, continuing, exits } : undefined;
}

function wrap(fn: IrFunction, { start, continuing, exits }: Region): void {
  const inside = fn.splitBefore(fn.afterPhis(start));
  const sources = exits.map((block) => (block === start ? inside : block));
  const merge = fn.addBlock();
  const builder = new Builder(fn);
  const slots = sources.map((block) => fn.predecessors(continuing).indexOf(block));
  const joined = new Map<Value, Value>();
  for (let phi = fn.first(continuing); fn.op(phi) === Op.Phi; phi = fn.next(phi))
    joined.set(
      phi,
      builder.phi(
        merge,
        fn.type(phi),
        slots.map((slot) => fn.arg(phi, slot)),
      ),
    );
  for (const block of sources) fn.redirectEdge(block, continuing, merge);
  builder.appendTo(merge).jump(continuing);
  extendPhis(fn, continuing, (phi) => joined.get(phi) as Value);
  enterOnce(fn, start, inside, merge);
}
