import { SsaRewriter } from '@lanewise/ssa';
import type { Toy } from './toy.js';

/** A statement in SSA form, or a phi. Its place in the list is its id, and `operands` are such ids. */
export interface Node {
  /** '' if it has no result. */
  readonly name: string;
  readonly op: string;
  readonly block: number;
  readonly operands: readonly number[];
}

/** With `@lanewise/ssa`. The nodes come in the order of the blocks, each block's phis first. */
export function toSsa(toy: Toy): Node[] {
  const nodes: Node[] = [];
  const add = (name: string, op: string, block: number, operands: number[] = []): number =>
    nodes.push({ name, op, block, operands }) - 1;
  const replacements = new Map<number, number>();
  const rewriter = new SsaRewriter(toy, {
    initialValue: (variable) => add(toy.variables[variable], 'undefined', toy.entry),
    createPhi: (block, variable) => add(toy.variables[variable], 'phi', block),
    setPhiOperands(phi, operands) {
      nodes[phi] = { ...nodes[phi], operands };
    },
    replaceValue: (load, value) => replacements.set(load, value),
  });
  toy.blocks.forEach(({ statements }, block) => {
    for (const { result, op, args } of statements) {
      const loads = args.map((arg) => add(arg, 'load', block));
      for (const [i, load] of loads.entries()) rewriter.load(toy.variables.indexOf(args[i]), block, load);
      const value = add(result ?? '', op, block, loads);
      if (result) rewriter.store(toy.variables.indexOf(result), block, value);
    }
  });
  rewriter.finish();

  const rank = ({ block, op }: Node): number => 2 * block + (op === 'phi' || op === 'undefined' ? 0 : 1);
  const kept = [...nodes.keys()]
    .filter((id) => !replacements.has(id))
    .sort((a, b) => rank(nodes[a]) - rank(nodes[b]));
  return kept.map((old, id) => {
    const { name, operands } = nodes[old];
    const renumbered = operands.map((operand) => kept.indexOf(replacements.get(operand) ?? operand));
    return { ...nodes[old], name: name && `${name}.${id}`, operands: renumbered };
  });
}

export const printNode = ({ name, op, operands }: Node, nodes: readonly Node[]): string =>
  [...(name ? [name, '='] : []), op, ...operands.map((operand) => nodes[operand].name)].join(' ');
