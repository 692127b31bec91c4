/** Calls one function, with the arguments and the module's variables that the caller gives. */
import {
  type Datum,
  type Global,
  type IrFunction,
  type IrModule,
  isHandle,
  isResource,
  VOID,
} from '@lanewise/ir';
import { checkedDatum, checkHandle, fixedType } from './arguments.js';
import type { Executor } from './executor.js';
import type { Machine } from './machine.js';
import { RunError, type RunOptions } from './options.js';
import type { Register } from './registers.js';

export type Argument = Datum | Global;

export interface FunctionOptions extends RunOptions {
  /** What private and workgroup variables hold before the call, by name. The others start as in an entry point. */
  readonly variables?: Readonly<Record<string, Datum>>;
  /** The arguments of three helper invocations that complete a quad, for a function that takes derivatives. */
  readonly neighbours?: readonly (readonly Argument[])[] | undefined;
}

export interface CallResult {
  readonly result: Datum | undefined;
  /** The arguments afterwards. Only those behind pointers can have changed. */
  readonly args: readonly Argument[];
  /** What each of the `variables` that were given holds afterwards. */
  readonly variables: Readonly<Record<string, Datum>>;
  readonly discarded: boolean;
}

/** Sets a parameter in each lane. Gives a function that reads the first lane's argument back. */
function setParameter(
  module: IrModule,
  machine: Machine,
  register: Register,
  given: readonly Argument[],
  name: string,
  subject: string,
): () => Argument {
  const { type } = register;
  if (isHandle(type)) {
    checkHandle(type, given[0], subject);
    register.handle = given[0] as Global;
    return () => given[0];
  }
  const values = given.map((value) =>
    checkedDatum(type.kind === 'pointer' ? type.element : type, value, subject),
  );
  if (type.kind !== 'pointer') {
    for (const [lane, value] of values.entries()) register.set(lane, value);
    return () => given[0];
  }
  const stored = fixedType(module, type.element, values[0]);
  const memory = machine.allocate(name, stored.size * values.length);
  register.memory = memory;
  register.base = undefined;
  register.ends = values.map((_, lane) => (lane + 1) * stored.size);
  for (const [lane, value] of values.entries()) {
    memory.write(lane * stored.size, stored, value);
    register.set(lane, lane * stored.size);
  }
  return () => memory.read(0, stored);
}

function setVariable(module: IrModule, machine: Machine, name: string, given: Datum): () => Datum {
  const global = module.globals.find((each) => each.name === name && !isResource(each));
  if (!global) throw new RunError(`the module has no private or workgroup variable '${name}'`);
  const value = checkedDatum(global.type, given, `'${name}'`);
  const stored = fixedType(module, global.type, value);
  const memory = machine.memoryOf(global);
  if (stored.size > memory.size) throw new RunError(`'${name}' has no room for a value of ${stored.name}`);
  for (let lane = 0; lane < machine.width; lane++) memory.write(0, stored, value, lane);
  return () => memory.read(0, stored, 0);
}

/** `calls` has the arguments of each lane of a machine that has started a run. */
export function call(
  module: IrModule,
  executor: Executor,
  fn: IrFunction,
  calls: readonly (readonly Argument[])[],
  variables: FunctionOptions['variables'] = {},
): CallResult {
  const { machine } = executor;
  for (const args of calls) {
    if (!Array.isArray(args)) throw new RunError(`the arguments of '${fn.name}' must be a list`);
    if (args.length !== fn.params.length)
      throw new RunError(`'${fn.name}' takes ${fn.params.length} arguments, not ${args.length}`);
  }
  const routine = executor.routine(fn);
  const argsAfter = fn.params.map((param, i) => {
    const name = fn.nameOf(param);
    const given = calls.map((args) => args[i]);
    const subject = `in the call of '${fn.name}', ${name || `argument ${i + 1}`}`;
    return setParameter(module, machine, routine.register(param), given, name, subject);
  });
  const variablesAfter = Object.entries(variables).map(
    ([name, value]) => [name, setVariable(module, machine, name, value)] as const,
  );
  machine.isHelper.fill(true, 1);
  machine.hasHelpers = calls.length > 1;
  const returned = executor.run(routine, [...calls.keys()]);
  return {
    result: returned[0] === 0 && fn.returnType !== VOID ? routine.result.get(0) : undefined,
    args: argsAfter.map((read) => read()),
    variables: Object.fromEntries(variablesAfter.map(([name, read]) => [name, read()])),
    discarded: machine.isHelper[0],
  };
}
