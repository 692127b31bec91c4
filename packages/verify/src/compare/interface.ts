import type { RunOptions } from '@lanewise/interpreter';
import {
  type Constant,
  datumText,
  evaluatePipeline,
  type Global,
  type IrFunction,
  type IrModule,
  isHandle,
  isResource,
  isZeroDatum,
  type PipelineExpr,
  roundUp,
  type StageValue,
  stageInputsOf,
  stageOutputsOf,
  strideOf,
  type Type,
  U32,
  VOID,
  vectorType,
} from '@lanewise/ir';
import { type Constants, slotText, translateConstants } from '../bindings.js';
import { checkNesting } from '../layout.js';
import { ioKey } from '../varyings.js';

export interface InterfaceOptions {
  /** Lets bindings, their members and overrides with an `@id` have other names, and unused bindings go. */
  readonly ignoreNames?: boolean;
  /** Allows what `portable` changes and no host sees: buffers declared as words, compute inputs and depth hints. */
  readonly portable?: boolean | undefined;
  /** Allows what only one of WGSL and SPIR-V can say. `verify` sets it when it is given one shader of each. */
  readonly mixedFormats?: boolean | undefined;
  /** Overrides that are fixed, by name or id. The second module need not have them. */
  readonly constants?: RunOptions['constants'];
}

export const fixedConstants = ({ constants = {} }: InterfaceOptions): Record<string, number> =>
  Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, Number(value)]));

function varyingText({ type, io }: StageValue, { portable, mixedFormats }: InterfaceOptions): string {
  const { interpolation = 'perspective' } = io;
  const isFlat = interpolation === 'flat';
  const sampling = (isFlat && mixedFormats ? undefined : io.sampling) ?? (isFlat ? 'first' : 'center');
  const isPlain = interpolation === 'perspective' && sampling === 'center';
  const hint = io.depthMode && !portable && !mixedFormats ? `${io.depthMode} ` : '';
  return `${isPlain ? '' : `@interpolate(${interpolation}, ${sampling}) `}${io.invariant ? '@invariant ' : ''}${hint}${type.name}`;
}

/** Facts about an interface, each a subject and what it is. Two interfaces are the same if their facts are. */
type Facts = Map<string, string>;

/** Describes layout by absolute offsets, so that wrapping a type in a struct changes nothing but names. */
function addLayout(
  facts: Facts,
  subject: string,
  type: Type,
  offset: number,
  path: string | undefined,
): void {
  if (type.kind === 'struct') {
    for (const member of type.members)
      addLayout(facts, subject, member.type, offset + member.offset, path && `${path}.${member.name}`);
  } else if (type.kind === 'array') {
    const array = `the array at byte ${offset} of ${subject}`;
    facts.set(array, `${type.count || 'any number of'} elements, ${strideOf(type.element)} bytes apart`);
    addLayout(facts, `an element of ${array}`, type.element, 0, path && `${path}[]`);
  } else facts.set(`byte ${offset} of ${subject}`, path ? `${path}: ${type.name}` : type.name);
}

const slotOf = (global: Global): string =>
  global.space === 'immediate' ? 'the immediate data' : slotText(global);

const mayBeWords = ({ space, type }: Global): boolean =>
  space === 'uniform' || space === 'immediate' || type.kind === 'buffer';

/** An untyped buffer, or a uniform one that holds just what the SPIR-V writer puts for a layout that Vulkan lacks. */
function isWords({ space, type }: Global): boolean {
  const only = type.kind === 'struct' && type.count === 1 ? type.members[0].type : undefined;
  return (
    type.kind === 'buffer' ||
    (space === 'uniform' && only?.kind === 'array' && only.element === vectorType(U32, 4))
  );
}

function sizeText({ space, type }: Global): string {
  const inner = type.kind === 'struct' ? type.members[type.count - 1].type : type;
  if ((inner.kind === 'array' || inner.kind === 'buffer') && inner.count === 0) return 'any number of words';
  return `${roundUp(space === 'uniform' ? 16 : 4, type.size) / 4} words`;
}

/** SPIR-V need not say how a storage texture is accessed. */
function handleText({ type }: Global, mixedFormats = false): string {
  return mixedFormats ? type.name.replace(/, (?:read|write|read_write)>$/, '>') : type.name;
}

function addBinding(facts: Facts, global: Global, options: InterfaceOptions, asWords: boolean): void {
  const { name, space, access, type } = global;
  // Entry points may give one slot different variables.
  const subject = options.ignoreNames ? slotOf(global) : `'${name}' at ${slotOf(global)}`;
  facts.set(subject, isHandle(type) ? handleText(global, options.mixedFormats) : `var<${space}, ${access}>`);
  if (asWords) facts.set(`the size of ${subject}`, sizeText(global));
  else if (!isHandle(type)) addLayout(facts, subject, type, 0, options.ignoreNames ? undefined : name);
}

function signatureText(fn: IrFunction): string {
  return `fn(${fn.params.map((param) => fn.type(param).name).join(', ')})${fn.returnType === VOID ? '' : ` -> ${fn.returnType.name}`}`;
}

function defaultText(expr: PipelineExpr): string {
  const value = evaluatePipeline(expr, new Map());
  // What depends on an open override is compared when the modules run.
  return typeof value === 'string' ? 'an override-expression' : datumText(value.type, value.value);
}

