import type { Graph } from './graph.js';

/** Graphviz attributes, such as `label` or `color`. */
export type DotAttributes = Readonly<Record<string, string>>;

export interface DotOptions {
  readonly name?: string;
  /** The blocks to draw; all of them by default. */
  readonly blocks?: readonly number[];
  blockAttributes?(block: number): DotAttributes;
  edgeAttributes?(from: number, to: number, successorIndex: number): DotAttributes;
}

/** The graph in Graphviz's DOT language. Text is quoted, and the lines of a label are set flush left. */
export function toDot(graph: Graph, options: DotOptions = {}): string {
  const blocks = new Set(options.blocks ?? Array.from({ length: graph.blockCount }, (_, block) => block));
  const lines = [`digraph ${quote(options.name ?? 'cfg')} {`, '  node [shape=box, fontname=monospace];'];
  for (const block of blocks) lines.push(`  ${block}${attributeList(options.blockAttributes?.(block))};`);
  for (const from of blocks) {
    graph.successors(from).forEach((to, index) => {
      if (blocks.has(to))
        lines.push(`  ${from} -> ${to}${attributeList(options.edgeAttributes?.(from, to, index))};`);
    });
  }
  return `${lines.join('\n')}\n}\n`;
}

function attributeList(attributes: DotAttributes = {}): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => `${/^\w+$/.test(key) ? key : quote(key)}=${quote(value)}`,
  );
  return pairs.length === 0 ? '' : ` [${pairs.join(', ')}]`;
}

function quote(text: string): string {
  // Graphviz expands character entities even in plain strings.
  const lines = text
    .replace(/["\\]/g, '\\$&')
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .split(/\r\n?|\n/);
  return lines.length === 1 ? `"${lines[0]}"` : `"${lines.join('\\l')}\\l"`;
}
