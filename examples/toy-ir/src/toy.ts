import type { Graph } from '@lanewise/cfg';

/** `result = op args…`. Any variable may be assigned any number of times. An op that is a number is a constant. */
export interface Statement {
  readonly result: string | undefined;
  readonly op: string;
  readonly args: readonly string[];
}

export interface Block {
  readonly label: string;
  readonly statements: Statement[];
  readonly targets: string[];
}

/** A function of the toy IR. Four members make it a `Graph`, which is all that the packages ask of it. */
export class Toy implements Graph {
  readonly entry = 0;
  readonly blockCount: number;
  readonly variables: readonly string[];
  readonly #successors: readonly number[][];
  readonly #predecessors: readonly number[][];

  constructor(readonly blocks: readonly Block[]) {
    const ids = new Map(blocks.map(({ label }, id) => [label, id]));
    const idOf = (label: string): number => {
      const id = ids.get(label);
      if (id === undefined) throw new Error(`no block is labelled '${label}'`);
      return id;
    };
    const statements = blocks.flatMap((block) => block.statements);
    this.blockCount = blocks.length;
    this.variables = [...new Set(statements.flatMap(({ result, args }) => [...args, result ?? []].flat()))];
    this.#successors = blocks.map(({ targets }) => targets.map(idOf));
    this.#predecessors = blocks.map(() => []);
    for (const [from, targets] of this.#successors.entries())
      for (const to of targets) this.#predecessors[to].push(from);
  }

  successors(block: number): readonly number[] {
    return this.#successors[block];
  }

  predecessors(block: number): readonly number[] {
    return this.#predecessors[block];
  }
}

/** Reads one block from each line: `label: statement; statement -> target target`. */
export function parse(text: string): Toy {
  const words = (part: string): string[] => part.match(/\w+/g) ?? [];
  const statementOf = (part: string): Statement => {
    const names = words(part);
    const result = part.includes('=') ? names.shift() : undefined;
    return { result, op: names[0], args: names.slice(1) };
  };
  const blockOf = (line: string): Block => {
    const [label, body = '', targets = ''] = line.trim().split(/:|->/);
    return {
      label,
      statements: body
        .split(';')
        .filter((part) => part.trim())
        .map(statementOf),
      targets: words(targets),
    };
  };
  return new Toy(text.trim().split('\n').map(blockOf));
}

/** Each lane adds up the numbers below its own index. */
export const SAMPLE = `
  start: limit = lane; step = 1; i = 0; sum = 0 -> test
  test:  more = less i limit; branch more -> body done
  body:  sum = add sum i; i = add i step; last = copy i -> test
  done:  total = add sum last; output total`;