/** `datumText` cuts a large value short, so a hash stands for the rest. */
function constantText({ type, value, hash }: Constant): string {
  const text = datumText(type, value);
  return `${type.name} = ${text}${text.includes('…') ? ` with the hash ${(hash >>> 0).toString(16)}` : ''}`;
}

/** What code that is joined to a library can name, besides its functions, bindings and overrides. */
function addDeclarations(facts: Facts, { globals, declared }: IrModule): void {
  for (const constant of declared.constants) facts.set(`const '${constant.name}'`, constantText(constant));
  for (const { name, type } of declared.aliases) facts.set(`alias '${name}'`, type.name);
  for (const { name, members } of declared.structs) {
    for (const [i, member] of members.entries())
      facts.set(
        `member ${i} of struct '${name}'`,
        `${member.name}: ${member.type.name} at byte ${member.offset}`,
      );
  }
  for (const { name, space, type, initializer } of globals.filter((global) => !isResource(global))) {
    const isZero = !initializer || (initializer.kind === 'constant' && isZeroDatum(initializer.value));
    const start = isZero
      ? type.name
      : initializer.kind === 'constant'
        ? constantText(initializer)
        : `${type.name} = ${defaultText(initializer)}`;
    facts.set(`variable '${name}'`, `var<${space}> of ${start}`);
  }
}

function addOverrides(
  facts: Facts,
  module: IrModule,
  other: IrModule,
  fixed: Constants,
  options: InterfaceOptions,
): void {
  const isFixed = Object.keys(fixed).length > 0;
  const sharedIds = new Set(options.ignoreNames ? other.overrides.map(({ id }) => id) : []);
  for (const { name, id, type, initializer } of module.overrides) {
    if (Object.hasOwn(fixed, name) || Object.hasOwn(fixed, String(id))) continue;
    const subject =
      id !== undefined && sharedIds.has(id) ? `the override with @id(${id})` : `override '${name}'`;
    const initial = initializer ? ` = ${isFixed ? '…' : defaultText(initializer)}` : '';
    // SPIR-V gives each an id and a plain default, so there it is the runs that compare defaults.
    facts.set(
      subject,
      options.mixedFormats ? 'declared' : `${id === undefined ? '' : `@id(${id}) `}${type.name}${initial}`,
    );
  }
}

function factsOf(module: IrModule, options: InterfaceOptions, wordSlots: ReadonlySet<string>): Facts {
  const { ignoreNames = false, portable, mixedFormats = false } = options;
  const asWords = (global: Global): boolean => wordSlots.has(slotOf(global)) && !isHandle(global.type);
  const facts: Facts = new Map();
  if (module.isLibrary) {
    for (const fn of module.functions) facts.set(`function '${fn.name}'`, signatureText(fn));
    if (!mixedFormats) addDeclarations(facts, module);
  }
  if (!ignoreNames)
    for (const global of module.globals.filter(isResource))
      addBinding(facts, global, options, asWords(global));
  for (const fn of module.entryPoints) {
    const { stage, resources = [] } = fn.entryPoint ?? {};
    const own: Facts = new Map();
    for (const global of resources) {
      if (ignoreNames) addBinding(own, global, options, asWords(global));
      else own.set(`the use of ${slotOf(global)}`, `'${global.name}'`);
    }
    if (!(portable || mixedFormats) || stage !== 'compute')
      for (const input of stageInputsOf(fn)) own.set(`input ${ioKey(input.io)}`, varyingText(input, options));
    for (const output of stageOutputsOf(fn))
      own.set(`output ${ioKey(output.io)}`, varyingText(output, options));
    facts.set(`entry point '${fn.name}'`, `a ${stage} shader`);
    for (const [subject, fact] of own) facts.set(`in '${fn.name}', ${subject}`, fact);
  }
  return facts;
}

/** Whether a fact is about a binding that an entry point no longer has at all. */
function isOfDroppedBinding(subject: string, remaining: Facts): boolean {
  const [, entry, slot] = /^(in '.*', ).*(@group\(\d+\) @binding\(\d+\))$/.exec(subject) ?? [];
  return slot !== undefined && !remaining.has(entry + slot);
}

/** How the interface of `b` differs from that of `a`, one sentence each. Workgroup sizes are compared in runs. */
export function compareInterfaces(a: IrModule, b: IrModule, options: InterfaceOptions = {}): string[] {
  const { portable, mixedFormats } = options;
  checkNesting(a);
  checkNesting(b);
  const wordSlots = new Set(
    (mixedFormats
      ? [...a.globals, ...b.globals].filter(isWords)
      : portable
        ? a.globals.filter(mayBeWords)
        : []
    ).map(slotOf),
  );
  const [before, after] = [factsOf(a, options, wordSlots), factsOf(b, options, wordSlots)];
  addOverrides(before, a, b, fixedConstants(options), options);
  addOverrides(
    after,
    b,
    a,
    { ...fixedConstants(options), ...translateConstants(a, b, fixedConstants(options)) },
    options,
  );
  const changes: string[] = [];
  for (const subject of new Set([...before.keys(), ...after.keys()])) {
    const [was = 'missing', now = 'missing'] = [before.get(subject), after.get(subject)];
    const isDropped = options.ignoreNames && !after.has(subject) && isOfDroppedBinding(subject, after);
    // `--portable` gives the tests of a long `else if` chain functions of their own.
    const isHelper = portable && !before.has(subject) && subject.startsWith('function ');
    if (was !== now && !isDropped && !isHelper)
      changes.push(`${subject} is ${was} in the first module and ${now} in the second`);
  }
  return changes;
}
