import { InstructionKind, NONE, type Program, type SegmentKind } from '../src/index.js';

/** Textbook liveness: one set at each position, iterated until nothing changes. */
export function referenceLiveness(program: Program, onEdges: boolean) {
  const { blocks, routines } = program;
  const strong = Array.from({ length: program.positionCount }, () => new Set<number>());
  const liveIn = blocks.map(() => new Set<number>());
  const liveOut = blocks.map(() => new Set<number>());
  const outgoing = (index: number) =>
    blocks.flatMap(({ predecessors, phis }) =>
      predecessors.flatMap((source, slot) =>
        source === index ? phis.map(({ result, incoming }) => ({ result, incoming: incoming[slot] })) : [],
      ),
    );
  for (let changed = true; changed; ) {
    changed = false;
    blocks.forEach((block, index) => {
      const live = new Set(block.successors.flatMap((successor) => [...liveIn[successor]]));
      if (onEdges) for (const { incoming } of outgoing(index)) live.add(incoming);
      live.delete(NONE);
      liveOut[index] = new Set(live);
      for (let position = block.end - 1; position >= block.start; position--) {
        const here = block.instructions.find(({ number }) => number === position);
        const next = block.instructions.find(({ number }) => number === position + 1);
        const defs = [...(here?.defs ?? [])];
        const uses = [...(here?.uses ?? [])];
        if (position === block.start) defs.push(...block.phis.map(({ result }) => result));
        if (position === block.start && routines[block.owner].entry === index) {
          defs.push(...routines[block.owner].parameters);
        }
        if (position === block.end - 2 && !onEdges)
          uses.push(...outgoing(index).map(({ incoming }) => incoming));
        strong[position] = new Set([
          ...live,
          ...defs,
          ...(next?.kind === InstructionKind.TwoAddress ? next.defs : []),
        ]);
        strong[position].delete(NONE);
        for (const def of defs) live.delete(def);
        for (const use of uses) if (use !== NONE) live.add(use);
      }
      if (live.size !== liveIn[index].size) changed = true;
      liveIn[index] = live;
    });
  }

  const kinds = strong.map((set) => new Map<number, SegmentKind>([...set].map((value) => [value, 'strong'])));
  const mark = (value: number, start: number, end: number, kind: SegmentKind) => {
    for (let at = start; at < end; at++) if (!kinds[at].has(value)) kinds[at].set(value, kind);
  };
  const markWeak = (value: number, routine: number) => {
    for (const block of blocks.filter(({ owner }) => owner === routine)) {
      mark(value, block.start, block.end, 'weak');
      for (const { callee } of block.instructions) if (callee !== NONE) markWeak(value, callee);
    }
  };
  blocks.forEach(({ end, instructions }, index) => {
    if (!onEdges) for (const { result } of outgoing(index)) mark(result, end - 2, end, 'phi-copy');
    for (const { callee, number, defs } of instructions) {
      if (callee !== NONE)
        for (const value of strong[number]) if (!defs.includes(value)) markWeak(value, callee);
    }
  });
  return { liveIn, liveOut, kinds };
}
