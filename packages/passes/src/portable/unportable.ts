import {
  type IoAttributes,
  type IrFunction,
  type IrModule,
  opInfo,
  type Span,
  type Type,
  type Value,
} from '@lanewise/ir';
import { MAX_ACCESS_BYTES } from './lower-to-words.js';
import {
  hasHalfImmediate,
  hasTightUniformLayout,
  isLinearIndex,
  newTypesWithin,
  regroupsHalves,
} from './rules.js';

/** Something that naga refuses.  */
export interface Unportable {
  /** WGSL's name for the extension or language feature, where it has one. */
  readonly feature: string;
  readonly reason: string;
  /** The instruction, declaration or directive that needs it. */
  readonly at: Span | undefined;
}

/** A declaration, or an instruction, which has no name. */
interface Place {
  readonly name?: string;
  readonly span?: Span | undefined;
}

const placeOf = (fn: IrFunction, inst: Value): Place => ({
  span: { start: fn.spanStart(inst), end: fn.spanEnd(inst) },
});

const EXTENSIONS: Record<string, string | undefined> = {
  subgroups: "Chrome needs 'enable subgroups', and naga refuses that directive",
  subgroup_size_control: 'nothing else can fix the size of a subgroup',
  atomic_vec2u_min_max: 'no 32-bit operations update 64 bits at once',
};

const IN_LIBRARY = 'a module with no entry point must keep its declarations as they are';
const AS_WORDS = `it can be declared as words only if it has a fixed or host-given size in whole words, and each access is a load, or a store of whole words, of at most ${MAX_ACCESS_BYTES} bytes`;

/** What naga would refuse in the WGSL that is written from `module`. Each extension is listed once. */
export function findUnportable(module: IrModule): Unportable[] {
  const { isLibrary, declared } = module;
  const found = new Map<string, Unportable>();
  const seen = new Set<Type>();

  const add = (feature: string, reason: string, at: Place): void => {
    const key = feature in EXTENSIONS || at.name === undefined ? feature : `${feature} ${at.name}`;
    if (!found.has(key)) found.set(key, { feature, reason, at: at.span });
  };
  const addExtension = (name: string | undefined, at: Place): void => {
    const reason = EXTENSIONS[name ?? ''];
    if (name && reason) add(name, reason, at);
  };
  const checkIo = (io: IoAttributes | undefined, at: Place): void => {
    if (io?.builtin?.includes('subgroup')) addExtension('subgroups', at);
    if (isLinearIndex(io)) add('linear_indexing', IN_LIBRARY, at);
  };
  const checkType = (root: Type, at: Place): void => {
    for (const type of seen.has(root) ? [] : newTypesWithin([root], seen)) {
      if (type.kind === 'buffer') add('buffer_view', isLibrary ? IN_LIBRARY : AS_WORDS, at);
      else if (type.kind === 'atomic' && type.element.kind === 'vector')
        addExtension('atomic_vec2u_min_max', at);
      else if (type.kind === 'struct') for (const { io } of type.members) checkIo(io, type);
    }
  };

  // An operation is the most useful place to point at, so those come first.
  for (const fn of module.functions)
    for (const inst of fn.insts()) addExtension(opInfo(fn.op(inst)).enable, placeOf(fn, inst));
  for (const global of module.globals) {
    const reason = isLibrary ? IN_LIBRARY : AS_WORDS;
    checkType(global.type, global);
    if (hasTightUniformLayout(global)) add('uniform_buffer_standard_layout', reason, global);
    if (hasHalfImmediate(global)) add('f16 in immediate data', reason, global);
  }
  for (const fn of module.functions) {
    if (fn.entryPoint?.subgroupSize) addExtension('subgroup_size_control', fn);
    for (const io of fn.paramIo) checkIo(io, fn);
    for (const type of fn.params.map((param) => fn.type(param))) {
      checkType(type, fn);
      if (type.kind !== 'pointer' || type.space === 'function' || type.space === 'private') continue;
      add(
        'unrestricted_pointer_parameters',
        isLibrary ? IN_LIBRARY : 'it would need too many copies or parameters',
        fn,
      );
    }
    for (const inst of fn.insts()) {
      checkType(fn.type(inst), placeOf(fn, inst));
      if (regroupsHalves(fn, inst))
        add('bitcast of f16', 'a declaration hides the builtin that would replace it', placeOf(fn, inst));
    }
  }
  if (isLibrary) {
    for (const struct of declared.structs) checkType(struct, struct);
    for (const alias of declared.aliases) checkType(alias.type, alias);
    for (const constant of declared.constants) {
      if (newTypesWithin([constant.type]).some((inner) => inner.kind === 'struct' && inner.predeclared))
        add('frexp or modf in a const', IN_LIBRARY, constant);
    }
    for (const name of declared.enables) addExtension(name, { name, span: declared.enableSpans.get(name) });
  }
  return [...found.values()];
}
