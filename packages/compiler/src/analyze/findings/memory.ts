import { type LoopCopy, type MachineNode, type MachineVariable, NodeKind } from '@lanewise/analysis';
import { counted, type Global, hasTrait, Op, Trait } from '@lanewise/ir';
import type { Finding } from '../result.js';
import { type Evidence, findingAt, grouped, sourceOf } from './context.js';
import { COST } from './work.js';

/** Picking one component of a vector is cheap enough. */
const FEW_SCALARS = 4;

const isAccess = ({ kind, op }: MachineNode): boolean =>
  kind === NodeKind.Tuple && (op === Op.Load || op === Op.Store);

/** The arrays that a computed index keeps in memory, or makes a driver search register by register. */
export function indexedArrays(evidence: Evidence): Finding[] {
  const { work, report } = evidence;
  const { layout, memory, scalars } = report.estimate;
  const variableOf = ({ args }: MachineNode): MachineVariable | undefined => memory.owners.get(args[1]);
  const isIndexed = (node: MachineNode): boolean => {
    if (node.kind !== NodeKind.Tuple) return false;
    if (node.op === Op.ExtractAt)
      return node.args.filter(({ kind }) => kind !== NodeKind.Fixed).length > FEW_SCALARS + 1;
    const variable = isAccess(node) && node.args[0]?.op === Op.Index ? variableOf(node) : undefined;
    return variable !== undefined && scalars.count(variable.type) > FEW_SCALARS;
  };
  const keyOf = (node: MachineNode): unknown => {
    const source = node.op === Op.ExtractAt ? node : variableOf(node)?.source;
    return source && 'site' in source ? sourceOf(source.site) : source;
  };
  const workOf = (node: MachineNode): number => work.of(node) * (variableOf(node)?.isInMemory ? 2 : 1);
  return grouped(layout.nodes.filter(isIndexed), keyOf, workOf).map(({ items, costliest, work: total }) => {
    const { frame, inst } = costliest.site;
    const variable = costliest.op === Op.ExtractAt ? undefined : variableOf(costliest);
    const source = variable?.source;
    const name =
      source && 'name' in source
        ? source.name
        : report.source.nameOf(source?.site ?? { frame, inst: frame.fn.arg(inst, 0) });
    const size = variable ? scalars.count(variable.type) : costliest.args.length - 1;
    const effect = variable?.isInMemory
      ? 'stay in slow scratch memory'
      : 'are searched one by one, or stay in scratch memory';
    const varies = items.some(({ op, args }) =>
      layout.varies(args[op === Op.ExtractAt ? args.length - 1 : 0]),
    );
    return findingAt(evidence, costliest.site, {
      kind: 'indexed-array',
      cost: total / work.total,
      cause: `\`${name}\` has a computed index in ${counted(items.length, 'access', 'accesses')}, so its ${size} scalars ${effect}.`,
      remedy: indexRemedy(name, varies, costliest.block?.loop !== undefined),
    });
  });
}

function indexRemedy(name: string, varies: boolean, isInLoop: boolean): string {
  if (varies)
    return `The index differs between lanes. Keep \`${name}\` in workgroup memory or a buffer, which can be indexed directly.`;
  if (!isInLoop) return 'The index is uniform. Make it an override, or give its usual value as `expect`.';
  return 'Give the loop a constant bound, put `// lanewise: unroll` ahead of it and compile with -O3, so that each index is a constant.';
}

const loopOf = ({ block }: MachineNode): LoopCopy => block?.loop as LoopCopy;

/** The loads and stores that a loop makes again and again at one address of a buffer. */
export function repeatedAccesses(evidence: Evidence): Finding[] {
  const { work, report } = evidence;
  const { layout, memory } = report.estimate;
  /** The innermost loop in which each node can change. */
  const changesIn = new Map<MachineNode, LoopCopy>();
  const synchronised = new Set<LoopCopy>();
  const accesses: MachineNode[] = [];
  for (const node of layout.nodes) {
    const loop = node.block?.loop;
    if (!loop) continue;
    const { kind, op, args } = node;
    if (hasTrait(op, Trait.Barrier | Trait.Atomic))
      for (let around: LoopCopy | undefined = loop; around; around = around.preheader.loop)
        synchronised.add(around);
    const isFixed = kind !== NodeKind.Phi && op !== Op.Copy && !hasTrait(op, Trait.Convergent | Trait.Atomic);
    const global = isAccess(node) ? memory.globals.get(args[0]) : undefined;
    const isMutable = isAccess(node) && global?.access !== 'read';
    if (!isFixed || isMutable || args.some((arg) => changesIn.get(arg) === loop)) changesIn.set(node, loop);
    const address = args[1]?.op === Op.Index ? args[1] : undefined;
    const isBuffer = global?.space === 'storage' || global?.space === 'workgroup';
    if (isBuffer && !(address && changesIn.get(address) === loop)) accesses.push(node);
  }
  const repeated = accesses.filter((node) => !synchronised.has(loopOf(node)));
  const globalOf = ({ args }: MachineNode): Global => memory.globals.get(args[0]) as Global;
  const keyOf = (node: MachineNode): string => {
    const { frame, loop } = loopOf(node);
    return `${loop.header} ${frame.fn.name} ${globalOf(node).name}`;
  };
  return grouped(repeated, keyOf, (node) => work.frequency(layout.homeOf(node))).map(
    ({ items, costliest, work: runs }) => {
      const { name, access } = globalOf(costliest);
      const stores = items.some(({ op }) => op === Op.Store);
      const verb = !stores
        ? 'loads from'
        : items.some(({ op }) => op === Op.Load)
          ? 'loads from and stores to'
          : 'stores to';
      const condition = access === 'read' ? '' : ', unless the loop may write that place by another index';
      return findingAt(evidence, costliest.site, {
        kind: 'repeated-access',
        cost: (runs * COST.memory) / work.total,
        cause: `Every iteration of the loop ${verb} \`${name}\` at the same address.`,
        remedy: stores
          ? `Keep the value in a \`var\`, and store it once after the loop${condition}.`
          : `Load it once into a \`let\` ahead of the loop${condition}.`,
      });
    },
  );
}
