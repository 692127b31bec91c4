import { CompileError, reflect } from '@lanewise/compiler';
import { UsageError } from '../exit.js';

type Constants = Readonly<Record<string, number>>;

/** `counts` is a list of WGSL expressions, in which each swept name is a float. Each is rounded up. */
function evaluate(counts: string, constants: Constants): number[] {
  const names = Object.entries(constants)
    .filter(([name]) => !/^\d/.test(name))
    .map(([name, value]) => `const ${name} = ${value.toExponential()};`);
  const axes = [0, 1, 2].map((axis) => `override dispatch_${axis} = f32(ceil(dispatch_counts[${axis}]));`);
  try {
    const { overrides } = reflect(
      `${names.join('')} const dispatch_counts = array(${counts}, 1.0, 1.0); ${axes.join('')}`,
    );
    const all = overrides.map((override) => Number(override.default));
    while (all.length > 1 && all.at(-1) === 1) all.pop();
    if (all.every((count) => count >= 0 && count < 2 ** 32)) return all;
    throw new UsageError(`--dispatch gives ${all.join(', ')}, which are not workgroup counts`);
  } catch (error) {
    throw error instanceof CompileError
      ? new UsageError(`--dispatch: ${error.diagnostics[0].message}`)
      : error;
  }
}

/** What `--dispatch` says, as a function of the swept values. A mistake in it is reported now. */
export function dispatchFormula(
  counts: string,
  sweep: Record<string, readonly number[]>,
): (constants: Constants) => number[] {
  evaluate(counts, Object.fromEntries(Object.entries(sweep).map(([name, values]) => [name, values[0]])));
  return (constants) => evaluate(counts, constants);
}
