import { derivesPointer, type Outline, outline, rootOf, shortCircuitPhi } from '@lanewise/analysis';
import { type Block, BOOL, Builder, IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { MAX_PARAMETERS } from '../calls/call-sites.js';
import { removeUnreachable } from '../edit/blocks.js';
import { Cloner } from '../edit/clone.js';

interface Options {
  /** A function that nests no deeper is left alone. WGSL allows 127, and a selection or loop costs up to 3. */
  readonly depth: number;
}

/** All that runs between an `else` and the `if` that follows it. */
interface Test {
  /** In source order. The last ends in `branch`. */
  readonly blocks: readonly Block[];
  readonly branch: Value;
  readonly insts: ReadonlySet<Value>;
}

/**
 * An `else if` costs half the depth of an `if` within an `else`, but only while its test is one expression. Each new
 * function is named after the one that it came from, so no two libraries that join can gain the same name.
 */
export const extractTests: ModulePass<Options> = definePass({
  name: 'extract-tests',
  summary: 'Give each test of a long `else if` chain that needs statements a function of its own.',
  options: { depth: 40 },
  runModule(module, { analyses, options }) {
    const count = module.functions.length;
    module.functions = module.functions.flatMap((fn) => {
      const shape = analyses.get(outline, fn);
      if (shape.maxDepth <= options.depth) return [fn];
      const uses = usesAmong(fn, fn.insts());
      const tests = shape.order.flatMap((header) => testAfter(shape, header) ?? []);
      const made = tests
        .filter((test) => isWorthExtracting(fn, test, uses))
        .flatMap((test, index) => extract(fn, test, `${fn.name}_else_if${index}`) ?? []);
      removeUnreachable(fn);
      return [...made, fn];
    });
    return module.functions.length > count;
  },
});

function usesAmong(fn: IrFunction, users: Iterable<Value>): Map<Value, number> {
  const uses = new Map<Value, number>();
  for (const user of users) for (const arg of fn.args(user)) uses.set(arg, (uses.get(arg) ?? 0) + 1);
  return uses;
}

function testAfter(shape: Outline, header: Block): Test | undefined {
  const { fn } = shape;
  const isIf = (block: Block): boolean =>
    fn.op(fn.last(block)) === Op.Branch && shortCircuitPhi(fn, block) === NONE;
  if (!isIf(header)) return undefined;
  const start = fn.successors(header)[1];
  const isPlainArm = shape.headerOf(start) === header && shape.markedBy(start) === NONE;
  if (!isPlainArm || fn.loop(start) || fn.op(fn.first(start)) === Op.Phi) return undefined;
  let end = start;
  while (shortCircuitPhi(fn, end) !== NONE) end = fn.merge(end);
  const blocks = shape.order.slice(shape.position(start), shape.position(end) + 1);
  // With no other branch, each jump leads on to the end.
  const leadsOn = (block: Block): boolean =>
    !fn.loop(block) && (fn.op(fn.last(block)) === Op.Jump || shortCircuitPhi(fn, block) !== NONE);
  if (!isIf(end) || !blocks.slice(0, -1).every(leadsOn)) return undefined;
  return { blocks, branch: fn.last(end), insts: new Set(blocks.flatMap((block) => fn.insts(block))) };
}

/** Whether the test gives nothing but its condition, and is no single expression. */
function isWorthExtracting(fn: IrFunction, { insts }: Test, uses: ReadonlyMap<Value, number>): boolean {
  const inner = usesAmong(fn, insts);
  const work = [...insts].filter((inst) => inst !== fn.last(fn.blockOf(inst)));
  const isStatement = (inst: Value): boolean => uses.get(inst) !== 1 || fn.op(inst) === Op.Variable;
  return work.some(isStatement) && work.every((inst) => inner.get(inst) === uses.get(inst));
}

/** What the test takes from the code before it. A pointer to a part cannot be passed, so it is made again. */
function inputsOf(fn: IrFunction, { insts }: Test): { passed: Value[]; remade: Set<Value> } {
  const passed: Value[] = [];
  const remade = new Set<Value>();
  const inputs = new Set([...insts].flatMap((inst) => fn.args(inst)));
  for (const value of inputs) {
    if (fn.isInstruction(value) ? insts.has(value) : fn.op(value) !== Op.Param) continue;
    if (fn.type(value).kind === 'pointer' && derivesPointer(fn.op(value))) {
      remade.add(value);
      for (const arg of fn.args(value)) inputs.add(arg);
    } else passed.push(value);
  }
  return { passed, remade };
}

/** Replaces the test by a call to a new function, unless that would need too many parameters. */
function extract(fn: IrFunction, test: Test, name: string): IrFunction | undefined {
  const { blocks, branch, insts } = test;
  const { passed, remade } = inputsOf(fn, test);
  if (passed.length > MAX_PARAMETERS) return undefined;
  const exposed = new Set<Value>();
  for (const inst of insts) {
    if (fn.op(inst) === Op.Load || derivesPointer(fn.op(inst))) continue;
    for (const arg of fn.args(inst)) exposed.add(rootOf(fn, arg));
  }

  const rest = fn.splitBefore(branch);
  new Builder(fn).appendTo(blocks[blocks.length - 1]).return(fn.arg(branch, 0));
  fn.redirectEdge(fn.predecessors(blocks[0])[0], blocks[0], rest);

  const callee = new IrFunction(name, BOOL);
  const cloner = new Cloner(fn, callee);
  const inside = new Builder(callee);
  const outside = new Builder(fn).before(branch);
  const args = passed.map((value) => {
    const type = fn.type(value);
    // By WGSL's rules, passing a pointer to a local makes it vary with the control flow at the call.
    const isCopied = type.kind === 'pointer' && type.space === 'function' && !exposed.has(value);
    const param = callee.addParam(fn.nameOf(value), isCopied ? type.element : type);
    cloner.map(value, isCopied ? inside.variable(fn.nameOf(value), type.element, param) : param);
    return isCopied ? outside.load(value) : value;
  });
  for (const pointer of remade) {
    const chain: Value[] = [];
    for (let link = pointer; remade.delete(link); link = fn.arg(link, 0)) chain.push(link);
    for (const link of chain.reverse()) callee.place(cloner.cloneInst(link), callee.entry);
  }
  cloner.cloneBlocks(blocks);
  inside.jump(cloner.block(blocks[0]));
  fn.setArg(branch, 0, outside.call(callee, args));
  return callee;
}
