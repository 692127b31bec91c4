import { GenKill } from '@lanewise/dataflow';
import type { Toy } from './toy.js';

/** With `@lanewise/dataflow`: the variables that some path reads before it assigns them. */
export function maybeUnassigned(toy: Toy): string[] {
  const { blocks, variables } = toy;
  const assigned = new GenKill(toy, { direction: 'forward', meet: 'intersection', size: variables.length });
  blocks.forEach(({ statements }, block) => {
    for (const { result } of statements) if (result) assigned.gen(block).add(variables.indexOf(result));
  });
  assigned.solve();

  const found = new Set<string>();
  blocks.forEach(({ statements }, block) => {
    const known = new Set<string | undefined>([...assigned.before(block)].map((id) => variables[id]));
    for (const { result, args } of statements) {
      for (const arg of args) if (!known.has(arg)) found.add(arg);
      known.add(result);
    }
  });
  return [...found];
}
