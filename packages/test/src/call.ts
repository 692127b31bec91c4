/** Calls one function of a shader. */

import { globalsUsedFrom } from '@lanewise/analysis';
import type { Argument, FunctionRun, RunOptions } from '@lanewise/interpreter';
import {
  counted,
  type Datum,
  type Global,
  type IoAttributes,
  type IrFunction,
  isHandle,
  isResource,
} from '@lanewise/ir';
import {
  type BindingValues,
  type Job,
  JobError,
  outputsOf,
  type PlainValue,
  Resources,
} from '@lanewise/verify';
import { type Results, resultsOf } from './results.js';
import type { Runner, Subject } from './subject.js';
import { checkKeys, plainOf, type Typed, typedOf } from './values.js';

export interface CallOptions extends Pick<RunOptions, 'constants'> {
  readonly bindings?: BindingValues | undefined;
  /** What private and workgroup variables hold before the call, by name. */
  readonly variables?: Readonly<Record<string, unknown>> | undefined;
}

export interface CallResult<Result = PlainValue | undefined> extends Results {
  /** `undefined` if the function returns nothing, or discards. */
  readonly result: Result;
  /** The arguments afterwards. Only those that are passed by pointer can have changed. */
  readonly args: readonly (PlainValue | string)[];
  /** What each of the `variables` that were given holds afterwards. */
  readonly variables: Readonly<Record<string, PlainValue>>;
}

/** A call whose arguments have been checked. A texture or a sampler is one of the module's. */
export interface Call {
  readonly fn: IrFunction;
  readonly args: readonly (Typed | Global)[];
  readonly variables: Readonly<Record<string, Typed>>;
  readonly job: Job;
}

export const isTyped = (arg: Typed | Global): arg is Typed => 'datum' in arg;

function functionNamed({ program }: Subject, name: string): IrFunction {
  const declared = program.semantics.functions;
  const named = declared.filter((each) => each.name.text === name);
  // Of several files' functions with one name, the shader's own keeps it.
  const linkedName = named.length === 1 ? named[0].linkedName : name;
  const fn = program.module.functions.find((each) => each.name === linkedName);
  if (!fn)
    throw new JobError(
      `the shader has no function '${name}'; it has ${declared.map((each) => each.name.text).join(', ') || 'none'}`,
    );
  const stage = fn.entryPoint?.stage;
  if (stage && stage !== 'vertex')
    throw new JobError(
      `'${name}' is a ${stage} entry point, so run it with ${stage === 'compute' ? 'dispatch' : 'shade'}`,
    );
  return fn;
}

export function checkedCall(
  subject: Subject,
  name: string,
  given: readonly unknown[],
  options: CallOptions,
): Call {
  checkKeys('the options of a call', options, ['bindings', 'constants', 'variables']);
  const { variables = {}, ...fields } = options;
  const { globals } = subject.program.module;
  const fn = functionNamed(subject, name);
  if (!Array.isArray(given) || given.length !== fn.params.length) {
    const signature = fn.params.map((param) => `${fn.nameOf(param)}: ${fn.type(param).name}`).join(', ');
    throw new JobError(
      `${name}(${signature}) takes ${counted(fn.params.length, 'argument')}, not ${Array.isArray(given) ? given.length : 'something other than a list'}`,
    );
  }
  const args = fn.params.map((param, i) => {
    const type = fn.type(param);
    const what = `in the call of ${name}, ${fn.nameOf(param)}`;
    if (!isHandle(type)) return typedOf(type.kind === 'pointer' ? type.element : type, given[i], what);
    const global = globals.find((each) => each.name === given[i] && each.type === type);
    if (global) return global;
    throw new JobError(`${what} must be the name of a binding of type ${type.name}`);
  });
  const own = globals.filter((global) => !isResource(global));
  checkKeys(
    'the module, among its private and workgroup variables,',
    variables,
    own.map((global) => global.name),
  );
  const values = own
    .filter((global) => Object.hasOwn(variables, global.name))
    .map(({ name, type }) => [name, typedOf(type, variables[name], `variables.${name}`)]);
  return { fn, args, variables: Object.fromEntries(values), job: subject.jobOf(fields) };
}

function resourcesUsedBy({ fn: root, args }: Call): Global[] {
  const passed = args.filter((arg): arg is Global => !isTyped(arg));
  return [...new Set([...passed, ...[...globalsUsedFrom(root)].filter(isResource)])];
}

function runVertex(
  runner: Runner,
  fn: IrFunction,
  args: readonly Argument[],
  options: RunOptions,
): FunctionRun {
  const inputs = new Map<IoAttributes | undefined, Datum>();
  for (const [i, param] of fn.params.entries()) {
    const type = fn.type(param);
    if (type.kind !== 'struct') inputs.set(fn.paramIo[i], args[i] as Datum);
    else for (const [at, { io }] of type.members.entries()) inputs.set(io, (args[i] as Datum[])[at]);
  }
  const run = runner.runStage({
    ...options,
    entryPoint: fn,
    invocations: 1,
    input: (_, io) => inputs.get(io) as Datum,
  });
  return { ...run, result: run.outputs[0], args, variables: {}, discarded: false };
}

export function callInInterpreter(subject: Subject, call: Call): CallResult {
  const { fn, job } = call;
  const used = resourcesUsedBy(call);
  const args = call.args.map((arg) => (isTyped(arg) ? arg.datum : arg));
  const variables = Object.fromEntries(
    Object.entries(call.variables).map(([name, { datum }]) => [name, datum]),
  );
  if (fn.entryPoint && Object.keys(variables).length > 0)
    throw new JobError('an entry point starts with its own variables');
  const run = subject.interpret((runner, settings) => {
    const resources = new Resources(subject.program.module, job, used, subject.options.seed);
    const options = { ...settings, ...resources.forInterpreter(used), constants: job.constants };
    const run = fn.entryPoint
      ? runVertex(runner, fn, args, options)
      : runner.runFunction(fn, args, { ...options, variables });
    resources.takeFromInterpreter(used, run.textures);
    return { ...run, resources };
  });
  return {
    ...resultsOf(outputsOf(run.resources)),
    result: run.result === undefined || run.discarded ? undefined : plainOf(fn.returnType, run.result),
    args: call.args.map((arg, i) => (isTyped(arg) ? plainOf(arg.type, run.args[i] as Datum) : arg.name)),
    variables: Object.fromEntries(
      Object.entries(call.variables).map(([name, { type }]) => [name, plainOf(type, run.variables[name])]),
    ),
  };
}
