import type { Engine, EngineRun } from './page.js';

/** How far a result may move: one step of a colour channel, and nothing in a tensor. */
const TOLERANCES: Record<Engine, number> = { 'three.js': 1, 'TensorFlow.js': 0 };

/** An output with fewer values than this is blank, and would equal any other blank one. */
const FEWEST_DISTINCT = 16;

export interface Comparison {
  readonly values: number;
  readonly differing: number;
  readonly greatestDifference: number;
  /** Empty if every shader was optimised and the results agree. */
  readonly problems: string[];
}

/** Compares an engine's run through `wrapDevice` with its plain run. */
export function compareRuns(engine: Engine, plain: EngineRun, wrapped: EngineRun): Comparison {
  const problems = [...plain.errors, ...wrapped.errors];
  const { created, optimised } = wrapped;
  if (created.length === 0 || created.length !== plain.created.length) {
    problems.push(
      `${created.length} shaders reached the device, and ${plain.created.length} without Lanewise`,
    );
  }
  if (created.some((code, index) => code !== optimised[index] || plain.created.includes(code))) {
    problems.push('a shader reached the device as the engine wrote it');
  }

  let [values, differing, greatestDifference] = [0, 0, 0];
  for (const [name, expected] of Object.entries(plain.outputs)) {
    const differences = expected.map((value, index) => Math.abs(value - wrapped.outputs[name][index]));
    const greatest = differences.reduce((most, difference) => Math.max(most, difference), 0);
    if (new Set(expected).size < FEWEST_DISTINCT) problems.push(`${name} is blank without Lanewise`);
    if (!(greatest <= TOLERANCES[engine])) problems.push(`${name} differs by up to ${greatest}`);
    values += expected.length;
    differing += differences.filter((difference) => difference !== 0).length;
    greatestDifference = Math.max(greatestDifference, greatest);
  }
  return { values, differing, greatestDifference, problems };
}
