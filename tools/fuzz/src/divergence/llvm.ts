import { runProgram } from '@lanewise/oracles';
import { Behaviour } from '@lanewise/uniformity';
import { branchName, type Sample, type Verdict, valueName, valuesByBlock } from './sample.js';

export interface LlvmAnswer {
  readonly verdict: Verdict;
  readonly headers: number[];
}

/** `padded` moves each terminator to a block of its own and puts an empty block on each edge, which changes nothing that runs. */
export type Layout = 'plain' | 'padded';

/** A module with one kernel for each sample. */
export function writeLlvm(samples: readonly Sample[], layout: Layout = 'plain'): string {
  return [
    'target triple = "amdgcn-amd-amdhsa"',
    'declare i32 @llvm.amdgcn.workitem.id.x()',
    'declare i32 @llvm.amdgcn.readfirstlane.i32(i32)',
    ...samples.map(
      (sample, index) =>
        `define amdgpu_kernel void @k${index}() {\n${writeBlocks(sample, layout === 'padded')}}\n`,
    ),
  ].join('\n');
}

function writeBlocks(sample: Sample, padded: boolean): string {
  const { program, comparisons } = sample;
  const { graph } = program;
  const name = (value: number): string => (program.blockOf(value) < 0 ? String(value) : `%v${value}`);
  const define = (value: number, block: number): string => {
    const operands = program.operands(value).map(name);
    if (program.isPhi(value)) {
      const sources = graph.predecessors(block).map((from) => (padded ? `%e${from}.${block}` : `%b${from}`));
      return `phi i32 ${sources.map((source, edge) => `[${operands[edge]}, ${source}]`).join(', ')}`;
    }
    if (program.behaviour(value) === Behaviour.Divergent) return 'call i32 @llvm.amdgcn.workitem.id.x()';
    if (program.behaviour(value) === Behaviour.Uniform)
      return `call i32 @llvm.amdgcn.readfirstlane.i32(i32 ${operands[0]})`;
    return `${comparisons.has(value) ? 'icmp ult' : 'add'} i32 ${operands.join(', ')}`;
  };
  const terminate = (block: number): string => {
    const labels = graph.successors(block).map((to) => (padded ? `label %e${block}.${to}` : `label %b${to}`));
    // LLVM searches the last successor first. Turning them round gives it our cycle headers.
    const [first, ...others] = labels.reverse();
    const condition = program.condition(block);
    if (first === undefined) return 'ret void';
    if (others.length === 0) return `br ${first}`;
    if (comparisons.has(condition)) return `br i1 ${name(condition)}, ${first}, ${others[0]}`;
    return `switch i32 ${name(condition)}, ${first} [${others.map((label, selector) => `i32 ${selector}, ${label}`).join(' ')}]`;
  };
  let text = '';
  for (const [block, values] of valuesByBlock(sample).entries()) {
    text += `b${block}:\n${values.map((value) => `  %v${value} = ${define(value, block)}\n`).join('')}`;
    if (padded) text += `  br label %t${block}\nt${block}:\n`;
    text += `  ${terminate(block)}\n`;
    if (padded) for (const to of graph.successors(block)) text += `e${block}.${to}:\n  br label %b${to}\n`;
  }
  return text;
}

/** What `opt` prints on stderr for a module. */
export function runOpt(module: string, flags: readonly string[]): string {
  const { ok, stderr } = runProgram('opt', [...flags, '-disable-output'], module);
  if (!ok) throw new Error(`opt failed: ${stderr.slice(-2000)}`);
  return stderr;
}

export function askLlvm(samples: readonly Sample[], layout: Layout = 'plain'): LlvmAnswer[] {
  if (samples.length === 0) return [];
  const output = runOpt(writeLlvm(samples, layout), ['-passes=print<cycles>,print<uniformity>']);
  const sections = output.split('CycleInfo for function: ').slice(1);
  if (sections.length !== samples.length)
    throw new Error(`opt reported on ${sections.length} of ${samples.length} kernels`);
  const numbers = (text: string, pattern: RegExp): number[] =>
    Array.from(text.matchAll(pattern), (match) => Number(match[1]));
  return sections.map((section) => ({
    headers: numbers(section.slice(0, section.indexOf('UniformityInfo')), /entries\(b(\d+)/g),
    verdict: new Set([
      ...numbers(section, /DIVERGENT: +%v(\d+) =/g).map(valueName),
      ...numbers(section, /^BLOCK [bt](\d+)\nDEFINITIONS\n(?: .*\n)*TERMINATORS\n +DIVERGENT/gm).map(
        branchName,
      ),
    ]),
  }));
}
