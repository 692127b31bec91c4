import {
  type Frame,
  type MachineNode,
  NodeKind,
  type PressureEstimate,
  RegisterCategory,
  type Site,
} from '@lanewise/analysis';
import { NONE } from '@lanewise/ir';
import { allocate } from '@lanewise/regalloc';
import type { Line, LinePressure, LiveValue, SpillEstimate } from './result.js';
import { lineText, type SourceView } from './source.js';

/** A value as the author knows it: the scalars of one kind of register that come from one copy of one instruction. */
export interface Held {
  readonly site: Site;
  readonly name: string;
  readonly isDivergent: boolean;
  /** The scalars that are live at the peak, as values of the program. */
  readonly atPeak: number[];
}

const busier = (a: LinePressure, b: LinePressure): boolean =>
  (a.divergent - b.divergent || a.uniform - b.uniform) > 0;

/** An entry point's register pressure, in terms of source lines. */
export class RegisterReport {
  /** What is live at the peak, largest first. */
  readonly atPeak: Held[];
  readonly peakSite: Site;
  readonly peak: LinePressure;
  readonly #held = new Map<object, Map<string, Held>>();

  constructor(
    readonly estimate: PressureEstimate,
    readonly source: SourceView,
  ) {
    const held = new Set<Held>();
    for (const value of estimate.liveAtPeak) {
      const whole = this.heldBy(value);
      whole.atPeak.push(value);
      held.add(whole);
    }
    this.atPeak = [...held].sort((a, b) => b.atPeak.length - a.atPeak.length || a.atPeak[0] - b.atPeak[0]);
    this.peakSite = this.#findPeakSite();
    this.peak = this.#pressureAt(estimate.peakPosition, source.lineOf(this.peakSite));
  }

  /** The value that a scalar is part of. */
  heldBy(value: number): Held {
    const { layout, memory, scalars } = this.estimate;
    const node = layout.values[value];
    const variable = memory.owners.get(node);
    const site = node.named ?? node.site;
    const type = variable?.type ?? (node.named && site.frame.fn.type(site.inst));
    const member = type ? scalars.memberPath(type, node.scalar) : '';
    const isDivergent = layout.program.values[value].category === RegisterCategory.Divergent;
    const parts = this.#held.get(variable ?? site) ?? new Map<string, Held>();
    this.#held.set(variable ?? site, parts);
    const key = `${member} ${isDivergent}`;
    let held = parts.get(key);
    if (held === undefined) {
      const name = variable && 'name' in variable.source ? variable.source.name : this.source.nameOf(site);
      held = { site, name: name + member, isDivergent, atPeak: [] };
      parts.set(key, held);
    }
    return held;
  }

  describe({ site, name, isDivergent }: Held, values: readonly number[]): LiveValue {
    const { source } = this;
    return {
      name,
      function: site.frame.fn.name,
      ...source.lineOf(site),
      calls: source.callsTo(site.frame),
      registers: values.length,
      divergent: isDivergent,
    };
  }

  /** The busiest point of each line. A call's line has the peak of its callee. */
  byLine(): LinePressure[] {
    const { layout, code } = this.estimate;
    const lines = new Map<string, LinePressure>();
    const frames = new Map<Frame, LinePressure>();
    const offer = (site: Site, { uniform, divergent }: LinePressure): void => {
      const point = { uniform, divergent, ...this.source.lineOf(site) };
      const [ofLine, ofFrame] = [lines.get(lineText(point)), frames.get(site.frame)];
      if (point.line !== 0 && (!ofLine || busier(point, ofLine))) lines.set(lineText(point), point);
      if (!ofFrame || busier(point, ofFrame)) frames.set(site.frame, point);
    };
    const bySite = new Map<Site, LinePressure>([[this.peakSite, this.peak]]);
    for (const [position, site] of this.#sites().entries()) {
      if (site !== layout.nodeAt[position]?.site) continue;
      // A line holds its operands as it starts, and its results as it ends.
      for (const point of [this.#pressureAt(position - 1), this.#pressureAt(position)]) {
        const known = bySite.get(site);
        if (!known || busier(point, known)) bySite.set(site, point);
      }
    }
    for (const { branch, id } of code.blocks)
      if (branch) offer(branch.site, this.#pressureAt(layout.program.blocks[id].end - 2));
    for (const [site, point] of bySite) offer(site, point);
    for (const frame of code.frames.toReversed()) {
      const point = frames.get(frame);
      if (frame.call && point) offer(frame.call, point);
    }
    return [...lines.values()].sort((a, b) => (a.file ?? '').localeCompare(b.file ?? '') || a.line - b.line);
  }

  positions(): LinePressure[] {
    const lines = new Map<Site, Line>();
    return this.#sites().map((site, position) => {
      if (!lines.has(site)) lines.set(site, this.source.lineOf(site));
      return position === this.estimate.peakPosition
        ? this.peak
        : this.#pressureAt(position, lines.get(site));
    });
  }

  spills(registers: number): SpillEstimate {
    const { stats } = allocate(this.estimate.layout.program, {
      categories: [{ count: registers }, { count: registers }],
    });
    const { spilledRegisters, stores, loads, stackOperands, spillCost } = stats;
    return { registers, spilledRegisters, stores, loads, memoryOperands: stackOperands, cost: spillCost };
  }

  #pressureAt(position: number, line: Line = { line: 0 }): LinePressure {
    return {
      uniform: this.estimate.uniform[position],
      divergent: this.estimate.divergent[position],
      ...line,
    };
  }

  /** By position. One with no operation of its own, or with an input, belongs to the code that follows it. */
  #sites(): Site[] {
    const { layout, code } = this.estimate;
    const sites = new Array<Site>(layout.program.positionCount);
    let next = code.site;
    for (const { id, start, end } of layout.program.blocks.toReversed()) {
      next = code.blocks[id].branch?.site ?? next;
      for (let position = end - 1; position >= start; position--) {
        const node: MachineNode | undefined = layout.nodeAt[position];
        if (node && node.kind !== NodeKind.Input && node.site.inst !== NONE) next = node.site;
        sites[position] = next;
      }
    }
    return sites;
  }

  /** A helper that happens to run at the peak is not its cause, so this is the call whose function holds most. */
  #findPeakSite(): Site {
    const chain = [this.#sites()[this.estimate.peakPosition]];
    for (const { frame } of chain) if (frame.call) chain.push(frame.call);
    const totals = new Map<Frame, number>(chain.map(({ frame }) => [frame, 0]));
    const owners = new Map<Frame, Frame>();
    for (const frame of this.estimate.code.frames)
      owners.set(frame, totals.has(frame) ? frame : (owners.get((frame.call as Site).frame) as Frame));
    for (const { site, atPeak, isDivergent } of this.atPeak) {
      const owner = owners.get(site.frame);
      if (owner && isDivergent) totals.set(owner, (totals.get(owner) as number) + atPeak.length);
    }
    const totalOf = ({ frame }: Site): number => totals.get(frame) as number;
    return chain.reduce((best, site) => (totalOf(site) >= totalOf(best) ? site : best));
  }
}
