import { type EdgeLabel, Graph, layout, type NodeLabel, type Point } from '@dagrejs/dagre';
import { graphFromSuccessors } from '@lanewise/cfg';
import { toGraphology } from '@lanewise/cfg/graphology';
import type { FunctionDetails } from '@lanewise/compiler';
import type { Source } from '../state/state.js';
import { CHARACTER_WIDTH, PADDING, PAGE_BLOCKS, ROW_HEIGHT, TITLE_HEIGHT } from '../views/graph-metrics.js';
import { detailsOf, type EntryChoice, functionOf, instructionsOf, type Lens } from './analysis.js';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface GraphNode extends Box {
  readonly block: number;
  readonly name: string;
  /** What the colours say, in words. */
  readonly tags: string;
  /** `index` counts among the block's rows. A long block shows its first and last. */
  readonly rows: readonly { readonly index: number; readonly text: string; readonly divergent: boolean }[];
  readonly isDivergentBranch: boolean;
  readonly isJoin: boolean;
  readonly isPartial: boolean;
  readonly joins: readonly number[];
}

export interface GraphEdge {
  readonly key: string;
  readonly points: readonly Point[];
  readonly isDivergent: boolean;
  readonly label?: Point & { readonly text: string };
}

export interface GraphCycle extends Box {
  readonly key: string;
  readonly label: string;
  readonly isDivergent: boolean;
}

export interface Drawing extends EntryChoice {
  readonly fn: string;
  readonly functions: readonly string[];
  readonly blockCount: number;
  /** The blocks that end in a divergent branch, on any page of any function. */
  readonly divergentBranches: readonly { readonly fn: string; readonly block: number }[];
  readonly page: number;
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
  /** Outer before inner. */
  readonly cycles: readonly GraphCycle[];
}

const MAX_ROWS = 8;
const MAX_CHARACTERS = 30;

const shortened = (text: string): string =>
  text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS - 1)}…` : text;

function nodeOf(fn: FunctionDetails, block: number, isJoin: boolean, leavesPage: boolean): GraphNode {
  const { divergentBranch, divergentControl, joins } = fn.blocks[block];
  const name = shortened(fn.blocks[block].name);
  const rows = instructionsOf(fn, block).map(({ text, divergent }, index) => ({
    index,
    // The list beside the graph has the types.
    text: shortened(text.replace(/^(%\S+): [^=]+ =/, '$1 =')),
    divergent,
  }));
  const hidden = rows.length - MAX_ROWS + 1;
  if (hidden > 1) rows.splice(4, hidden, { index: 4, text: `… ${hidden} more`, divergent: false });
  const tags = [
    divergentControl && 'partial',
    isJoin && 'join',
    divergentBranch && 'diverges',
    leavesPage && 'goes off page',
  ]
    .filter(Boolean)
    .join(' · ');
  const characters = Math.max(name.length + tags.length + 3, ...rows.map(({ text }) => text.length + 2));
  return {
    x: 0,
    y: 0,
    width: characters * CHARACTER_WIDTH + 2 * PADDING,
    height: TITLE_HEIGHT + rows.length * ROW_HEIGHT + PADDING / 2,
    block,
    name,
    tags,
    rows,
    isDivergentBranch: divergentBranch,
    isJoin,
    isPartial: divergentControl,
    joins,
  };
}

const boxOf = ({ x = 0, y = 0, width, height }: NodeLabel): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** When a terminator, given as IR text, takes the edge to one of its successors. */
function edgeLabel(terminator: string, successor: number): string | undefined {
  if (terminator.startsWith('branch')) return String(successor === 0);
  const cases = terminator.startsWith('switch')
    ? [...terminator.matchAll(/, ((?:-?\d+ ?|default ?)+): /g)]
    : [];
  return cases[successor] && shortened(cases[successor][1].replaceAll(' ', ', '));
}

function layOut(
  fn: FunctionDetails,
  page: number,
): Pick<Drawing, 'width' | 'height' | 'nodes' | 'edges' | 'cycles'> {
  const { blocks } = fn;
  const isShown = (block: number | string): boolean => Math.floor(Number(block) / PAGE_BLOCKS) === page;
  const view = toGraphology(graphFromSuccessors(blocks.map(({ successors }) => successors)));
  const joins = new Set(blocks.flatMap((block) => block.joins));
  const nodes = view
    .filterNodes(isShown)
    .map((key) => nodeOf(fn, Number(key), joins.has(Number(key)), !view.everyOutNeighbor(key, isShown)));

  const drawn = new Graph({ compound: true });
  drawn.setGraph({ ranksep: 20, nodesep: 20, edgesep: 10, marginx: 20, marginy: 20 });
  for (const { block, width, height } of nodes) {
    let inner = String(block);
    drawn.setNode(inner, { width, height });
    for (let cycle = blocks[block].cycle; cycle >= 0; cycle = fn.cycles[cycle].parent) {
      const outer = `cycle ${cycle}`;
      const isKnown = drawn.hasNode(outer);
      if (!isKnown) drawn.setNode(outer, {});
      drawn.setParent(inner, outer);
      if (isKnown) break;
      inner = outer;
    }
  }
  view.forEachEdge((_edge, { successorIndex }, from, to) => {
    if (!isShown(from) || !isShown(to)) return;
    const text = edgeLabel(blocks[Number(from)].instructions.at(-1)?.text ?? '', successorIndex);
    drawn.setEdge(
      from,
      to,
      text ? { text, width: text.length * CHARACTER_WIDTH, height: 6, labelpos: 'c' } : {},
    );
  });
  layout(drawn);

  const edges = drawn.edges().map(({ v, w }): GraphEdge => {
    const { points = [], x = 0, y = 0, text }: EdgeLabel & { text?: string } = drawn.edge(v, w);
    const isDivergent = blocks[Number(v)].divergentBranch;
    return { key: `${v} ${w}`, points, isDivergent, label: text ? { x, y, text } : undefined };
  });
  const cycles = fn.cycles.flatMap(({ divergent, entries }, cycle): GraphCycle[] => {
    const key = `cycle ${cycle}`;
    const label = `${divergent ? 'divergent' : 'uniform'} ${entries.length > 1 ? 'irreducible cycle' : 'loop'}`;
    return drawn.hasNode(key) ? [{ ...boxOf(drawn.node(key)), key, label, isDivergent: divergent }] : [];
  });
  const { width = 0, height = 0 } = drawn.graph();
  for (const node of nodes) Object.assign(node, boxOf(drawn.node(String(node.block))));
  return { width, height, nodes, edges, cycles };
}

export function graphOf(
  source: Source,
  lens: Lens,
  entry: string,
  name: string,
  wantedPage: number,
): Drawing {
  const details = detailsOf(source, lens, entry);
  const fn = functionOf(details, name);
  const page = Math.min(wantedPage, Math.floor((fn.blocks.length - 1) / PAGE_BLOCKS));
  return {
    entry: details.entry,
    entries: details.entries,
    fn: fn.name,
    functions: details.functions.map((other) => other.name).reverse(),
    blockCount: fn.blocks.length,
    divergentBranches: details.functions
      .toReversed()
      .flatMap(({ name, blocks }) =>
        blocks.flatMap(({ divergentBranch }, block) => (divergentBranch ? { fn: name, block } : [])),
      ),
    page,
    ...layOut(fn, page),
  };
}
