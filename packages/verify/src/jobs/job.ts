import { type IrModule, overridesByKey } from '@lanewise/ir';
import { buffersAt, type JobBuffer } from './buffers.js';
import { COMPARISONS, type Comparison, choiceAt, JobError, numberAt, objectAt, refuse } from './fields.js';

/** Values by the names of a shader's bindings. What each may be depends on its type, so they are checked later. */
export type BindingValues = Readonly<Record<string, unknown>>;

/** Gives the bytes of a file that a job names. */
export type FileReader = (name: string) => Uint8Array;

/** One dispatch of several. What it leaves out is the job's own. */
export interface JobStep {
  readonly entry: string | undefined;
  readonly dispatch: readonly number[] | undefined;
  readonly constants: Readonly<Record<string, number>>;
  /** Written before the dispatch. A member that is left out keeps its value. */
  readonly bindings: BindingValues;
  readonly repeat: number;
  /** Two bindings that exchange their contents after each dispatch. */
  readonly swap: readonly [string, string] | undefined;
  readonly expect: BindingValues;
}

/** Dispatches of a compute shader, with their inputs. */
export interface Job {
  readonly entry: string | undefined;
  readonly dispatch: readonly number[];
  readonly constants: Readonly<Record<string, number>>;
  readonly bindings: BindingValues;
  readonly buffers: readonly JobBuffer[];
  /** At least one. */
  readonly steps: readonly JobStep[];
  /** What the bindings must hold at the end. */
  readonly expect: BindingValues;
  readonly compare: Readonly<Record<string, Comparison>>;
  readonly tolerance: number | undefined;
  readonly readFile: FileReader | undefined;
}

const MAX_WORKGROUPS = 65535;
const MAX_REPEATS = 2 ** 20;

const SHARED_FIELDS = ['entry', 'dispatch', 'constants', 'bindings', 'expect'];

const mapValues = <T>(record: object, map: (value: unknown, key: string) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));

/** The fields that both a job and a step have. */
function sharedAt(prefix: string, given: Record<string, unknown>): Omit<JobStep, 'repeat' | 'swap'> {
  const { entry, dispatch, constants = {}, bindings = {}, expect = {} } = given;
  if (entry !== undefined && typeof entry !== 'string')
    refuse(`${prefix}entry`, 'the name of an entry point', entry);
  if (dispatch !== undefined && (!Array.isArray(dispatch) || dispatch.length < 1 || dispatch.length > 3))
    refuse(`${prefix}dispatch`, 'a list of one to three workgroup counts', dispatch);
  return {
    entry,
    dispatch: dispatch?.map((count, i) => numberAt(`${prefix}dispatch[${i}]`, count, 0, MAX_WORKGROUPS)),
    constants: mapValues(objectAt(`${prefix}constants`, constants), (value, name) =>
      typeof value === 'number' || typeof value === 'boolean'
        ? Number(value)
        : refuse(`${prefix}constants.${name}`, 'a number, true or false', value),
    ),
    bindings: objectAt(`${prefix}bindings`, bindings),
    expect: objectAt(`${prefix}expect`, expect),
  };
}

const isPair = (value: unknown): value is [string, string] =>
  Array.isArray(value) && value.length === 2 && value.every((name) => typeof name === 'string');

function stepAt(path: string, value: unknown): JobStep {
  const given = objectAt(path, value, [...SHARED_FIELDS, 'repeat', 'swap']);
  const { repeat = 1, swap } = given;
  if (swap !== undefined && !isPair(swap)) refuse(`${path}.swap`, 'the names of two bindings', swap);
  return { ...sharedAt(`${path}.`, given), repeat: numberAt(`${path}.repeat`, repeat, 1, MAX_REPEATS), swap };
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new JobError(`the job is not JSON: ${(error as Error).message}`);
  }
}

/** Reads each file once, and reports a failure as the job's. */
function remembering(readFile: FileReader): FileReader {
  const files = new Map<string, Uint8Array>();
  return (name) => {
    try {
      if (!files.has(name)) files.set(name, readFile(name));
      return files.get(name) as Uint8Array;
    } catch (error) {
      throw new JobError(`cannot read ${name}: ${(error as Error).message}`);
    }
  };
}

/**
 * Reads a job: the text of a job file, an object with the same fields, or a `Job` again. In an object, a typed array
 * or an `ArrayBuffer` may stand for a list or a file. Throws a `JobError` that names the field at fault.
 */
export function parseJob(
  input: string | object,
  options: { readonly readFile?: FileReader | undefined } = {},
): Job {
  const { readFile: known, ...fields } = objectAt(
    'the job',
    typeof input === 'string' ? jsonOf(input) : input,
  );
  const given = objectAt(
    'the job',
    typeof known === 'function' || known === undefined ? fields : { readFile: known },
    [...SHARED_FIELDS, ...['buffers', 'steps', 'compare', 'tolerance']],
  );
  const { buffers = [], steps = [{}], compare = {}, tolerance } = given;
  if (!Array.isArray(steps) || steps.length === 0) refuse('steps', 'a list of one or more', steps);
  const shared = sharedAt('', given);
  return {
    ...shared,
    dispatch: shared.dispatch ?? [1],
    buffers: buffersAt(buffers),
    steps: steps.map((step, i) => stepAt(`steps[${i}]`, step)),
    compare: mapValues(objectAt('compare', compare), (how, name) =>
      choiceAt(`compare.${name}`, how, COMPARISONS),
    ),
    tolerance: tolerance === undefined ? undefined : numberAt('tolerance', tolerance, 0, 1, false),
    readFile: options.readFile ? remembering(options.readFile) : (known as FileReader | undefined),
  };
}

/** The job without any value that it or a step gives to these overrides of `module`, by name or by `@id`. */
export function withoutConstants(module: IrModule, job: Job, keys: readonly string[]): Job {
  const overrides = overridesByKey(module);
  const gone = new Set(keys.map((key) => overrides.get(key) ?? key));
  const others = (given: Job['constants']): Job['constants'] =>
    Object.fromEntries(Object.entries(given).filter(([key]) => !gone.has(overrides.get(key) ?? key)));
  return {
    ...job,
    constants: others(job.constants),
    steps: job.steps.map((step) => ({ ...step, constants: others(step.constants) })),
  };
}

/** The job with these override values in place of any that it or a step gives. */
export function withConstants(module: IrModule, job: Job, constants: Job['constants'] = {}): Job {
  const rest = withoutConstants(module, job, Object.keys(constants));
  return { ...rest, constants: { ...rest.constants, ...constants } };
}
