/** Plants the usual faults of kernels in real ones, and counts those that `sanitize` finds with no job. */
import { join } from 'node:path';
import {
  type AtomicType,
  hasTrait,
  type IrFunction,
  type IrModule,
  Op,
  type PointerType,
  Trait,
  type Value,
} from '@lanewise/ir';
import { Random, readApps, readShaders, type Shader } from '@lanewise/oracles';
import { type Finding, type SanitizeReport, sanitize, verifyModules } from '@lanewise/verify';
import { readWgsl } from '@lanewise/wgsl';
import { select } from '../cases.js';
import { type Suite, type SuiteOptions, share } from './suite.js';

const MIN_FOUND = 0.9;
/** How many seeds `verify` gets to show that a planted fault changes a result. */
const SEEDS = 12;

interface Plant {
  readonly kind: string;
  readonly offset: number;
  readonly source: string;
}

const instructionsOf = (module: IrModule): [IrFunction, Value][] =>
  module.functions.flatMap((fn) => fn.insts().map((inst): [IrFunction, Value] => [fn, inst]));

function droppedBarriers(source: string): Plant[] {
  return [...source.matchAll(/\b(workgroup|storage)Barrier\(\s*\)/g)].map(({ 0: call, index: offset }) => ({
    kind: 'a dropped barrier',
    offset,
    source: source.slice(0, offset) + source.slice(offset + call.length),
  }));
}

const UPDATES: Readonly<Record<string, string>> = {
  Add: 'old + value',
  Sub: 'old - value',
  Min: 'min(old, value)',
  Max: 'max(old, value)',
  And: 'old & value',
  Or: 'old | value',
  Xor: 'old ^ value',
  Exchange: 'value',
};

/** A function that does what an atomic builtin does, with plain loads and stores. */
function plainFunction(name: string, operation: string, space: string, type: string): string {
  const pointer = `p: ptr<${space}, ${type}${space === 'storage' ? ', read_write' : ''}>`;
  if (operation === 'Load') return `fn ${name}(${pointer}) -> ${type} { return *p; }`;
  if (operation === 'Store') return `fn ${name}(${pointer}, value: ${type}) { *p = value; }`;
  if (operation in UPDATES)
    return `fn ${name}(${pointer}, value: ${type}) -> ${type} { let old = *p; *p = ${UPDATES[operation]}; return old; }`;
  return `struct ${name}Result { old_value: ${type}, exchanged: bool }
    fn ${name}(${pointer}, expected: ${type}, value: ${type}) -> ${name}Result {
      let old = *p;
      if old == expected { *p = value; }
      return ${name}Result(old, old == expected);
    }`;
}

