import { ListGraph } from '@lanewise/cfg';
import { type Random, seededRandom } from '@lanewise/cfg/testing';
import { NONE, type Program, ProgramBuilder } from '@lanewise/liveness';

const LIVE_VALUES = 64;
const VECTOR = 0;
const SCALAR = 1;

/** One generated kernel, in both forms. */
export interface Kernel {
  readonly program: Program;
  readonly llvm: string;
  /** Phis and terminators count. */
  readonly instructionCount: number;
}

/**
 * A kernel of nested loops and branches that keeps 64 varying floats alive. Conditions are uniform, so
 * LLVM has no need to restructure the graph, and allocates the same program that we do.
 */
export function generateKernel(instructionCount: number, seed = 1): Kernel {
  const writer = new KernelWriter(seededRandom(seed));
  while (writer.count < instructionCount - 2 * LIVE_VALUES) writer.addRegion(0);
  return writer.finish();
}

interface Step {
  /** LLVM's text, if the step is no phi. */
  readonly text: string;
  readonly def: number;
  readonly uses: number[];
  readonly isPhi: boolean;
}

class KernelWriter {
  count = 0;
  private readonly graph = new ListGraph(1);
  private readonly builder = new ProgramBuilder();
  private readonly blocks: Step[][] = [[]];
  private readonly categories: number[] = [];
  private block = 0;
  /** The current value of each variable. */
  private current: number[] = [];
  private readonly output = this.newValue(SCALAR, 2);
  private readonly limit = this.newValue(SCALAR);
  private readonly lane = this.newValue(VECTOR);
  private readonly address = this.newValue(VECTOR, 2);

  constructor(private readonly random: Random) {
    const { output, lane, address } = this;
    this.add(lane, [], 'call i32 @llvm.amdgcn.workitem.id.x()');
    this.add(address, [output, lane], `getelementptr float, ptr addrspace(1) %v${output}, i32 %v${lane}`);
    for (let i = 0; i < LIVE_VALUES; i++) {
      this.current.push(
        this.add(this.newValue(VECTOR), [address], `load volatile float, ptr addrspace(1) %v${address}`),
      );
    }
  }

  /** Straight code, then a branch or a loop. Both may write only `variables`, which keeps phis few. */
  addRegion(depth: number, variables = Array.from({ length: 6 }, () => this.random(LIVE_VALUES))): void {
    this.addArithmetic(variables);
    const choice = this.random(depth === 0 ? 3 : 6);
    if (depth >= 3 || choice >= 3) return;
    if (choice === 0) this.addLoop(depth, variables);
    else this.addBranch(depth, variables);
  }

  finish(): Kernel {
    const { builder, graph, output, limit, address } = this;
    for (const value of this.current) {
      this.add(NONE, [value, address], `store volatile float %v${value}, ptr addrspace(1) %v${address}`);
    }
    this.add(NONE, [], 'ret void');
    const lines = [`define amdgpu_kernel void @main(ptr addrspace(1) %v${output}, i32 %v${limit}) #0 {`];
    builder.routine(graph, { parameters: [output, limit] });
    for (const [block, steps] of this.blocks.entries()) {
      builder.block(block);
      lines.push(`b${block}:`);
      for (const step of steps) {
        const { def, uses, isPhi, text } = step;
        lines.push(`  ${def === NONE ? '' : `%v${def} = `}${isPhi ? this.phiText(block, step) : text}`);
        if (isPhi) builder.phi(def, uses);
        else if (step === steps.at(-1)) builder.branch(uses);
        else builder.instruction(def, uses);
      }
    }
    lines.push('}', 'attributes #0 = { "amdgpu-num-vgpr"="128" "amdgpu-flat-work-group-size"="1,64" }');
    return { program: builder.finish(), llvm: lines.join('\n'), instructionCount: this.count };
  }

  private phiText(block: number, { def, uses }: Step): string {
    const inputs = this.graph
      .predecessors(block)
      .map((from, i) => `[${uses[i] === NONE ? 0 : `%v${uses[i]}`}, %b${from}]`);
    return `phi ${this.categories[def] === VECTOR ? 'float' : 'i32'} ${inputs.join(', ')}`;
  }

  private addArithmetic(variables: readonly number[]): void {
    const { random, current } = this;
    for (let count = 3 + random(8); count > 0; count--) {
      const variable = variables[random(variables.length)];
      const [a, b] = [current[variable], current[random(LIVE_VALUES)]];
      const operation = ['fadd', 'fmul', 'fsub'][random(3)];
      current[variable] = this.add(this.newValue(VECTOR), [a, b], `${operation} float %v${a}, %v${b}`);
    }
  }

  private addBranch(depth: number, variables: number[]): void {
    const test = this.add(
      this.newValue(SCALAR),
      [this.limit],
      `icmp ugt i32 %v${this.limit}, ${this.random(1 << 20)}`,
    );
    const head = this.block;
    const before = this.current;
    const arms = [0, 1].map(() => {
      const first = this.startBlock([head]);
      this.current = [...before];
      this.addRegion(depth + 1, variables);
      return { first, last: this.block, values: this.current };
    });
    this.add(NONE, [test], `br i1 %v${test}, label %b${arms[0].first}, label %b${arms[1].first}`, head);
    const join = this.startBlock(arms.map(({ last }) => last));
    for (const { last } of arms) this.add(NONE, [], `br label %b${join}`, last);
    this.current = arms[0].values.map((value, i) =>
      value === arms[1].values[i] ? value : this.addPhi(VECTOR, [value, arms[1].values[i]]).def,
    );
  }

  private addLoop(depth: number, variables: number[]): void {
    this.add(NONE, [], `br label %b${this.blocks.length}`);
    const header = this.startBlock([this.block]);
    const counter = this.addPhi(SCALAR, [NONE]);
    const phis = [...new Set(variables)].map((variable) => {
      const phi = this.addPhi(VECTOR, [this.current[variable]]);
      this.current[variable] = phi.def;
      return { variable, phi };
    });
    this.addRegion(depth + 1, variables);
    const next = this.add(this.newValue(SCALAR), [counter.def], `add i32 %v${counter.def}, 1`);
    const test = this.add(
      this.newValue(SCALAR),
      [next, this.limit],
      `icmp ult i32 %v${next}, %v${this.limit}`,
    );
    this.add(NONE, [test], `br i1 %v${test}, label %b${header}, label %b${this.blocks.length}`);
    counter.uses.push(next);
    for (const { variable, phi } of phis) phi.uses.push(this.current[variable]);
    this.graph.addEdge(this.block, header);
    this.startBlock([this.block]);
  }

  private startBlock(predecessors: readonly number[]): number {
    this.block = this.graph.addBlock();
    this.blocks.push([]);
    for (const source of predecessors) this.graph.addEdge(source, this.block);
    return this.block;
  }

  private newValue(category: number, size = 1): number {
    this.categories.push(category);
    return this.builder.value(category, { size });
  }

  private add(def: number, uses: number[], text: string, block = this.block): number {
    this.blocks[block].push({ text, def, uses, isPhi: false });
    this.count++;
    return def;
  }

  private addPhi(category: number, uses: number[]): Step {
    const step = { text: '', def: this.newValue(category), uses, isPhi: true };
    this.blocks[this.block].push(step);
    this.count++;
    return step;
  }
}