/** Makes all the atomics of a shader plain, since WGSL lets no variable be accessed both ways. */
function plainAtomics(source: string, module: IrModule): Plant[] {
  const calls = instructionsOf(module)
    .filter(([fn, inst]) => hasTrait(fn.op(inst), Trait.Atomic))
    .map(([fn, inst]) => ({ start: fn.spanStart(inst), pointer: fn.type(fn.arg(inst, 0)) as PointerType }));
  const helpers = new Set<string>();
  const changed = source
    .replace(/\batomic([A-Z]\w+)(?=\s*\()/g, (call, operation: string, offset: number) => {
      const { pointer } = calls.find(({ start }) => start === offset) ?? calls[0] ?? {};
      if (!pointer) return call;
      const type = (pointer.element as AtomicType).element.name;
      const name = `plain${operation}_${pointer.space}_${type}`;
      helpers.add(plainFunction(name, operation, pointer.space, type));
      return name;
    })
    .replace(/\batomic\s*<\s*(\w+)\s*>/g, '$1');
  return calls.length === 0
    ? []
    : [{ kind: 'plain atomics', offset: calls[0].start, source: [changed, ...helpers].join('\n') }];
}

function shiftedIndices(source: string, module: IrModule, random: Random): Plant[] {
  return instructionsOf(module).flatMap(([fn, inst]) => {
    const end = fn.spanEnd(inst) - 1;
    if (fn.op(inst) !== Op.Index || source[end] !== ']' || fn.constantOf(fn.arg(inst, 1))) return [];
    let open = end - 1;
    for (let depth = 1; ; open--) {
      depth += Number(source[open] === ']') - Number(source[open] === '[');
      if (depth === 0) break;
    }
    const sign = random.pick(['+', '-']);
    const array = (fn.type(fn.arg(inst, 0)) as PointerType).element.count > 0 ? 'a fixed' : 'a runtime';
    const index = `(${source.slice(open + 1, end)}) ${sign} 1`;
    return {
      kind: `an index ${sign} 1, into ${array} size`,
      offset: open,
      source: source.slice(0, open + 1) + index + source.slice(end),
    };
  });
}

const shadersOf = (options: SuiteOptions): Shader[] =>
  select(
    options.shaders
      ? readShaders(options.shaders)
      : [...readApps(options.corpus), ...readShaders(join(options.corpus, 'kernels'))],
    options,
  );

const keyOf = ({ kind, line, variable }: Finding): string => `${kind} ${line} ${variable}`;

const hasNew = (after: readonly Finding[], before: readonly Finding[]): boolean =>
  after.some((finding) => !before.some((known) => keyOf(known) === keyOf(finding)));

/** Lists every finding in the shaders as they are, for a reader to judge. */
export const findings: Suite = (options) => {
  let [total, flagged, inconclusive] = [0, 0, 0];
  for (const { name, source } of shadersOf(options)) {
    if (!readWgsl(source).module) continue;
    const report = sanitize(source, { seed: options.seed });
    total++;
    flagged += Number(report.findings.length > 0);
    inconclusive += Number(report.entryPoints.some((entry) => entry.inconclusive));
    for (const { line, kind, message } of report.findings)
      console.log(`${name}:${line}: ${kind}: ${message}`);
  }
  console.log(`findings: ${share(flagged, total)} shaders have one, and ${inconclusive} are inconclusive`);
  return [];
};

/**
 * A fault counts if `verify` shows that it changes a result or adds a race. It is found if there is a new finding. Those
 * that only give a new possible fault are counted apart.
 */
export const faults: Suite = (options) => {
  const scores = new Map<string, { found: number; total: number }>();
  let onlyPossible = 0;
  for (const { name, source } of shadersOf(options)) {
    const { module } = readWgsl(source);
    if (!module) continue;
    const random = new Random(options.seed + source.length);
    const plants = [
      droppedBarriers(source),
      plainAtomics(source, module),
      shiftedIndices(source, module, random),
    ].flatMap((all) => random.shuffled(all).slice(0, options.changes));
    let original: SanitizeReport | undefined;
    for (const { kind, offset, source: changed } of plants) {
      const { module: other } = readWgsl(changed);
      if (!other) continue;
      // Atomics are part of a buffer's type, so `verify` would only say that the interface has changed.
      const isHarmful =
        kind === 'plain atomics' || verifyModules(module, other, { runs: SEEDS }).verdict === 'different';
      if (!isHarmful) continue;
      original ??= sanitize(source);
      const report = sanitize(changed);
      const isFound = hasNew(report.findings, original.findings);
      const isPossible = !isFound && hasNew(report.possible, original.possible);
      onlyPossible += Number(isPossible);
      for (const group of ['all', kind]) {
        const { found = 0, total = 0 } = scores.get(group) ?? {};
        scores.set(group, { found: found + Number(isFound), total: total + 1 });
      }
      const { line } = module.sources.locate(offset);
      if (!isFound && options.verbose)
        console.log(
          `${isPossible ? 'possible' : 'missed'} ${name}:${line}: ${kind}: ${changed.split('\n')[line - 1].trim().slice(0, 150)}`,
        );
    }
  }
  for (const [kind, { found, total }] of [...scores].sort())
    console.log(`planted faults, ${kind}: ${share(found, total)} found`);
  const { found = 0, total = 1 } = scores.get('all') ?? {};
  console.log(`planted faults that are reported only as possible: ${share(onlyPossible, total)}`);
  return found < MIN_FOUND * total ? ['too few planted faults were found'] : [];
};
